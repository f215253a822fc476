import { html, type TemplateResult } from "lit";

const ROWS: readonly (readonly [notation: string, meaning: string])[] = [
  ["W F", "one square straight; one square diagonally"],
  ["D A", "a jump of two squares straight; diagonally"],
  ["H G", "a jump of three squares straight; diagonally"],
  ["N C Z", "the leaps of the knight (1, 2), the camel (1, 3) and the zebra (2, 3)"],
  ["K R B Q", "as the king, the rook, the bishop and the queen"],
  ["RN", "parts side by side: it moves as any of them"],
  ["NN R4", "a doubled letter repeats the leap in a line; a number, at most so many times"],
  ["f b l r v s", "before a letter: only forward, back, left, right, vertically, sideways"],
  ["ffN fsN fhN", "the two narrow leaps forward, the two wide ones, all four"],
  ["m c", "only to an empty square; only to capture"],
  ["n", "lame: the squares on its way must be empty"],
  ["p g", "a slide that hops over one unit: to any square behind it; to the first"],
  ["[W-F]", "two legs, by way of an empty square, straight on or outward"],
  ["[W?F] [W?aF]", "it may stop after the first leg; with “a”, the second goes any way"],
];

export function betzaHelp(): TemplateResult {
  const row = ([notation, meaning]: (typeof ROWS)[number]): TemplateResult =>
    html`<div><dt>${notation.split(" ").map((text) => html`<code>${text}</code> `)}</dt><dd>${meaning}</dd></div>`;
  return html`<details class="crib"><summary>How to write Betza</summary><dl>${ROWS.map(row)}</dl></details>`;
}
