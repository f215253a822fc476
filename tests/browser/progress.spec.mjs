// A player who comes back: what they have achieved is there after a restart, and in another browser.

import { SHORT_WIN } from "../node/short-win.mjs";
import { failPuzzle, solvePuzzle } from "./puzzling.mjs";
import { retryMistake } from "./retrying.mjs";
import { expect, expectAccessible, Player, test } from "./support.mjs";

/** Runs in the page: in these positions the computer may choose only the action that is given. */
function scriptComputer(replies) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    const action = request?.options?.level && replies[request.link];
    const options = { ...request?.options, actions: [action] };
    post.call(this, action ? { ...request, options } : request);
  };
}

async function beatComputer(player) {
  await expect(player.headline).toHaveText("Your turn");
  const game = await player.game();
  const steps = SHORT_WIN.map((action) => ({ link: game.link(), ...game.play(action) }));
  const replies = steps.filter(({ color }) => color === "white");
  const byLink = Object.fromEntries(replies.map(({ link, action }) => [link, action]));
  await player.page.evaluate(scriptComputer, byLink);
  for (const { link, color, action } of steps) {
    if (color === "white") continue;
    await expect(async () => {
      await expect(player.headline).toHaveText("Your turn");
      expect((await player.game()).link()).toBe(link);
    }).toPass({ intervals: [50], timeout: 15_000 });
    await player.play(action);
  }
  await expect(player.headline).toHaveText("You won");
}

/** All that the page of progress says, and the puzzles that came from the player's own games. */
async function progressOf({ page, site }) {
  await page.goto(`${site}#puzzles`);
  await expect(page.locator(".personal")).toHaveCount(1);
  const personal = await page.locator(".personal").innerText();
  await page.goto(`${site}#progress`);
  return [personal, await page.locator(".career").innerText()];
}

test("rungs, puzzles and a mistake are found again after a restart, and after a restore", async ({
  player,
  page,
  browser,
  site,
}) => {
  test.slow();
  await page.goto(site);
  await player.press("Play");
  await beatComputer(player);
  await expect(page.locator(".status .rating")).toHaveText("Your rating rises by 99, to 699.");
  await player.press("Meet Chalk");
  await expect(page.locator(".newcomers b")).toHaveText(["Guard", "Elephant"]);
  await expectAccessible(page);
  await player.press("Play Chalk");
  await beatComputer(player);
  await expect(player.button("Meet Slate")).toBeVisible();

  for (const phase of ["drops", "building", "chess"]) {
    await solvePuzzle(page, phase);
    await failPuzzle(page, phase);
  }

  await page.goto(site);
  await retryMistake(page);

  await page.goto(site);
  await player.press("Progress");
  await expect(page.locator(".by-puzzle")).toContainText("3 of 6");
  await expect(page.locator(".career .games")).toContainText("After 2 rated games");
  await expect(page.locator(".by-piece li")).toHaveText(/Queen\s+2 games, 2 captures\s+100%/);
  await expectAccessible(page);
  const progress = await progressOf(player);

  const storageState = await page.context().storageState();
  const visit = async (options) =>
    new Player(await browser.newPage({ serviceWorkers: "block", ...options }), undefined, site);
  const restarted = await visit({ storageState });
  expect(await progressOf(restarted)).toEqual(progress);
  await restarted.press("Back");
  await restarted.menu("My games");
  const buffer = await restarted.download("Back up all");
  await restarted.page.close();

  const other = await visit();
  await other.page.goto(site);
  await other.menu("My games");
  const file = { name: "backup.json", mimeType: "application/json", buffer };
  await other.page.getByLabel("Restore a backup…").setInputFiles(file);
  await expect(other.page.locator("dialog")).toContainText("2 results");
  await other.press("Close");
  await expect(other.button("Play")).toContainText("Slate");
  expect(await progressOf(other)).toEqual(progress);
  await other.page.close();
});
