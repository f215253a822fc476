import { html, nothing } from "lit";
import { t, tParts } from "../text/index.ts";
import { playTyped } from "../view/commands.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";

/** A box for actions in notation. It stays out of sight until it has the focus. */
export function typingBox(view: View): Markup {
  if (view.readOnly) return nothing;
  const onKey = (event: KeyboardEvent): void => {
    const box = event.target as HTMLInputElement;
    if (event.key === "Escape") view.set({ focusWanted: "board" });
    else if (event.key === "Enter" && playTyped(view, box.value)) box.value = "";
  };
  const example = (action: string): Markup => html`<code translate="no">${action}</code>`;
  const examples = tParts("typing-examples", {
    drop: example("c3"),
    move: example("c3-c4"),
    build: example("c3+c4=K@c3"),
    pass: example("pass"),
    short: example(t("letters-example")),
  });
  return html`<div class="typing unseen">
    <input aria-label=${t("typing-label")} aria-describedby="examples" placeholder=${t("typing-label")} maxlength="4000"
      autocomplete="off" autocapitalize="off" spellcheck="false" @keydown=${onKey}>
    <p id="examples" class="note">${examples}</p>
  </div>`;
}
