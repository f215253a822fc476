// The longest that the page is blocked in Chromium by inputs at the stated limits.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/browser.mjs";
import { root } from "../scripts/lib/process.mjs";
import { buildProduct } from "../scripts/lib/product.mjs";
import { engine, random, report } from "./engine.mjs";
import { STRAY_FILES } from "./stray.mjs";

const LIMIT_MS = 1000;
/** The limit, less room to play on. */
const ACTIONS = 49_990;
const GO = "drops=single,stones=none,quiet-turns=1000";

/** One line of Go on 19x19, in which each side in turn fills the board and is captured. */
function longGame() {
  const [game, { below }] = [new engine.Game(GO), random(1)];
  for (let count = 0; count < ACTIONS; ) {
    const action = `@${"abcdefghijklmnopqrs"[below(19)]}${1 + below(19)}`;
    const isLegal = !game.whyIllegal(action);
    if (!isLegal && game.legalActions().length > 1) continue;
    game.play(isLegal ? action : "pass");
    count++;
  }
  return game;
}

/** Every other drop, as a variation of each. */
function wideGame() {
  const game = new engine.Game(GO);
  let [record, count] = [`[Rules "${GO}"]`, 0];
  for (let turn = 0; count < ACTIONS; turn++) {
    const drops = game.legalActions().slice(0, -1);
    const [action = ""] = drops.splice((turn * 97) % drops.length, 1);
    const others = drops.slice(0, ACTIONS - ++count);
    record += ` ${action} ${others.map((other) => `(${other})`).join(" ")}`;
    count += others.length;
    game.play(action);
  }
  return record;
}

function commentedGame() {
  const game = new engine.Game(GO);
  for (let index = 1; index <= 300; index++) {
    game.play(game.legalActions()[0] ?? "pass");
    game.setComment(index, "Some words. ".repeat(550));
  }
  return game.record();
}

/** @param {number} count */
function labReport(count) {
  const lab = new engine.Playtest({ rules: "quick", nodes: 100 });
  lab.add(1, 0, lab.play(1, 0));
  const stored = lab.report();
  const trials = stored.trials.map((trial) => ({
    ...trial,
    games: Array.from({ length: count }, (_, index) => ({ ...trial.games[0], index })),
  }));
  return JSON.stringify({ ...stored, trials });
}

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** @param {Page} page */
async function useGame(page) {
  await page.locator(".moves .row").first().waitFor();
  // By keys, as a game that came by link has nothing to undo.
  await page.keyboard.press("u");
  await press(page, "Step back");
  await press(page, "Go to the start");
  await page.keyboard.type("/s19\n");
  await press(page, "Delete variation");
  await press(page, "Restore it");
  await press(page, "Go to the end");
  await press(page, "Menu");
  await press(page, "Names and comments");
  await page.getByLabel("Comment", { exact: true }).pressSequentially("Hm");
  await press(page, "Done");
  await press(page, "Share");
  await page.reload();
  await press(page, "Menu");
  await press(page, "My games");
  await page.getByText(/ actions · /).waitFor();
}

/** @param {Page} page */
async function useReport(page) {
  await press(page, "Later games");
  await Promise.all([page.waitForEvent("download"), press(page, "Save JSON")]);
}

/**
 * A stray file may be refused, opened, listed, or shown as a game of Go.
 * @param {Page} page
 */
async function awaitAnswer(page) {
  await page
    .locator("[role=alert]:not(:empty), .moves .row, dialog .preview, .collection")
    .first()
    .waitFor();
}

export async function blocking() {
  await buildProduct();
  const long = longGame();
  /** @type {[string, string | Buffer, (page: Page) => Promise<void>][]} */
  const inputs = [
    ["a record of 50,000 actions", long.record(), useGame],
    ["a link of 50,000 actions", long.link(), useGame],
    ["a record of 50,000 variations", wideGame(), useGame],
    ["2 MB of comments", commentedGame(), useGame],
    [
      "a record padded to 20 MB",
      `[Rules "${GO}"] @a1 @a2 @a3 @a4`.padEnd(19_999_000, " \n"),
      useGame,
    ],
    ["a report of 100,000 games", labReport(100_000), useReport],
  ];
  for (const [name, make] of Object.entries(STRAY_FILES)) inputs.push([name, make(), awaitAnswer]);
  const folder = mkdtempSync(join(tmpdir(), "gochess-"));
  const browser = await chromium.launch(chromiumOptions());
  for (const [name, text, use] of inputs) {
    const page = await browser.newPage();
    let longest = 0;
    page.setDefaultTimeout(90_000);
    await page.exposeFunction("noteTask", (/** @type {number} */ ms) => {
      longest = Math.max(longest, ms);
    });
    await page.addInitScript(() =>
      new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries()) Reflect.get(window, "noteTask")(duration);
      }).observe({ type: "longtask" }),
    );
    await page.goto(pathToFileURL(join(root, "dist/gochess.html")).href);
    await press(page, "Menu");
    await press(page, "Open a file or text");
    const file = join(folder, "input");
    writeFileSync(file, text);
    await page.getByLabel("Choose a file…").setInputFiles(file);
    await use(page);
    await page.waitForTimeout(500);
    report(name, `${longest.toFixed(0)} ms`, [`${LIMIT_MS} ms`, longest < LIMIT_MS]);
    await page.close();
  }
  await browser.close();
  rmSync(folder, { recursive: true });
}
