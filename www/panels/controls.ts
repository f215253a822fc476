import { html, nothing, type TemplateResult } from "lit";
import { opposite } from "../engine/words.ts";
import { t } from "../text/index.ts";
import { offerDraw, redo, resign, undo } from "../view/commands.ts";
import type { Cursor } from "../view/cursor.ts";
import type { View } from "../view/view.ts";
import { icon, iconButton, type Markup } from "./parts.ts";

export function stepButtons(cursor: Cursor, flip: () => void): TemplateResult {
  const { index, line, isAtEnd } = cursor;
  const show = (wanted: number) => (): void => cursor.show(wanted);
  return html`${iconButton("first", t("control-first"), show(0), index > 0)}
    ${iconButton("previous", t("control-previous"), show(index - 1), index > 0)}
    ${iconButton("next", t("control-next"), show(index + 1), index < line.length)}
    ${iconButton("last", t("control-last"), () => cursor.showLatest(), !isAtEnd)}
    ${iconButton("flip", t("control-flip"), flip)}`;
}

export function controlsPanel(view: View): TemplateResult {
  const { cursor, match, showsSheet, ownSide } = view;
  return html`<div class="controls">
    <button class="tool opener" title=${t("area-lists")} aria-label=${t("area-lists")} aria-pressed=${showsSheet}
      @click=${() => view.toggleLists()}>${icon("list")}</button>
    ${stepButtons(cursor, () => view.set({ orientation: opposite(view.orientation) }))}
    ${
      view.readOnly
        ? nothing
        : html`<hr>
      ${iconButton("undo", t("control-undo"), () => undo(view), view.undoRedo.canUndo)}
      ${iconButton("redo", t("control-redo"), () => redo(view), view.undoRedo.canRedo)}
      ${pauseButton(view)}
      ${iconButton("draw", t("control-draw"), () => offerDraw(view), ownSide !== undefined && !match.drawOffer)}
      ${iconButton("flag", t("control-resign"), () => resign(view), ownSide !== undefined)}`
    }
  </div>`;
}

function pauseButton({ players, match }: View): Markup {
  if (!players.keepsTime || match.game.outcome) return nothing;
  return players.isPaused
    ? iconButton("play", t("button-resume"), () => players.setPaused(false))
    : iconButton("pause", t("button-pause"), () => players.setPaused(true));
}
