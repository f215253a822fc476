// Turns SVG into pixels without a browser.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { fontFinder } from "./fonts.mjs";

const { resolve } = createRequire(import.meta.url);

/** @param {string[]} fonts files for the scripts that DejaVu Sans lacks */
export async function rasterizer(fonts) {
  await initWasm(readFileSync(resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const fontsFor = fontFinder(fonts);
  return (/** @type {string} */ svg) => {
    const drawing = new Resvg(svg, { font: { fontBuffers: fontsFor(svg) } });
    const image = drawing.render();
    const pixels = { width: image.width, height: image.height, data: image.pixels };
    image.free();
    drawing.free();
    return pixels;
  };
}
