import { html, nothing, type TemplateResult } from "lit";
import type { Table } from "../state/table.ts";
import { opposite } from "../state/words.ts";
import { icon, iconButton } from "./parts.ts";

export function controlsPanel(table: Table): TemplateResult {
  const { session, showsSheet } = table;
  const { cursor, line, isLive } = session;
  const show = (wanted: number) => (): void => session.show(wanted);
  const mayEnd = table.isPlayable && isLive;
  return html`<div class="controls">
    <button class="tool opener" title="Moves and pieces" aria-label="Moves and pieces" aria-expanded=${showsSheet}
      @click=${() => table.toggleSheet()}>${icon("list")}</button>
    ${iconButton("first", "Go to the start", show(0), cursor > 0)}
    ${iconButton("previous", "Step back", show(cursor - 1), cursor > 0)}
    ${iconButton("next", "Step forward", show(cursor + 1), cursor < line.length)}
    ${iconButton("last", "Go to the end", () => session.showLatest(), !isLive)}
    ${iconButton("flip", "Flip the board", () => table.set({ orientation: opposite(table.orientation) }))}
    ${
      table.readOnly
        ? nothing
        : html`<hr>
      ${iconButton("undo", "Undo", () => table.undo(), table.canUndo)}
      ${iconButton("redo", "Redo", () => table.redo(), session.canRedo)}
      ${iconButton("draw", "Offer a draw", () => table.offerDraw(), mayEnd)}
      ${iconButton("flag", "Resign", () => table.resign(), mayEnd)}`
    }
  </div>`;
}
