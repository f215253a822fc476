import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { PieceRule } from "../engine/index.ts";
import { diagramLegend, moveDiagram } from "../panels/move-diagram.ts";
import { button, cost, figure, iconButton } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import type { Draft } from "./draft.ts";
import { ownPiecesOf, whyFull, withoutPieces } from "./own-pieces.ts";

/** The own pieces of a draft. `open` shows the form for one of them, or for a new one. */
export function pieceList(draft: Draft, open: (piece?: PieceRule) => void): TemplateResult {
  const { description } = draft;
  const pieces = ownPiecesOf(description);
  const row = (piece: PieceRule): TemplateResult => {
    const { name, code, betza } = piece;
    const move = draft.movementOf(piece);
    const remove = (): void => draft.replace(withoutPieces(draft.description.rules, [piece]));
    return html`<div class="entry" data-code=${code}>
      <span class="piece-art" aria-hidden="true">${figure("white", draft.artOf(code), 44)}${moveDiagram(move)}</span>
      <div><p class="title"><span translate="no">${name}</span> ${name === code ? nothing : html`<code translate="no">${code}</code>`} ${cost(piece)}</p><p>${move.description} <code translate="no">${betza}</code></p></div>
      <span class="tools">${iconButton("edit", t("designer-change-piece", { name }), () => open(piece))}${iconButton("bin", t("designer-remove-piece", { name }), remove)}</span>
    </div>`;
  };
  return html`${guard([description.rules], () => {
    const full = whyFull(description);
    const invitation = pieces.length === 0 ? t("designer-invent") : "";
    return html`${repeat(pieces, ({ code }) => code, row)}
      ${pieces.length > 0 ? diagramLegend(pieces.map((piece) => draft.movementOf(piece))) : nothing}
      <div class="buttons">${button(t("designer-new-piece"), () => open(), "", !full)}
        <p class="note">${full ? t("designer-full", { reason: full }) : invitation}</p>
      </div>`;
  })}`;
}
