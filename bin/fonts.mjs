// The fonts of a picture's text. A character that none has would come out as an empty box.

import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { Resvg } from "@resvg/resvg-wasm";
import { fail } from "./command.mjs";
import { readFile } from "./files.mjs";

const { resolve } = createRequire(import.meta.url);

/** A noncharacter. It is drawn as whatever a missing character is. */
const NO_CHARACTER = "\ufdd0";
const MAX_NAMED = 8;

/** @param {number} weight */
const dejaVu = (weight) =>
  readFile(resolve(`@fontsource/dejavu-sans/files/dejavu-sans-latin-${weight}-normal.woff2`));

/**
 * Those of an SVG's text that are seen, beyond ASCII.
 * @param {string} svg
 */
function rareCharactersIn(svg) {
  const texts = svg.match(/(?<=<text[^>]*>)[^<]+/g) ?? [];
  return [...new Set(texts.join("").match(/[^\p{ASCII}\p{Z}\p{DI}]/gu))];
}

/**
 * @param {string[]} characters
 * @param {Uint8Array[]} fontBuffers
 */
function missingFrom(characters, fontBuffers) {
  if (characters.length === 0) return [];
  const texts = [NO_CHARACTER, ...characters].map(
    (character, index) => `<g id="c${index}" opacity=".5"><text y="20">${character}</text></g>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">${texts.join("")}</svg>`;
  const drawing = new Resvg(svg, { font: { fontBuffers } });
  const groups = drawing.toString().split('id="c');
  drawing.free();
  /** @param {number} index */
  const outline = (index) =>
    groups.find((group) => group.startsWith(`${index}"`))?.match(/ d="[^"]+"/)?.[0];
  return characters.filter((_, index) => [undefined, outline(0)].includes(outline(index + 1)));
}

/**
 * The file of the installed font that suits a character best, where Fontconfig can tell.
 * @param {string} character
 */
function installedFontFor(character) {
  const pattern = `sans-serif:charset=${character.codePointAt(0)?.toString(16)}`;
  return spawnSync("fc-match", ["--format=%{file}", pattern], { encoding: "utf8" }).stdout;
}

/**
 * Returns the function that gives the fonts for a picture, and fails if a character is in none.
 * @param {string[]} files fonts for the scripts that DejaVu Sans lacks
 */
export function fontFinder(files) {
  const [regular, bold] = [dejaVu(400), dejaVu(700)];
  const further = files.map(readFile);
  const checked = new Set();

  /** @param {string[]} characters */
  function provide(characters) {
    let missing = missingFrom(characters, [regular, ...further]);
    while (missing[0]) {
      const [first] = missing;
      const file = installedFontFor(first);
      if (file) further.push(readFile(file));
      missing = missingFrom(missing, [regular, ...further]);
      if (missing.includes(first)) {
        const named = missing.slice(0, MAX_NAMED).join("");
        fail(
          `No font at hand has “${named}”. Name one that does with --font FILE, or write an .svg.`,
        );
      }
    }
    for (const character of characters) checked.add(character);
  }

  // resvg unpacks every font anew for each picture, which takes longer than most pictures do.
  return (/** @type {string} */ svg) => {
    if (!svg.includes("<text")) return [];
    provide(rareCharactersIn(svg).filter((character) => !checked.has(character)));
    return svg.includes("font-weight") ? [regular, bold, ...further] : [regular, ...further];
  };
}
