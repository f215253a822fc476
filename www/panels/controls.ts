import { html, nothing, type TemplateResult } from "lit";
import { opposite } from "../engine/words.ts";
import { offerDraw, redo, resign, undo } from "../view/commands.ts";
import type { Cursor } from "../view/cursor.ts";
import type { View } from "../view/view.ts";
import { icon, iconButton } from "./parts.ts";

export function stepButtons(cursor: Cursor, flip: () => void): TemplateResult {
  const { index, line, isAtEnd } = cursor;
  const show = (wanted: number) => (): void => cursor.show(wanted);
  return html`${iconButton("first", "Go to the start", show(0), index > 0)}
    ${iconButton("previous", "Step back", show(index - 1), index > 0)}
    ${iconButton("next", "Step forward", show(index + 1), index < line.length)}
    ${iconButton("last", "Go to the end", () => cursor.showLatest(), !isAtEnd)}
    ${iconButton("flip", "Flip the board", flip)}`;
}

export function controlsPanel(view: View): TemplateResult {
  const { cursor, match, showsSheet, ownSide } = view;
  return html`<div class="controls">
    <button class="tool opener" title="Moves and pieces" aria-label="Moves and pieces" aria-expanded=${showsSheet}
      @click=${() => view.toggleSheet()}>${icon("list")}</button>
    ${stepButtons(cursor, () => view.set({ orientation: opposite(view.orientation) }))}
    ${
      view.readOnly
        ? nothing
        : html`<hr>
      ${iconButton("undo", "Undo", () => undo(view), view.undoRedo.canUndo)}
      ${iconButton("redo", "Redo", () => redo(view), view.undoRedo.canRedo)}
      ${iconButton("draw", "Offer a draw", () => offerDraw(view), ownSide !== undefined && !match.drawOffer)}
      ${iconButton("flag", "Resign", () => resign(view), ownSide !== undefined)}`
    }
  </div>`;
}
