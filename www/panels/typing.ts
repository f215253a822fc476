import { html, nothing } from "lit";
import { playTyped } from "../view/commands.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";

/** A box for actions in notation. It stays out of sight until it has the focus. */
export function typingBox(view: View): Markup {
  if (view.readOnly) return nothing;
  const onKey = (event: KeyboardEvent): void => {
    const box = event.target as HTMLInputElement;
    if (event.key === "Escape") view.set({ focusWanted: "board" });
    else if (event.key === "Enter" && !event.isComposing && playTyped(view, box.value))
      box.value = "";
  };
  return html`<div class="typing unseen">
    <input aria-label="Type an action" aria-describedby="examples" placeholder="Type an action" maxlength="4000"
      autocomplete="off" autocapitalize="off" spellcheck="false" @keydown=${onKey}>
    <p id="examples" class="note"><code>c3</code> drops, <code>c3-c4</code> moves, <code>c3+c4=K@c3</code> combines, <code>pass</code> passes. Chess takes <code>Nf3</code> too.</p>
  </div>`;
}
