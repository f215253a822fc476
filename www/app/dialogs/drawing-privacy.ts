// Where the drawings of a position go, and the player's say in that.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Match } from "../../match/match.ts";
import { hasRemotePlayer } from "../../match/seats.ts";
import { button } from "../../panels/parts.ts";
import { t } from "../../text/index.ts";
import type { DrawingEditor } from "../drawing-editor.ts";

export function privacyView(editor: DrawingEditor, { seats }: Match): TemplateResult {
  const sketched = html`<p class="note">${t("picture-private")}</p>
    <div class="buttons">${button(t("picture-keep-private"), () => editor.keepPrivate())}</div>`;
  const choice = html`<label class="switch"><span>${t("picture-send")}</span>
    <input type="checkbox" role="switch" .checked=${live(editor.isShared)} @change=${() => editor.share(!editor.isShared)}></label>`;
  const note = html`<p class="note">${t("picture-kept")}</p>`;
  return html`${hasRemotePlayer(seats) ? choice : note}${editor.hasPrivate ? sketched : nothing}`;
}
