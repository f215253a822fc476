import { html, type TemplateResult } from "lit";
import { figure } from "./parts.ts";

function step(title: string, codes: readonly string[], text: string): TemplateResult {
  return html`<div class="entry">
    <span class="piece-art">${codes.map((code, index) => figure(index === 0 ? "black" : "white", code, 46))}</span>
    <div><p class="title">${title}</p><p>${text}</p></div>
  </div>`;
}

/** The three phases of the standard game. */
export function howToPlay(): TemplateResult {
  return html`${step("1. Drop", ["W", "F"], "Take turns to drop two stones, at least one in your shaded home rows. A stone beside one of yours becomes a wazir (+), any other a ferz (×). As in Go, a group with no empty point beside it is captured.")}
      ${step("2. Combine", ["K", "LW"], "Fuse touching stones into pieces, one a turn. Wazirs make pieces that move straight, ferzes diagonal ones, and mixtures make knights, queens and stranger things. Your king, one of each, comes first. Nothing is captured, and no king may be attacked.")}
      ${step("3. Chess", ["Q", "N"], "White moves first, and checkmate wins. Leftover stones may move and block, but do not capture. Point at any unit, or press and hold it, to see where it can go.")}`;
}
