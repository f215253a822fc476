// How long the page takes to list a file of many games, and to search that list, in Chromium.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/browser.mjs";
import { root } from "../scripts/lib/process.mjs";
import { buildProduct } from "../scripts/lib/product.mjs";
import { ORTHODOX_START, report } from "./engine.mjs";

/** The target is 2 s for 10,000 games, and in proportion for more. */
const MS_PER_GAME = 0.2;
const REFUSAL_MS = 2000;
/** One more than a file may have. */
const TOO_MANY = 200_001;

/** Listing replays nothing, so only the length of these moves matters: 80 of chess, 200 of Go. */
const CHESS_MOVES = Array.from(
  { length: 20 },
  (_, index) => `${2 * index + 1}. Nf3 Nf6 ${2 * index + 2}. Ng1 Ng8`,
).join("\n");
const GO_MOVES = ";B[pd];W[dp]".repeat(100);

/** @type {Record<string, (number: number) => string>} */
const FORMATS = {
  PGN(number) {
    const tags = Object.entries({
      Event: `Open ${number % 500}`,
      Site: "Tórshavn",
      Date: "2001.02.03",
      Round: number % 9,
      White: `Player, No${number}x`,
      Black: "Opponent, Some",
      Result: "1-0",
      WhiteElo: 2100,
      BlackElo: 2050,
      ECO: "A05",
    });
    return `${tags.map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${CHESS_MOVES} 1-0\n\n`;
  },
  SGF: (number) => `(;SZ[19]PB[No${number}x]PW[Some]DT[2001-02-03]RE[B+R]${GO_MOVES})\n`,
  EPD: (number) => `${ORTHODOX_START.replace(" 0 1", "")} bm e4; id "No${number}x";\n`,
};

/** @param {() => Promise<unknown>} task */
async function timed(task) {
  const start = performance.now();
  await task();
  return Math.round(performance.now() - start);
}

export async function collections() {
  await buildProduct();
  const folder = mkdtempSync(join(tmpdir(), "gochess-"));
  const file = join(folder, "games");
  const browser = await chromium.launch(chromiumOptions());
  for (const [format, write] of Object.entries(FORMATS)) {
    for (const count of format === "PGN" ? [10_000, 100_000, TOO_MANY] : [10_000, 100_000]) {
      const text = Array.from({ length: count }, (_, index) => write(index + 1)).join("");
      writeFileSync(file, text);
      const page = await browser.newPage();
      await page.goto(pathToFileURL(join(root, "dist/gochess.html")).href);
      for (const name of ["Menu", "Open a file or text"])
        await page.getByRole("button", { name, exact: true }).click();
      const measure = `${count} games of ${format}, ${(text.length / 1e6).toFixed(1)} MB`;
      const isRefused = count === TOO_MANY;
      const listing = await timed(async () => {
        await page.getByLabel("Choose a file…").setInputFiles(file);
        await page
          .locator(isRefused ? "dialog [role=alert]" : ".collection li:first-child")
          .waitFor();
      });
      const limit = isRefused ? REFUSAL_MS : count * MS_PER_GAME;
      const verb = isRefused ? "refused" : "listed";
      report(measure, `${verb} in ${listing} ms`, [`${limit} ms`, listing < limit]);
      if (!isRefused) {
        const searching = await timed(async () => {
          await page.getByRole("searchbox").fill(`no${count}x`);
          await page.getByText(/^1 of .* found/).waitFor();
        });
        report("", `first search in ${searching} ms`);
      }
      await page.close();
    }
  }
  await browser.close();
  rmSync(folder, { recursive: true });
}
