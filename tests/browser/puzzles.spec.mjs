import { pathToFileURL } from "node:url";
import {
  coachOf,
  failPuzzle,
  openPuzzle,
  PUZZLES,
  playSolution,
  shortPuzzles,
} from "./puzzling.mjs";
import { dist, expect, expectAccessible, test } from "./support.mjs";

const ratingOf = (page) => page.locator("gochess-puzzles .rating b");

test("a theme gives its puzzles, and a result counts once through Back and a reload", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    Math.random = () => 0.5;
  });
  await page.goto(player.site);
  await player.menu("Puzzles");
  await expect(ratingOf(page)).toHaveText("1000?");
  await expectAccessible(page);
  await page.locator('[data-topic="building"]').click();
  const id = await coachOf(page).getAttribute("data-puzzle");
  await expect(page).toHaveURL(new RegExp(`#puzzles/${id}/building$`));
  await expectAccessible(page);
  const puzzle = PUZZLES.find((each) => each.id === id);
  await playSolution(page, puzzle);
  await expect(page.locator(".rating .change")).toHaveText(/^\+\d+$/);
  await expect(player.button("Next puzzle")).toBeFocused();
  await expectAccessible(page);
  const rating = await ratingOf(page).textContent();

  await player.doubleClick(player.button("Next puzzle"));
  await expect(coachOf(page)).not.toHaveAttribute("data-puzzle", id);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Building");
  await expect(coachOf(page)).toHaveAttribute("data-result", "");
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Tried before");
  await player.press("Solution");
  await expect(coachOf(page)).toContainText("It comes back tomorrow.");
  await expect(ratingOf(page)).toHaveText(rating);
});

test("a puzzle is solved by keyboard, and a wrong action and the result are spoken", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  const puzzle = await failPuzzle(page, "drops");
  const spoken = page.locator("gochess-puzzles .spoken");
  await expect(spoken).toContainText(/That does not (catch|capture)/);
  await expect(coachOf(page)).toHaveAttribute("data-stage", "asking");
  await page.keyboard.press("/");
  await expect(page.locator(".typing input")).toBeFocused();
  for (const action of puzzle.solution.filter((_, index) => index % 2 === 0)) {
    await expect(coachOf(page)).toHaveAttribute("data-stage", "asking");
    await page.keyboard.type(`${action}\n`);
  }
  await expect(spoken).toContainText(
    /Solved in the end\. Your puzzle rating is \d+, a change of -/,
  );
  await expect(player.button("Next puzzle")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(coachOf(page)).toHaveAttribute("data-stage", "asking");
  await expect(player.board).toBeFocused();
});

test("the puzzles are fetched only when they are wanted, and again after a failure", async ({
  player,
  page,
}) => {
  let requests = 0;
  await page.route("**/puzzles.jsonl", (route) =>
    ++requests === 1 ? route.abort() : route.continue(),
  );
  await page.goto(player.site);
  await page.locator(".first-screen").waitFor();
  expect(requests).toBe(0);
  await page.goto(`${player.site}#puzzles/daily`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await player.press("Try again");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily puzzle");
});

test("the single file has the puzzles inside it", async ({ page }) => {
  const [puzzle] = shortPuzzles("chess");
  await page.goto(pathToFileURL(dist("gochess.html")).href);
  await openPuzzle(page, puzzle);
  await playSolution(page, puzzle);
});
