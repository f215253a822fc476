// Renders every kind of unit to a PNG.
//   node scripts/contact-sheet.mjs OUT.png            the proof: 18, 32 and 80 px, and greyscale
//   node scripts/contact-sheet.mjs OUT.png --manual   the chart with names, for the manual

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { chromiumOptions } from "./lib/browser.mjs";
import { buildProduct } from "./lib/product.mjs";

/** @typedef {typeof import("../www/art/index.ts")} Art */
/** @typedef {import("../www/art/emblem.ts").Path} Path */
/** @typedef {{ code: string, name: string, wazirs: number, ferzes: number, paths?: Path[] }} Entry */

// In rows of ten, with the diagonal kinds above their orthogonal counterparts.
const ORDER = `
  K Q R R9 R3 B B9 B3 G P
  N HO NW NF HP M AB C AM WE
  F A E S BS O TN JG PG ZG
  W D WM H BH LW FN`
  .trim()
  .split(/\s+/);

/** A row of own pieces: code, name and Betza. */
const OWN = /** @type {const} */ ([
  ["NR", "Nightrider", "NN"],
  ["CA", "Camel", "C"],
  ["ZE", "Zebra", "Z"],
  ["CN", "Cannon", "mRcpR"],
  ["GH", "Grasshopper", "gQ"],
  ["GR", "Griffon", "[F?R]"],
  ["BE", "Berolina", "fmFfcW"],
  ["CH", "Champion", "WAD"],
  ["DK", "Dragon King", "RF"],
  ["LA", "Lance", "fR"],
]);

await buildProduct({ engineOnly: true });
const { engine } = await import("../benches/engine.mjs");
const kinds = engine
  .catalogue()
  .toSorted((first, second) => ORDER.indexOf(first.code) - ORDER.indexOf(second.code));

/** @type {Entry[]} */
const entries = [
  ...kinds.map(({ code, name }) => ({ code, name, wazirs: 0, ferzes: 0 })),
  { code: "pile", name: "Pile of 2 wazirs", wazirs: 2, ferzes: 0 },
  { code: "pile", name: "Pile of 12 ferzes", wazirs: 0, ferzes: 12 },
  { code: "pile", name: "Pile of 3 and 5", wazirs: 3, ferzes: 5 },
  ...OWN.map(([code, name, betza]) => {
    const { paths } = engine.describePiece(betza);
    return { code, name: `${name}: ${betza}`, wazirs: 0, ferzes: 0, paths };
  }),
];

/**
 * Runs in the browser, so it can use nothing else from this file.
 * @param {{ entries: Entry[], manual: boolean }} request
 */
function drawSheet({ entries, manual }) {
  /** @type {Art} */
  const art = Reflect.get(globalThis, "art");
  const missing = art.drawnCodes.filter((code) => !entries.some((entry) => entry.code === code));
  if (missing.length > 0) throw new Error(`The sheet has no name for ${missing.join(", ")}`);

  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.width = 1600;
  canvas.height = manual ? 650 : 1812;
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const sides = /** @type {const} */ (["white", "black"]);
  const [wood, light, dark, panel] = ["#dcb26a", "#f0dfbd", "#b58a5f", "#262421"];

  /** @type {(color: string, x: number, y: number, width: number, height: number) => void} */
  const fill = (color, x, y, width, height) => {
    ctx.fillStyle = color;
    ctx.fillRect(x, y, width, height);
  };

  /** @type {(entry: Entry, color: "white" | "black", x: number, y: number, size: number) => void} */
  const paint = (entry, color, x, y, size) => {
    ctx.save();
    ctx.translate(x, y);
    const emblem = entry.paths && art.emblemOf(entry.paths);
    art.paintUnit(
      new art.CanvasPen(ctx),
      { ...entry, color, emblem, facesDown: color === "black" },
      size,
    );
    ctx.restore();
  };

  for (const [index, entry] of entries.entries()) {
    const [column, row] = [index % 10, Math.floor(index / 10)];
    const [x, y] = [column * 160, row * 130];
    fill((column + row) % 2 ? "#e6cd9f" : light, x, y, 160, 130);
    paint(entry, "white", x + 2, y + 8, 80);
    paint(entry, "black", x + 78, y + 8, 80);
    ctx.fillStyle = panel;
    ctx.textAlign = "center";
    ctx.font = "14px system-ui, sans-serif";
    ctx.fillText(entry.name, x + 80, y + 106, 152);
    ctx.font = "bold 12px system-ui, sans-serif";
    if (entry.code !== "pile") ctx.fillText(entry.code, x + 80, y + 122);
  }
  if (manual) return;

  fill(panel, 0, 650, 1600, 1162);
  let top = 660;
  for (const size of [32, 18]) {
    for (const grounds of [[wood], [light, dark], [panel]]) {
      for (const [row, color] of sides.entries()) {
        for (const [index, entry] of entries.entries()) {
          fill(grounds[(index + row) % grounds.length] ?? wood, index * size, top, size, size);
          paint(entry, color, index * size, top, size);
        }
        top += size;
      }
    }
  }
  // Grey copies: the 18 px rows, and the chart with two 32 px rows.
  ctx.filter = "grayscale(1)";
  ctx.drawImage(canvas, 0, 852, 900, 108, 0, 970, 900, 108);
  ctx.drawImage(canvas, 0, 0, 1600, 724, 0, 1088, 1600, 724);
}

async function bundleArt() {
  const entry = fileURLToPath(new URL("../www/art/index.ts", import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry, name: "art", formats: ["iife"] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("Vite returned no bundle");
  return bundle.output[0].code;
}

const [target, mode, ...extra] = process.argv.slice(2);
if (!target?.endsWith(".png") || (mode && mode !== "--manual") || extra.length > 0) {
  console.error("Usage: node scripts/contact-sheet.mjs OUT.png [--manual]");
  process.exit(2);
}

const content = await bundleArt();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1700, height: 1900 } });
  await page.addScriptTag({ content });
  await page.evaluate(drawSheet, { entries, manual: mode === "--manual" });
  await page.locator("canvas").screenshot({ path: target });
} finally {
  await browser.close();
}
