import { expect, expectAccessible, PHONE, test } from "./support.mjs";

const RULES = "size=9,home=3,set=shogi";
const OPENED = "position startpos moves 7g7f 3c3d";
/** White mates by dropping the gold on e8. */
const PROBLEM = "4k4/9/4P4/9/9/9/9/9/9 b GP2r2b3g4s4n4l16p 1";

const stand = (root, side) => root.getByRole("group", { name: `${side}’s hand` });
const held = (root, code) => root.locator(`.stand button[data-code="${code}"]`);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a pasted USI game goes on with a promotion, hands and a drop", async ({ player, page }) => {
  await page.goto(player.site);
  await player.paste(OPENED);
  await expect(player.phase).toHaveText("Shogi");
  await player.click("b2", "h8");
  await expect(page.getByRole("dialog", { name: "Promotion" })).toContainText(
    /Dragon Horse.*Bishop/s,
  );
  await player.card("UM").click();
  await expect(stand(page, "White").getByRole("img", { name: "Bishop, 1 in hand" })).toBeVisible();
  await player.play("g9-h8");

  await held(page, "KA").click();
  expect(await player.marks("move")).toHaveLength(43);
  await expectAccessible(page);
  await player.click("f5");
  await expect(page.getByRole("log", { name: "Actions" })).toContainText(
    "White dropped the Bishop on f5 from hand.",
  );
  await page.reload();
  await player.expectActions("c3-c4 g7-g6 b2-h8=UM g9-h8 KA@f5");
  expect((await player.scene()).description).toContain("In hand: Bishop.");
});

test("a forced promotion asks nothing, and a refused drop says why", async ({ player, page }) => {
  await player.open(RULES, "k8/4P4/9/9/9/9/9/9/8K b p 1");
  await player.play("e8-e9");
  await held(page, "FU").click();
  await player.click("c1");
  await expect(player.notice).toHaveText("An unpromoted Pawn could never move from c1.");
  await player.expectActions("e8-e9=TO");
});

test("a piece is dropped by dragging, and by the keyboard", async ({ player, page }) => {
  await player.open(RULES, PROBLEM);
  await page.mouse.move(...(await middleOf(held(page, "KI"))));
  await page.mouse.down();
  await page.mouse.move(...(await player.point("e8")), { steps: 5 });
  expect((await player.scene()).ghosts.map(({ code }) => code)).toEqual(["KI"]);
  await page.mouse.up();
  await expect(player.headline).toHaveText("White wins");

  await player.press("Undo");
  for (const key of ["d", "d", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await player.expectActions("KI@e8");
});

test("wedges point at the opponent, are red when promoted, and can show their moves", async ({
  player,
}) => {
  await player.open(RULES, "k8/9/4g4/9/4+R4/9/4G4/9/8K b - 1");
  /** How much of a part of a square is ink, and red ink. */
  const ink = (square) =>
    player.board.evaluate((board, square) => {
      const [{ x, y }, { cell }] = [board.geometry.corner(square), board.geometry];
      const { data } = board.shadowRoot
        .querySelector("canvas")
        .getContext("2d")
        .getImageData(x, y, cell, cell);
      const pixels = Array.from({ length: cell * cell }, (_, index) => [
        ...data.slice(4 * index, 4 * index + 2),
        Math.floor(index / cell) / cell,
      ]);
      const dark = pixels.filter(([red]) => red < 45);
      return {
        red: pixels.filter(([red, green]) => red > 150 && green < 50).length,
        dark: dark.length,
        depth: dark.reduce((sum, [, , row]) => sum + row, 0) / dark.length,
      };
    }, square);
  await expect.poll(async () => (await ink("e5")).red).toBeGreaterThan(200);
  const [near, far] = [await ink("e3"), await ink("e7")];
  expect([near.red, near.depth > 0.5, far.depth < 0.5]).toEqual([0, true, true]);

  await player.menu("Settings");
  await player.press("Their moves");
  await player.press("Close");
  await expect.poll(async () => (await ink("e3")).dark).toBeLessThan(near.dark * 0.8);
});

test("the editor takes an SFEN, fills a hand and plays on", async ({ player, page }) => {
  await page.goto(`${player.site}#editor`);
  await page.getByLabel("Position text").fill("sfen 4k4/9/4P4/9/9/9/9/9/4K4 b - 1");
  await stand(page, "White").getByRole("button", { name: /^Gold/ }).click();
  await expect(page.getByLabel("Position text")).toHaveValue(/hands=KI,-$/);
  await expectAccessible(page);
  await player.press("Play from here");
  await held(page, "KI").click();
  await player.click("e8");
  await expect(player.headline).toHaveText("White wins");
});

test("a diagram in a page shows an SFEN with its hands", async ({ page, site }) => {
  await page.goto(
    `${site}embed.html?${new URLSearchParams({ mode: "diagram", position: PROBLEM })}`,
  );
  await expect(stand(page, "Black").getByRole("img", { name: "Pawn, 16 in hand" })).toBeVisible();
  await expect(page.locator("gochess-board")).toHaveAccessibleName(
    /In hand: Gold General and Pawn/,
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("both stands and the controls are in sight, and a finger drags from one", async ({
    player,
    page,
  }) => {
    await player.open(RULES, PROBLEM);
    for (const part of [stand(page, "White"), stand(page, "Black"), player.button("Undo")])
      await expect(part).toBeInViewport({ ratio: 1 });
    const [from, to] = [await middleOf(held(page, "KI")), await player.point("e8")];
    await player.touch([[from], [[from[0], from[1] - 30]], [to]]);
    await player.expectActions("KI@e8");
  });
});
