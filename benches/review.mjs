// How long the page takes to review a game of 100 actions with two workers, in Chromium.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/browser.mjs";
import { root } from "../scripts/lib/process.mjs";
import { buildProduct } from "../scripts/lib/product.mjs";
import { engine, report } from "./engine.mjs";

const ACTIONS = 100;
const CORES = 2;
const LIMIT_S = 10;

/**
 * A game between weak levels, which gives a review the most to explain.
 * @param {string} rules
 */
function weakGame(rules) {
  for (let seed = 1; ; seed++) {
    const game = new engine.Game(rules);
    for (let count = 0; count < ACTIONS && !game.outcome; count++)
      game.play(game.search({ level: 2, nodes: 2000, seed }).action);
    if (game.history().length === ACTIONS) return game;
  }
}

export async function reviewSpeed() {
  await buildProduct();
  const browser = await chromium.launch(chromiumOptions());
  const session = await browser.newBrowserCDPSession();
  const processorSeconds = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  for (const rules of ["starter", "draft"]) {
    const page = await browser.newPage();
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      CORES,
    );
    const { hash } = new URL(`#${weakGame(rules).link()}`, "file:///");
    await page.goto(pathToFileURL(join(root, "dist/gochess.html")).href + hash);
    await page.getByRole("button", { name: "Menu" }).click();
    const [before, startedAt] = [await processorSeconds(), performance.now()];
    await page.getByRole("button", { name: "Review this game" }).click();
    await page.getByText(/^\d+ mistakes?$/).waitFor({ timeout: 120_000 });
    const seconds = (performance.now() - startedAt) / 1000;
    const spent = (await processorSeconds()) - before;
    report(
      `a review of ${ACTIONS} actions of ${rules}`,
      `${seconds.toFixed(1)} s, with ${spent.toFixed(1)} s of processor time`,
      [`${LIMIT_S} s`, seconds < LIMIT_S],
    );
    await page.close();
  }
  await browser.close();
}
