import { html, type TemplateResult } from "lit";
import type { PieceRule } from "../engine/index.ts";
import { menu, problem } from "../panels/fields.ts";
import { button, figure, icon } from "../panels/parts.ts";
import { t, tParts } from "../text/index.ts";
import type { Draft } from "./draft.ts";

const DEFAULTS = { piece: "Q", need: "R" };

/** Edits which pieces a side must have before it may build another. Returns its view. */
export function prerequisites(draft: Draft): () => TemplateResult {
  const next = { ...DEFAULTS };
  const nameOf = (code: string): string =>
    draft.description.pieces.find((piece) => piece.code === code)?.name ?? "";
  const setNeeds = (code: string, needs: readonly string[]): void =>
    draft.choose(`needs.${code}`, needs.join("+") || "none");

  const row = ({ code, needs }: PieceRule): TemplateResult => {
    const chip = (need: string): TemplateResult => {
      const rest = needs.filter((other) => other !== need);
      return html`<button class="chip" aria-label=${t("designer-drop-need", { piece: nameOf(code), need: nameOf(need) })}
        @click=${() => setNeeds(code, rest)}>${figure("white", draft.artOf(need), 28)}${nameOf(need)}${icon("cross")}</button>`;
    };
    const slots = { piece: html`<b>${nameOf(code)}</b>`, needs: html`${needs.map(chip)}` };
    return html`<div class="chips prerequisite">${tParts("designer-needs", slots)}</div>
      ${problem(draft.errorFor(`needs.${code}`))}`;
  };

  return () => {
    const { pieces } = draft.description;
    // What was chosen may have been an own piece that is gone.
    if (!nameOf(next.piece) || !nameOf(next.need)) Object.assign(next, DEFAULTS);
    const choices = pieces
      .filter(({ exists, cappable }) => exists && cappable)
      .map(({ code, name }) => [code, name] as const);
    const choice = (key: keyof typeof next, label: string): TemplateResult =>
      menu(label, choices, next[key], (code) => Object.assign(next, { [key]: code }));
    const known = pieces.find(({ code }) => code === next.piece)?.needs ?? [];
    const isNew = next.piece !== next.need && !known.includes(next.need);
    const menus = {
      piece: choice("piece", t("designer-needy-piece")),
      needs: choice("need", t("designer-needed-piece")),
    };
    return html`<p class="note">${t("designer-needs-note")}</p>
      <div class="chips prerequisite">
        ${tParts("designer-needs", menus)}
        ${button(t("designer-add-need"), () => setNeeds(next.piece, [...known, next.need]), "", isNew)}
      </div>
      ${pieces.filter(({ needs }) => needs.length > 0).map(row)}`;
  };
}
