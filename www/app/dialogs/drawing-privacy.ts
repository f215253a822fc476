// Where the drawings of a position go, and the player's say in that.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Match } from "../../match/match.ts";
import { hasRemotePlayer } from "../../match/seats.ts";
import { button } from "../../panels/parts.ts";
import type { DrawingEditor } from "../drawing-editor.ts";

export function privacyView(editor: DrawingEditor, { seats }: Match): TemplateResult {
  const sketched = html`<p class="note">What you drew on the game’s board is private: it is only in the pictures that you make here.</p>
    <div class="buttons">${button("Keep it with the game", () => editor.keepPrivate())}</div>`;
  const choice = html`<label class="switch"><span>Send what I draw here to my opponent, in my links</span>
    <input type="checkbox" role="switch" .checked=${live(editor.isShared)} @change=${() => editor.share(!editor.isShared)}></label>`;
  const note = html`<p class="note">What you draw here stays with this position, in the game’s link and its record.</p>`;
  return html`${hasRemotePlayer(seats) ? choice : note}${editor.hasPrivate ? sketched : nothing}`;
}
