// An action as a list shows it: "e5" for a stone, "Queen g8" for a build and "Nxe5" for a move.

import { html, type TemplateResult } from "lit";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Played } from "../engine/index.ts";
import { sideName } from "../engine/words.ts";
import { listed, t } from "../text/index.ts";
import { squaresOf } from "../view/still.ts";
import { figure } from "./parts.ts";

const MAX_FIGURES = 3;

function builtInWords({ placed }: Played, catalogue: Catalogue): string {
  return listed(
    placed.map(({ code, square }) => t("moves-built", { piece: catalogue.nameOf(code), square })),
  );
}

/** What went into a build, as a sentence. Nothing for any other action. */
export function inputsInWords(played: Played, catalogue: Catalogue): string {
  const { kind, used, catalysts } = played;
  if (kind !== "combine") return "";
  return t(catalysts.length > 0 ? "moves-inputs-linked" : "moves-inputs", {
    built: builtInWords(played, catalogue),
    inputs: listed(squaresOf(used)),
    catalysts: listed(catalysts),
  });
}

function checkSign({ check, outcome }: Played): string {
  if (outcome?.reason === "checkmate") return "#";
  return check ? "+" : "";
}

function shortText(played: Played, catalogue: Catalogue): string {
  const { kind, color, action, san, placed, captured } = played;
  if (san) return san;
  if (kind === "combine") return builtInWords(played, catalogue) + checkSign(played);
  if (kind === "drop") {
    const taken = captured.length > 0 ? ` ×${captured.length}` : "";
    return squaresOf(placed).join() + taken + checkSign(played);
  }
  return t(action === "timeout-draw" ? "moves-timeout-draw" : `moves-${kind}`, { side: color });
}

export function actionLabel(played: Played, catalogue: Catalogue): TemplateResult {
  const { kind, color, moved, placed, san } = played;
  const size = kind === "drop" ? 16 : 22;
  const figures = moved
    ? figure(color, catalogue.artOf(moved.code), size)
    : placed
        .slice(0, MAX_FIGURES)
        .map((unit) => figure(color, catalogue.artOf(unit.code), size, unit));
  const mover = moved
    ? t("moves-mover", { side: color, piece: catalogue.nameOf(moved.code) })
    : sideName(color);
  const isNotation = san || kind === "drop";
  return html`<span class="unseen">${mover}</span>
    ${figures}<span translate=${isNotation ? "no" : "yes"}>${shortText(played, catalogue)}</span>`;
}
