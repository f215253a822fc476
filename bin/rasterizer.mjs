// Turns SVG into pixels without a browser, and alike on every machine.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { readFile } from "./files.mjs";

const { resolve } = createRequire(import.meta.url);

/** @param {string[]} fonts files for the scripts that DejaVu Sans lacks */
export async function rasterizer(fonts) {
  await initWasm(readFileSync(resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const own = [400, 700].map((weight) =>
    resolve(`@fontsource/dejavu-sans/files/dejavu-sans-latin-${weight}-normal.woff2`),
  );
  const fontBuffers = [...own, ...fonts].map(readFile);
  return (/** @type {string} */ svg) => {
    const drawing = new Resvg(svg, { font: { fontBuffers: neededBy(svg, fontBuffers) } });
    const image = drawing.render();
    const pixels = { width: image.width, height: image.height, data: image.pixels };
    image.free();
    drawing.free();
    return pixels;
  };
}

/**
 * resvg unpacks every font anew for each picture, which takes longer than most pictures do.
 * @param {string} svg
 * @param {Uint8Array[]} fonts the regular, the bold, and any others
 */
function neededBy(svg, fonts) {
  if (!svg.includes("<text")) return [];
  return svg.includes("font-weight") ? fonts : fonts.toSpliced(1, 1);
}
