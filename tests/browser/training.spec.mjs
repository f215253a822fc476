// Trying a mistake again, and the analysis board.

import { openMistake } from "./retrying.mjs";
import { board, expect, expectAccessible, Game, test } from "./support.mjs";

test("a mistake is tried again until it is put right, and is kept as a puzzle", async ({
  player,
  page,
}) => {
  const review = await openMistake(player);
  const record = (await player.game()).record();
  await player.press("Try again");
  await player.click("h2", "h3");
  await expect(review).toContainText("That is what was played.");
  await player.click("g2", "g3");
  await expect(review).toContainText(/Not that: it leaves White \d+%/);
  await player.click("d4", "d8");
  await expect(review).toContainText("Yes, that is the best.");
  await expectAccessible(page);
  expect((await player.game()).record()).toBe(record);
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const puzzles = stored.filter(([key]) => key.includes("personal-puzzle"));
  expect(puzzles.map(([, value]) => value)).toEqual([expect.stringContaining('"d4-d8"')]);

  await page.getByRole("button", { name: "Summary" }).last().click();
  await expect(review.getByRole("row").last()).toHaveText(/Black\s*100%/);
});

test("the analysis draws three candidates, follows a line, and stops when asked", async ({
  player,
  page,
}) => {
  await player.open("starter", undefined, ["@d4", "@e5"]);
  await player.menu("Analysis board");
  const analysis = page.getByRole("region", { name: "Analysis" });
  await expect(analysis.getByRole("listitem")).toHaveText([/\d%/, /\d%/, /\d%/]);
  await expect(analysis).toContainText(/Expected stones: White \d+/);
  await player.press("Stop thinking");
  await expect.poll(() => page.workers().length).toBe(0);
  const { shapes, inscriptions, owners } = await player.scene();
  expect(shapes.map(({ brush }) => brush)).toEqual(["yellow", "blue", "green"]);
  expect(inscriptions.map(({ square }) => square)).toEqual(shapes.map(({ from }) => from));
  expect(Object.keys(owners)).toHaveLength(64);
  await expectAccessible(page);

  await analysis.getByRole("group", { name: "Line 1" }).getByRole("button").first().click();
  await expect(player.headline).toHaveText("What if: White to play");
  expect((await player.scene()).units.map(({ square }) => square)).toContain(shapes[2].from);
  await player.press("Leave this line");
  await player.press("Close the analysis");
  expect((await player.scene()).shapes).toEqual([]);
  expect((await player.game()).history()).toHaveLength(2);
});

test("a position is analysed at its own address, which follows the play and saves no game", async ({
  player,
  page,
  site,
}) => {
  const game = new Game("size=5", board(5, "Ka3 ka5 Re1", "w chess"));
  await page.goto(`${site}#analysis/${game.link()}`);
  const analysis = page.getByRole("region", { name: "Analysis" });
  await expect(analysis.getByRole("listitem").first()).toHaveText(/#1.*Re5#/s);
  await player.click("e1", "e2");
  game.play("e1-e2");
  await expect(page).toHaveURL(`${site}#analysis/${game.link()}`);
  await page.reload();
  await expect(player.headline).toHaveText("Black to play");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("e1-e2");

  await page.goto(`${site}#analysis/nonsense`);
  await expect(page.getByRole("alert")).toContainText("This position cannot be opened.");
});
