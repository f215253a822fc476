// What the page costs in Chromium while a piece is dragged over a full 19x19 board, and at rest.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/browser.mjs";
import { root } from "../scripts/lib/process.mjs";
import { buildProduct } from "../scripts/lib/product.mjs";
import { engine, report } from "./engine.mjs";

const FRAME_MS = 8;
const STEPS = 240;
const IDLE_MS = 2000;

const SCREENS = {
  "1280x800": { viewport: { width: 1280, height: 800 } },
  "1280x800 at ratio 2": { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 2 },
  "360x740 at ratio 3": { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3 },
};

/** Every kind, and 342 units in all. The empty middle rank lets the front ones move. */
function fullBoard() {
  const codes = engine.catalogue().flatMap(({ code }) => ("KP".includes(code) ? [] : code));
  const rank = (/** @type {number} */ index) =>
    Array.from({ length: 19 }, (_, file) =>
      index + file === 0 ? "K" : `{${codes[(19 * index + file) % codes.length]}}`,
    ).join("");
  const white = Array.from({ length: 9 }, (_, index) => rank(index));
  const ranks = [...white.map((text) => text.toLowerCase()), "19", ...white.toReversed()];
  return new engine.Game("", `${ranks.join("/")} w chess`);
}

/** Runs in the page. Reading a pixel back makes the canvas do now what it would do later. */
function timeFrames() {
  /** @type {number[]} */
  const frames = [];
  const request = requestAnimationFrame;
  const { drawImage } = CanvasRenderingContext2D.prototype;
  /** @type {CanvasRenderingContext2D | undefined} */
  let drawnOn;
  CanvasRenderingContext2D.prototype.drawImage = function (/** @type {unknown[]} */ ...args) {
    drawnOn = this;
    Reflect.apply(drawImage, this, args);
  };
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      drawnOn?.getImageData(0, 0, 1, 1);
      frames.push(performance.now() - start);
    });
  return frames;
}

export async function drawing() {
  await buildProduct();
  const browser = await chromium.launch(chromiumOptions());
  for (const [name, screen] of Object.entries(SCREENS)) {
    const page = await browser.newPage(screen);
    await page.goto(`${pathToFileURL(join(root, "dist/gochess.html"))}#${fullBoard().link()}`);
    const box = await page.locator("gochess-board").boundingBox();
    if (!box) throw new Error("The board is not on show.");
    const frames = await page.evaluateHandle(timeFrames);
    const takeFrames = () => frames.evaluate((times) => times.splice(0));
    /** @type {(across: number, down: number) => Promise<void>} */
    const moveTo = (across, down) =>
      page.mouse.move(box.x + across * box.width, box.y + down * box.height);

    /** The median and the 95th percentile of the frames that a wandering pointer causes. */
    const wander = async () => {
      await page.waitForTimeout(300);
      await takeFrames();
      for (let step = 0; step < STEPS; step++)
        await moveTo(0.5 + 0.4 * Math.sin(step / 17), 0.5 + 0.4 * Math.sin(step / 23));
      const times = (await takeFrames()).toSorted((first, second) => first - second);
      const [median = NaN, slow = NaN] = [0.5, 0.95].map(
        (share) => times[Math.floor(share * times.length)],
      );
      return {
        slow,
        figure: `${median.toFixed(1)} ms; ${slow.toFixed(1)} ms at the 95th percentile`,
      };
    };

    report(`the whole board redrawn, ${name}`, (await wander()).figure);
    await moveTo(0.5, 0.55);
    await page.mouse.down();
    await moveTo(0.5, 0.5);
    const { slow, figure } = await wander();
    report(`a frame of a drag, ${name}`, figure, [`${FRAME_MS} ms`, slow < FRAME_MS]);

    await page.mouse.up();
    await page.waitForTimeout(1000);
    await takeFrames();
    await page.waitForTimeout(IDLE_MS);
    const idle = (await takeFrames()).length;
    report(`frames at rest, ${name}`, `${idle} in ${IDLE_MS} ms`, ["0", idle === 0]);
    await page.close();
  }
  await browser.close();
}
