// A short game in the two engines that Playwright does not drive here.

import { expect, Game, test } from "./support.mjs";
import { launchFirefox, Tab } from "./tab.mjs";
import { launchWebKit } from "./webkit.mjs";

const RULES = "starter,stones=4,combine-turns=2";
const APP = 'document.querySelector("gochess-app").app';

const BROWSERS = {
  async Firefox() {
    const browser = await launchFirefox();
    return { page: await browser.newPage(), close: () => browser.close() };
  },
  async WebKit() {
    const page = await launchWebKit();
    return { page, close: page.close };
  },
};

/** Waits until the computer has answered and the game has so many actions, and returns it. */
async function ourTurn({ page }, actions) {
  const progress = () => page.evaluate(`[${APP}.match.history.length, ${APP}.match.game.turn]`);
  await expect.poll(progress, { intervals: [50], timeout: 40_000 }).toEqual([actions, "white"]);
  return Game.fromLink(await page.evaluate(`${APP}.match.game.link()`));
}

async function playShortGame(tab) {
  const { page } = tab;
  await page.goto(tab.site);
  await expect
    .poll(() => page.evaluate('document.querySelector("gochess-app")?.hasUpdated'))
    .toBe(true);
  await page.evaluate(`(window.faults = [], ["error", "unhandledrejection"].forEach((name) =>
    addEventListener(name, (event) => faults.push(String(event.message ?? event.reason)))))`);
  // A machine that runs tests may have nothing to play a sound on.
  await page.evaluate(`${APP}.configure({ sound: false })`);
  await page.evaluate(`${APP}.startGame("${RULES}", { white: "human", black: 1 })`);

  // The computer may not drop in White's home, so these two are free.
  await ourTurn(tab, 1);
  await tab.drop("b2");
  await ourTurn(tab, 3);
  await tab.drop("g2");
  await tab.expectTexts(".status h2", [/The drops are over/]);
  await tab.press("Continue");

  await tab.press("King", ".palette [data-code]");
  await ourTurn(tab, 6);
  await tab.press("Knight", ".palette [data-code]");
  const game = await ourTurn(tab, 8);
  expect(game.phase).toBe("chess");
  await tab.press("Continue");

  await tab.drop(...game.legalActions()[0].split("-"));
  const ended = await ourTurn(tab, 10);
  expect(
    ended
      .history()
      .map(({ kind }) => kind)
      .slice(8),
  ).toEqual(["move", "move"]);
  await tab.press("Resign");
  await tab.press("Resign", ".popup button");
  await tab.expectTexts(".status h2", [/You lost/]);
  expect(await page.evaluate("faults")).toEqual([]);
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test.describe(`in ${name},`, () => {
    let browser;
    test.beforeEach(async () => {
      browser = await launch();
    });
    // A hook runs even when the test has run out of time.
    test.afterEach(() => browser?.close());

    test("a short game against the computer is played by clicks", ({ site }) =>
      playShortGame(Object.assign(new Tab(), { page: browser.page, site })));
  });
}
