import { board, expect, PHONE, test } from "./support.mjs";

const RULES = "size=8,castling=yes";
const START = board(8, "Ra1 Ke1 Rh1 ra8 ke8 rh8 Pa2 pa7", "w chess castle=a1,a8,h1,h8");

test("the king castles by a click or a drag, two squares or onto the rook", async ({
  player,
  page,
}) => {
  await player.open(RULES, START);
  await player.click("e1");
  expect(await player.marks("candidate")).toEqual(["a1", "h1"]);
  await player.click("h1", "e8", "c8");
  await player.expectActions("e1-g1 e8-c8");
  await expect(page.locator(".moves")).toContainText(/O-O[\s\S]*O-O-O/);
  await player.press("Undo");
  await player.drag("e8", "a8");
  await player.expectActions("e1-g1 e8-c8");
  await page.reload();
  await player.expectActions("e1-g1 e8-c8");
});

test("a refused castling says why, and chess's notation can be typed", async ({ player, page }) => {
  await player.open(RULES, START, ["h1-f1"]);
  await player.drag("e8", "g8");
  await expect(page.getByText("may not castle through check").first()).toBeVisible();
  await page.keyboard.press("/");
  await page.getByLabel("Type an action").fill("O-O-O");
  await page.keyboard.press("Enter");
  await player.expectActions("h1-f1 e8-c8");
});

test("a pasted PGN opens as a game of chess", async ({ player, page }) => {
  await page.goto(player.site);
  await player.paste('[White "Ann"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O *');
  await player.expectActions("e2-e4 e7-e5 g1-f3 b8-c6 f1-b5 a7-a6 e1-g1");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps castle", async ({ player }) => {
    await player.open(RULES, START);
    await player.tap("e1", "a1");
    await player.expectActions("e1-c1");
  });
});
