// Slow games with a friend: days a turn, the games in which they wait, and the queue.

import { openNewGame } from "./navigation.mjs";
import { expect, expectAccessible, Game, test } from "./support.mjs";

const DROPS = "size=9,drops=single,stones=none";

/** Stores a game by link in which the player has White, as another tab would. */
function store(page, id, actions, more = {}) {
  const game = new Game(DROPS);
  for (const action of actions) game.play(action);
  const seats = { white: "human", black: "link" };
  const saved = {
    version: 1,
    record: game.record(),
    link: game.link(),
    seats,
    updated: 1,
    ...more,
  };
  const write = ([key, text]) => {
    localStorage.setItem(key, text);
    dispatchEvent(new StorageEvent("storage", { key }));
  };
  return page.evaluate(write, [`gochess.game.${id}`, JSON.stringify(saved)]);
}

test("old games in which a friend waits come first, are counted, and show their days", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.setAppBadge = async (count) => {
      window.badge = count;
    };
  });
  await page.goto(player.site);
  const days = { base: 0, increment: 0, periods: 1, period: 3 * 86_400 };
  const since = Date.now() - 19 * 3_600_000;
  const readings = Array(3).fill(1000 * days.period);
  const clock = { control: { white: days, black: days }, readings, spent: 0, since };
  await store(page, "timed", ["@a1", "@b5", "@c1"], { clock });
  await store(page, "offer", [], { drawOffer: "black" });
  for (let index = 0; index < 20; index++) await store(page, `new-${index}`, [], { updated: 2 });
  await expect(page).toHaveTitle(/^\(2\) goChess/);
  expect(await page.evaluate(() => window.badge)).toBe(2);
  const games = page.locator(".recent li");
  await expect(games).toHaveText([
    /2 d 5 h left\s+Your turn/,
    /Draw offered/,
    /to play/,
    /to play/,
  ]);
  await player.menu("My games");
  await page.locator(".games .choice").first().filter({ hasText: "2 d 5 h left" }).click();
  await expect(page.getByRole("timer", { name: "White’s clock" })).toHaveText("2 d 5 h");
  await player.play("@d5");
  await expect(page).toHaveTitle("(1) goChess");

  await openNewGame(player);
  const menu = page.getByRole("combobox", { name: "Clock" });
  await menu.selectOption("14 days a turn");
  await player.press("Computer");
  await expect(menu.locator("option:checked")).toHaveText("No clock");
  await expect(menu).not.toContainText("a turn");
});

test("a reply is queued on the board, outlasts a reload, and answers the friend's link", async ({
  player,
  page,
}) => {
  await page.goto(player.site);
  await store(page, "game", []);
  await page.locator(".recent li").click();
  for (const line of ["@a2 @b6", "@a1 @b5"]) {
    await player.press("Queue a reply");
    await expect(player.button("Queue this line")).toBeDisabled();
    await player.play(line);
    await player.press("Queue this line");
  }
  await page.reload();
  const lines = page.locator(".queue li");
  await expect(lines).toHaveText([/a2.*b6/s, /a1.*b5/s]);
  await expect(player.task).toContainText("once goChess is open");
  await expectAccessible(page);
  await player.press("Remove line 1");
  await expect(lines).toHaveText([/a1.*b5/s]);

  const game = await player.game();
  game.play("@a1");
  await player.paste(`${player.site}#${game.link()}`);
  await player.expectActions("@a1 @b5");
  await expect(lines).toHaveCount(0);
});

test("an offer of a draw scrolls into view", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 300 });
  await page.goto(player.site);
  await store(page, "game", []);
  await page.locator(".recent li").click();
  await player.button("Resign").scrollIntoViewIfNeeded();
  await expect(page.locator(".phases")).not.toBeInViewport();
  await store(page, "game", [], { drawOffer: "black", updated: Date.now() + 1000 });
  await expect(page.locator(".alert.offer")).toBeInViewport({ ratio: 0.9 });
});
