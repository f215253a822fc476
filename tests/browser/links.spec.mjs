import { board, expect, Game, Player, test } from "./support.mjs";

function linkTo(rules, ...actions) {
  const game = new Game(rules);
  for (const action of actions) game.play(action);
  return game.link();
}

test("the address bar holds the game without adding to the history", async ({ player, page }) => {
  await page.goto(player.site);
  const entries = await page.evaluate(() => history.length);
  await player.play("@k17 @k16 @k3");
  await player.expectActions("@k17 @k16 @k3");
  expect(page.url()).toBe(`${player.site}#${linkTo("", "@k17", "@k16", "@k3")}`);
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
  await page.goto(player.site);
  await player.play("@k17");
  await page.goto(`${player.site}#${linkTo("quick", "@a9", "@b9")}).`);
  await expect(page.locator(".countdown")).toHaveText("30 stones left");
  await page.goBack();
  await expect(page.locator(".countdown")).toHaveText("119 stones left");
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
  await page.goto(player.site);
  await player.play("@k17");
  await page.goto(`${player.site}#${linkTo("quick", "@a9", "@b9").slice(0, -1)}`);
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
  await black.newGame("Quick", "By link");
  await black.play("@a9");
  await expect(reply(black)).toHaveCount(0);
  await black.play("@b9");

  await white.page.goto(await reply(black).inputValue());
  await expect(white.page.locator(".news")).toContainText(
    "Black dropped a Ferz on a9 and a Wazir on b9",
  );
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
  await expect(page.locator(".games li")).toHaveText([/Black to play · 4 actions/]);
  await white.page.close();
});
