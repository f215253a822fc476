// What shortens the way to chess, and what shows a player where they stand.

import { openNewGame } from "./navigation.mjs";
import { board, expect, expectAccessible, Game, PHONE, test } from "./support.mjs";

const FILES = [..."abcdefghijklmno"];
const column = (file, ranks) => ranks.map((rank) => file + rank);
const block = (ranks) => FILES.flatMap((file) => column(file, ranks));
const [WHITE, BLACK] = [block([1, 2, 3, 4]), block([19, 18, 17, 16])];
const DROPS = Array.from({ length: 30 }, (_, turn) =>
  [BLACK, WHITE].flatMap((stones) => stones.slice(2 * turn, 2 * turn + 2).map((at) => `@${at}`)),
).flat();

const kinds = async (player, color) =>
  (await player.scene()).units.filter((unit) => unit.color === color).map(({ code }) => code);

test("the palette works through a block of stones, and leaves no scraps", async ({
  page,
  player,
}) => {
  await player.open("", undefined, [...DROPS, "a1+a2=K@a1", "a18+a19=K@a19"]);
  await page.locator('.palette [data-code="R"]').focus();
  // One press chooses the piece, and the next takes the suggested square.
  for (let press = 0; press < 2 * 28; press++) await page.keyboard.press("Enter");
  for (const color of ["white", "black"])
    expect((await kinds(player, color)).filter((code) => code === "R")).toHaveLength(14);
});

test("a first wall of rooks takes under half of the presses that it does stone by stone", async ({
  page,
  player,
}) => {
  await player.open("");
  await page.evaluate(() => {
    window.presses = 0;
    addEventListener("pointerdown", () => window.presses++, true);
  });
  const answer = (actions) =>
    page.evaluate(
      (all) =>
        all.forEach((action) => void document.querySelector("gochess-app").app.view.play(action)),
      actions,
    );
  const again = () => page.getByRole("button", { name: /^Next pair/ }).click();
  let turn = 0;
  for (const ranks of [
    [19, 18],
    [17, 16],
  ]) {
    for (const [index, file] of FILES.entries()) {
      await (index < 2 ? player.click(...column(file, ranks)) : again());
      await answer(WHITE.slice(2 * turn, 2 * ++turn).map((square) => `@${square}`));
    }
  }
  await answer(["a1+a2=K@a1"]);
  await player.play("a18+a19=K@a19");
  for (let rook = 0; rook < 14; rook++) {
    await answer(["pass"]);
    await page.locator('.palette [data-code="R"]').click();
    await player.press("Build");
  }
  expect((await kinds(player, "black")).filter((code) => code === "R")).toHaveLength(14);
  // Stone by stone it is 60 drops, 4 presses for the king and 6 for each rook: 148.
  expect(await page.evaluate(() => window.presses)).toBe(66);
});

test("a piece's worth is that on this board", async ({ page, player }) => {
  await player.open("size=9", board(9, "Ka1 Wc2 Wc3 Wd3 Wd4 Fe5 ka9", "w combine"));
  await player.click("c2", "c3", "d3", "d4");
  await expect(player.card("R")).toContainText("worth 5.0, 1.3/stone");
  await player.press("Clear");
  await page.locator(".controls .opener").click();
  await page.getByRole("tab", { name: "Pieces" }).click();
  await expect(page.locator('.entry[data-code="N"]')).toContainText(/Worth 2\.\d/);
  await expectAccessible(page);
});

test("a formation is saved, and played mirrored by the other colour in a few clicks", async ({
  page,
  player,
}) => {
  const rooks = FILES.slice(1).flatMap((file) => [
    `${column(file, [1, 2, 3, 4]).join("+")}=R@${file}1`,
    "pass",
  ]);
  await player.open("", undefined, [...DROPS, "a1+a2=K@a1", "a18+a19=K@a19", ...rooks]);
  await player.menu("Formations");
  await page.getByLabel("Name for this formation").fill("<b>Wall</b>");
  await player.doubleClick(player.button("Save White’s"));
  await expect(page.locator("dialog li b")).toHaveText(["<b>Wall</b>"]);
  await expectAccessible(page);
  await player.press("Close");
  await page.reload();

  await player.newGame("Standard", "At this screen");
  await player.menu("Formations");
  await player.press("Mirrored");
  await expect(player.headline).toHaveText("White to play");
  await player.menu("Formations");
  await page.locator("dialog .choice").click();
  await expect(page.getByText("The formation has stopped. It is complete.")).toBeVisible({
    timeout: 60_000,
  });
  const { units } = await player.scene();
  expect(units.filter(({ code }) => code === "K").map(({ square }) => square)).toEqual([
    "a1",
    "s19",
  ]);
  expect(units.filter(({ code }) => code === "R")).toHaveLength(28);
});

