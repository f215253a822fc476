import { html, type TemplateResult } from "lit";
import type { RuleOption } from "../engine/index.ts";
import { figure } from "./parts.ts";

function step(title: string, codes: readonly string[], text: string): TemplateResult {
  return html`<div class="entry">
    <span class="piece-art">${codes.map((code, index) => figure(index === 0 ? "black" : "white", code, 46))}</span>
    <div><p class="title">${title}</p><p>${text}</p></div>
  </div>`;
}

/** The three phases of the standard game, with what a newcomer must know of `changed` options. */
export function howToPlay(changed: readonly RuleOption[] = []): TemplateResult {
  const told = (...keys: string[]): string =>
    changed.flatMap(({ key, sentence }) => (keys.includes(key) ? sentence : [])).join(" ");
  const drops =
    told("drops") || "Take turns to drop two stones, at least one in your shaded home rows.";
  const leftovers = told("atoms") || "Leftover stones may move and block, but do not capture.";
  return html`${step("1. Drop", ["W", "F"], `${drops} A stone beside one of yours becomes a wazir (+), any other a ferz (×). As in Go, a group with no empty point beside it is captured. ${told("enemy-home", "territory", "safe-home")}`)}
      ${step("2. Combine", ["K", "LW"], `Fuse touching stones into pieces, one a turn. Wazirs make pieces that move straight, ferzes diagonal ones, and mixtures make knights, queens and stranger things. Your king, one of each, comes first. Nothing is captured, and no king may be attacked. ${told("shared-caps")}`)}
      ${step("3. Chess", ["Q", "N"], `White moves first, and checkmate wins. ${told("line-up")} ${leftovers} Point at any unit, or press and hold it, to see where it can go.`)}`;
}
