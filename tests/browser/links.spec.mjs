import { crc32 } from "node:zlib";
import { newGameByLink } from "./navigation.mjs";
import { board, expect, Game, Player, test } from "./support.mjs";

function linkTo(rules, ...actions) {
  const game = new Game(rules);
  for (const action of actions) game.play(action);
  return game.link();
}

test("the address bar holds the game without adding to the history", async ({ player, page }) => {
  await player.openBoard();
  const entries = await page.evaluate(() => history.length);
  await player.play("@k17 @k16 @k3");
  await player.expectActions("@k17 @k16 @k3");
  expect(new URL(page.url()).hash).toBe(`#${linkTo("", "@k17", "@k16", "@k3")}`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("links to the game and to a position are copied, and carry the rules", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("quick,cost.K=2W1F", undefined, ["@a9", "@b9", "@a1"]);
  await player.press("Step back");
  await player.press("Share");
  const copied = async (label) => {
    await page
      .locator(".copyable", { has: page.getByLabel(label) })
      .getByRole("button")
      .click();
    return Game.fromLink(await page.evaluate(() => navigator.clipboard.readText()));
  };
  const [whole, position] = [
    await copied("Link to the game"),
    await copied("Link to this position"),
  ];
  expect([whole.history().length, position.history().length]).toEqual([3, 0]);
  expect(position.rules).toContain("cost.K=2W1F");
  whole.undo();
  expect(position.position()).toBe(whole.position());
});

test("a link pasted into an open tab is opened, and Back returns to the game before", async ({
  player,
  page,
}) => {
  await player.openBoard();
  await player.play("@k17");
  await page.goto(page.url().replace(/#.*/, `#${linkTo("quick", "@a9", "@b9")}).`));
  await expect(page.locator(".countdown")).toHaveText("30 stones left");
  await page.goBack();
  await expect(page.locator(".countdown")).toHaveText("119 stones left");
});

test("a link is opened from among the words of a message, and from a word processor", async ({
  player,
  page,
}) => {
  await page.goto(`${player.site}#${linkTo("quick", "@a9", "@b9")} see you tomorrow`);
  await player.expectActions("@a9 @b9");
  await player.paste(`Your move: ${player.site}#${linkTo("", "@k17")}, see you!`, [
    ["image.png", "image/png"],
  ]);
  await player.expectActions("@k17");
});

test("a hand-written fragment works", async ({ player, page }) => {
  await page.goto(
    `${player.site}#rules=size=5,atoms=capture&position=${board(5, "Ka1 ke5 {BH}a2", "b chess")}`,
  );
  await expect(player.phase).toHaveText("Chess");
  await player.play("e5-e4");
  await player.expectActions("e5-e4");
});

test("a shortened link says so, and leaves the open game alone", async ({ player, page }) => {
  await player.openBoard();
  await player.play("@k17");
  await page.goto(page.url().replace(/#.*/, `#${linkTo("quick", "@a9", "@b9").slice(0, -1)}`));
  await expect(page.locator(".news")).toContainText(/cannot be opened.*(damaged|cut|short)/s);
  await player.expectActions("@k17");
});

test("two people play by sending links back and forth", async ({
  player: black,
  page,
  browser,
  site,
}) => {
  const white = new Player(await browser.newPage({ serviceWorkers: "block" }));
  const reply = (player) => player.page.getByLabel("Reply link");
  await page.goto(site);
  await newGameByLink(black, "Quick");
  await black.play("@a9");
  await expect(reply(black)).toHaveCount(0);
  await black.play("@b9");

  await white.page.goto(await reply(black).inputValue());
  await expect(white.page.locator(".news")).toContainText(
    /A friend has sent this game. You play White.*Joe Joyce.*Black dropped stones on a9 and b9/,
  );
  await white.press("How to play");
  await expect(white.page.locator("dialog h2#title")).toHaveText("How to play");
  await white.press("Close");
  expect(await white.scene()).toMatchObject({
    orientation: "white",
    marks: { last: ["a9", "b9"] },
  });
  await expect(reply(white)).toHaveCount(0);
  await white.play("@a1 @e5");
  await white.page.reload();

  await page.goto(await reply(white).inputValue());
  await expect(page.locator(".news")).toContainText("White dropped");
  expect((await black.scene()).orientation).toBe("black");
  await black.menu("My games");
  await expect(page.locator(".games li")).toHaveText([/Your turn · 4 actions/]);
  await white.page.close();
});

test("a resignation's link opens on the winner's side, and asks for no reply", async ({
  player,
  page,
}) => {
  await page.goto(`${player.site}#${linkTo("quick", "@a9", "@b9", "resign")}`);
  await expect(player.headline).toHaveText("You won");
  await expect(page.locator(".news")).toContainText("A friend has sent this finished game.");
  expect((await player.scene()).orientation).toBe("black");
  await expect(page.getByLabel("Reply link")).toHaveCount(0);
});

test("a link from a later version says so, and stays in the address", async ({ player, page }) => {
  const text = "v2Future";
  let [checksum, digits] = [crc32(text), ""];
  for (; digits.length < 6; checksum = Math.floor(checksum / 62)) {
    digits =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[checksum % 62] + digits;
  }
  await page.goto(`${player.site}#${text}${digits}`);
  await expect(page.locator(".news")).toContainText("later version");
  expect(page.url()).toContain(text);
});

test("a very long game opens, and lists the actions around the one on show", async ({
  player,
  page,
}) => {
  const game = new Game(
    "quiet-turns=1000,combine-turns=1000",
    board(19, "Ka1 ks19 Wc3 wq17", "w combine"),
  );
  for (let lap = 0; lap < 490; lap++) {
    for (const action of ["c3-c4", "q17-q16", "c4-c3", "q16-q17"]) game.play(action);
  }
  await page.goto(`${player.site}#${game.link()}`);
  await player.press("Moves and pieces");
  const numbers = page.locator(".moves .row > span");
  await expect(numbers.last()).toHaveText("980");
  await expect(numbers.first()).toHaveText("880");
  await player.press("Earlier actions");
  await expect(numbers.first()).toHaveText("779");
});

test("by link a draw is the other side's to agree, and resigning is open out of turn", async ({
  player: black,
  page,
  browser,
  site,
}) => {
  const white = new Player(await browser.newPage({ serviceWorkers: "block" }));
  const send = async (from, to) =>
    to.page.goto(await from.page.getByLabel("Reply link").inputValue());
  await page.goto(site);
  await newGameByLink(black, "Quick");
  await black.play("@a9 @b9 @a1");
  await black.press("Offer a draw");
  await expect(page.locator(".offer")).toHaveText("Black offers a draw.");
  await send(black, white);
  await white.press("Hint");
  await expect(white.button("Play it")).toBeVisible();
  await white.press("Agree a draw");

  await black.press("Resign");
  await expect(page.getByRole("dialog")).toHaveText(/for Black\?\s*Keep playing\s*Resign\s*$/);
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await black.expectActions("@a9 @b9 resign-black");

  // The two endings have crossed in the post.
  await send(white, black);
  await expect(black.headline).toHaveText("Variation: Draw");
  await black.press("Go on from the link");
  await black.expectActions("@a9 @b9 draw");
  await white.page.close();
});

test("a snippet that is too long to show is copied whole", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(player.site);
  await player.paste(`[Rules "quick"] @e8 {${"word ".repeat(50_000)}last}`);
  await player.expectActions("@e8");
  await player.press("Share");
  const field = page.getByLabel("Script snippet");
  const copied = () => page.evaluate(async () => (await navigator.clipboard.readText()).slice(-60));
  for (const copy of [
    () => field.press("ControlOrMeta+C"),
    () => field.locator("+ .copy").click(),
  ]) {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await copy();
    await expect.poll(copied).toMatch(/last\}.*<\/go-chess>$/);
  }
});