test("a formation stops where the opponent is in its way, and goes on when asked", async ({
  page,
  player,
}) => {
  const rules = "size=7,drops=single,stones=20";
  await player.open(rules, undefined, ["@c5", "@a1", "@d5", "@g1", "@d6", "@a3", "@f6"]);
  await player.menu("Formations");
  await player.press("Save Black’s");
  await player.press("Close");
  await player.open(rules);
  await player.menu("Formations");
  await page.locator("dialog .choice").click();
  await player.expectActions("@c5");
  await player.play("@d5");
  const alert = page.locator(".requests");
  await expect(alert).toContainText("@d5 is left out");
  await player.press("Go on");
  await expect(alert).toContainText("@d6 is left out. It would now get the other mark.");
  await player.press("Go on");
  await player.expectActions("@c5 @d5 @f6");
});

test("a last look before chess names what hangs and a mate, unless it is off", async ({
  page,
  player,
}) => {
  const open = (units) => player.open("size=9,grace=0", board(9, units, "b combine passes=1"));
  const question = page.getByRole("dialog", { name: "Question" });
  await open("Ka1 Rh1 ka9 nh7");
  expect(await player.marks("hanging")).toEqual(["h7"]);
  await player.play("pass");
  await expect(question).toContainText(
    "White moves first. That would leave your Knight on h7 hanging.",
  );
  await player.press("Think again");
  await expect(player.phase).toHaveText("Build");

  await open("Ka1 Rh1 Rg8 ka9");
  await player.play("pass");
  await expect(question).toContainText("White could then force mate in 1 turn.");
  await player.press("Begin chess");
  await expect(player.phase).toHaveText("Chess");

  await player.toggle("A last look before chess");
  await open("Ka1 Rh1 ka9 nh7");
  expect(await player.marks("hanging")).toEqual([]);
  await player.play("pass");
  await expect(player.phase).toHaveText("Chess");
});

test("New game offers the starter first, and takes a handicap", async ({ page, player }) => {
  await page.goto(player.site);
  await player.press("New game");
  const first = page.locator("dialog .choice").first();
  await expect(first).toContainText("Starter");
  await expect(first).toHaveAttribute("aria-pressed", "true");
  for (const more of ["More games", "More options"]) await page.getByText(more).click();
  await page.getByRole("button", { name: /^Tournament/ }).click();
  await player.press("At this screen");
  await page.getByLabel("Handicap").selectOption("Black has 2 extra stones");
  await expectAccessible(page);
  await player.press("Start");
  await player.play("@c8 @i8 @f8 @f4");
  const game = await player.game();
  expect(game.rules).toBe(new Game("tournament,extra-stones=2").rules);
  expect(
    game
      .history()
      .map(({ color }) => color[0])
      .join(""),
  ).toBe("bbbw");

  await player.press("New game");
  await expect(page.locator('dialog .choice[aria-pressed="true"]')).toContainText("Tournament");
  await expect(page.getByLabel("Handicap").locator(":checked")).toHaveText(/2 extra/);
});

test("the letter set changes the pieces but not the atoms, and outlasts a reload", async ({
  page,
  player,
}) => {
  await player.open("size=9", board(9, "Ka1 Ne5 Wc3 ka9", "w chess"));
  const corner = async (square) => (await player.pixel(square, [0.33, -0.3])).join();
  const [knight, wazir] = [await corner("e5"), await corner("c3")];
  await player.menu("Settings");
  await player.press("Letters");
  await player.press("Close");
  await expect.poll(() => corner("e5")).not.toBe(knight);
  const lettered = await corner("e5");
  await page.reload();
  await expect.poll(() => corner("e5")).toBe(lettered);
  expect(await corner("c3")).toBe(wazir);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer starts at chess with ready armies, and captures are counted", async ({
    page,
    player,
  }) => {
    await page.goto(player.site);
    await openNewGame(player);
    await page.getByRole("button", { name: /^Start at chess/ }).tap();
    for (const [side, army] of [
      ["White’s army", "Cavalry"],
      ["Black’s army", "Giants"],
    ])
      await page.getByRole("group", { name: side }).getByRole("button", { name: army }).tap();
    await player.press("At this screen");
    await expectAccessible(page);
    await player.press("Start");
    await expect(player.phase).toHaveText("Chess");
    expect(await kinds(player, "white")).toContain("HP");
    expect(await kinds(player, "black")).toContain("AM");
    await player.play("d2-d4 e8-e6 d4-d5 e6-d5");
    const captives = page.locator(".player.black .captives");
    await expect(captives).toHaveAccessibleName("Taken: Pawn");
    await player.press("Step back");
    await expect(captives).toHaveCount(0);
  });
});
