import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { describeAction } from "../engine/words.ts";
import { type Line, sharedLength } from "../match/lines.ts";
import type { Step } from "../match/tree.ts";
import { actionLabel } from "../panels/action-label.ts";
import { reveal } from "../panels/parts.ts";
import type { Cursor } from "../view/cursor.ts";

/** The actions of `line` from `from` on, each of which shows its position. None of them joins the game. */
export function lineView(cursor: Cursor, line: Line, from: number, label: string): TemplateResult {
  const isOnLine = sharedLength(line, cursor.line) === line.length;
  const action = ({ played }: Step, offset: number): TemplateResult => {
    const index = from + offset + 1;
    const isShown = isOnLine && index === cursor.index;
    const show = (): void => cursor.showDraft(line, Math.min(from, cursor.draftAt ?? from), index);
    return html`<button aria-current=${isShown} title=${describeAction(played, cursor.catalogue)}
      ${ref(isShown ? reveal : undefined)} @click=${show}>${actionLabel(played, cursor.catalogue)}</button>`;
  };
  return html`<div class="line" role="group" aria-label=${label}>${line.slice(from).map(action)}</div>`;
}
