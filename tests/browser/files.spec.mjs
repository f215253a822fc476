import { expect, test } from "./support.mjs";

const SGF = "(;SZ[9]PB[Kuro]HA[2]AB[cc][gg];W[ee];B[cd];W[ef];B[];W[aa])";

async function pick(player, name, content) {
  await player.menu("Open a file or text");
  await player.page
    .locator('input[type="file"]')
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function saved(player, button) {
  await player.press("Share");
  const file = await player.download(button);
  await player.press("Close");
  return file;
}

test("a record is saved with its names and comments, and opens again", async ({ player, page }) => {
  await player.open("quick", undefined, ["@a9", "@b9"]);
  await player.menu("Names and comments");
  await page.getByRole("textbox", { name: "White" }).fill("Zoë");
  await page.getByLabel("Comment", { exact: true }).fill("<i>Solid</i> {start}");
  await player.press("Done");
  const record = await saved(player, "Game record");

  await player.newGame("Standard");
  await pick(player, "game.gochess", record);
  await player.expectActions("@a9 @b9");
  await expect(page.locator(".player.white b")).toHaveText("Zoë");
  await expect(page.locator(".comment")).toHaveText("<i>Solid</i> {start}");
});

test("text pasted on the page and files dropped on it are recognised", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.openBoard();
  await player.press("Flip the board");
  await page.evaluate(() => navigator.clipboard.writeText("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"));
  await page.keyboard.press("ControlOrMeta+V");
  await expect.poll(async () => (await player.game()).rules).toContain("castling=yes");
  expect((await player.scene()).size).toBe(8);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['[Rules "quick"]\r\n@a9 @b9'], "game.txt"));
    return transfer;
  });
  await player.board.dispatchEvent("drop", { dataTransfer });
  await player.expectActions("@a9 @b9");
});

test("a collection of Go games offers each, as far as it can be played", async ({
  player,
  page,
}) => {
  const suicide = "(;PB[ann[3k]]RU[NZ]SZ[5];B[aa];W[ca];B[ee];W[ab];B[ed];W[bb];B[ba];W[dd])";
  await page.goto(player.site);
  await pick(player, "games.sgf", `(;SZ[9]HA[4];W[cc];B[gg])(;GM[3])${suicide}`);
  const [dialog, games] = [page.locator("dialog"), page.locator(".collection .choice")];
  await games.first().click();
  await expect(dialog.getByRole("status")).toContainText("handicap of 4 stones");
  await player.press("Close");
  await games.nth(1).click();
  await expect(dialog.getByRole("alert")).toContainText("not of Go");
  await games.getByText("3. White – ann[3k]").click();
  await expect(dialog.getByRole("status")).toContainText("offered up to move 6 of 8");
  await player.press("Begin building here");
  await expect.poll(async () => (await player.scene()).units.length).toBe(6);
});

test("a game of Go carries on as goChess from a chosen move", async ({ player, page }) => {
  await page.goto(player.site);
  await pick(player, "game.sgf", SGF);
  await expect(page.locator("dialog")).toContainText("Move 5 of 5");
  await page.getByLabel("The drops end after this move").fill("3");
  await player.press("Begin building here");
  await expect(player.phase).toHaveText("Build");
  expect((await player.game()).position()).toContain("9/9/2f6/2w6/4F4/4W4/6f2/9/9 w combine");
  await player.play("e4+e5=K@e4");
  await player.expectActions("e4+e5=K@e4");
});

test("a file that cannot be opened says why, and the open game is untouched", async ({
  player,
  page,
}) => {
  await player.openBoard();
  await player.play("@k17");
  for (const [content, reason] of [
    ["(;SZ[25])", /25/],
    ["(;SZ[19:9])", /square/],
    ["(;B[dd];W[dd]C[", /move 2/i],
    ["aaa", /not/],
    ['[Rules "quick"]\n\n@a9\n@a9', /line 4.*a9/is],
  ]) {
    await pick(player, "bad.sgf", content);
    await expect(page.locator("dialog").getByRole("alert")).toContainText(reason);
    await player.press("Close");
  }
  await player.expectActions("@k17");
});

test("glyphs, scores and a recorded result are shown, and glyphs are edited", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await player.paste("1. e4 {[%eval 0.2]} f6 $2 {Weak.} (1... e5!) 1-0");
  await expect(page.locator(".moves .score")).toHaveText("+0.2");
  await expect(page.locator(".moves .glyph")).toHaveText(["?", "!"]);
  await expect(page.locator(".moves .result")).toContainText("White wins");
  await player.menu("Names and comments");
  const comment = page.getByLabel("Comment", { exact: true });
  await expect(comment).toHaveValue("Weak.");
  await comment.clear();
  await comment.pressSequentially("= is too kind");
  await player.press("A blunder");
  await player.press("White should win");
  await player.press("Done");
  await expect(page.locator(".moves .glyph")).toHaveText(["??", "+−", "!"]);
  await expect(page.locator(".moves .comment")).toHaveText("= is too kind");
});

test("a file of many games is searched, and a bad game stops no other", async ({
  player,
  page,
}) => {
  const game = (name, moves) => `[White "${name}"]\n[Black "Bo"]\n\n${moves} *\n\n`;
  const rows = page.locator(".collection .choice");
  await page.goto(player.site);
  const file =
    game("<i>Ann</i>", "1. e4").repeat(60) + game("Réti", "1. e5") + game("Réti", "1. Nf3");
  await pick(player, "games.pgn", file);
  await expect(rows).toHaveCount(50);
  await expect(rows.first()).toContainText("1. <i>Ann</i> – Bo");
  await page.getByRole("searchbox").fill("reti");
  await rows.first().click();
  await expect(page.locator("dialog").getByRole("alert")).toContainText(/line 304.*e5/i);
  await rows.last().click();
  await player.expectActions("g1-f3");
  await player.menu("Games of the last file");
  await expect(page.locator("dialog").getByRole("status")).toHaveText("2 of 62 found.");
});
