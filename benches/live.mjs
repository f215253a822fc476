// How long an action takes from a click in one browser to the board of another, on one machine.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/browser.mjs";
import { root } from "../scripts/lib/process.mjs";
import { buildProduct } from "../scripts/lib/product.mjs";
import { confine, Relay, useRelay } from "../scripts/lib/relay.mjs";
import { report } from "./engine.mjs";

const TARGET_MS = 100;
const ACTIONS = 60;
/** Longer than the animation of the action before, as a person's answer is. */
const PAUSE_MS = 400;

/** Runs in the page. It notes each release of the pointer, and each frame that has a new stone. */
function stamp() {
  const stamps = { pressed: 0, shown: /** @type {number[]} */ ([]) };
  Object.assign(window, { stamps });
  addEventListener("pointerup", () => Object.assign(stamps, { pressed: Date.now() }), true);
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      const table = document
        .querySelector("gochess-app")
        ?.shadowRoot?.querySelector("gochess-table");
      const board = table?.shadowRoot?.querySelector("gochess-board");
      if (board) stamps.shown[Reflect.get(board, "scene").units.length] ??= Date.now();
    });
}

export async function liveLatency() {
  await buildProduct();
  const [relay, browser] = [await new Relay().start(), await chromium.launch(chromiumOptions())];
  const open = async (/** @type {string} */ url) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
    await confine(context, relay);
    await useRelay(context, relay);
    await context.addInitScript(stamp);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
  try {
    const black = await open(pathToFileURL(join(root, "dist/gochess.html")).href);
    for (const name of ["New game", "More games", "Tournament", "A friend", "More options"])
      await black.getByText(name, { exact: true }).click();
    await black.getByLabel("Clock", { exact: true }).selectOption({ index: 2 });
    for (const name of ["Start", "Create invitation"])
      await black.getByRole("button", { name, exact: true }).click();
    const white = await open(await black.getByLabel("Invitation link").inputValue());
    await white.getByRole("button", { name: "Accept" }).click();
    for (const page of [black, white]) await page.locator(".signal.connected").waitFor();

    /** @type {number[]} */
    const times = [];
    for (let index = 0; index < ACTIONS; index++) {
      // Each side fills the ranks at its own edge.
      const [mover, other] = index % 2 === 0 ? [black, white] : [white, black];
      const board = mover.locator("gochess-board");
      const { margin, cell } = await board.evaluate((element) => Reflect.get(element, "geometry"));
      const [column, row] = [(index >> 1) % 11, 10 - Math.floor(index / 22)];
      await mover.waitForTimeout(PAUSE_MS);
      await board.click({
        position: { x: margin + (column + 0.5) * cell, y: margin + (row + 0.5) * cell },
      });
      await mover.waitForTimeout(PAUSE_MS);
      const [sent, got] = await Promise.all(
        [mover, other].map((page) => page.evaluate(() => Reflect.get(window, "stamps"))),
      );
      times.push((got.shown[index + 1] ?? Infinity) - sent.pressed);
    }
    times.sort((first, second) => first - second);
    const [median = Infinity, high = Infinity] = [0.5, 0.95].map(
      (share) => times[Math.floor(share * ACTIONS)],
    );
    const text = `${median} ms, and ${high} ms at the 95th percentile`;
    report("from a click to the friend's board", text, [`${TARGET_MS} ms`, high <= TARGET_MS]);
  } finally {
    await browser.close();
    relay.stop();
  }
}
