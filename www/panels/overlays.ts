// What lies over the board: questions, the promotion chooser and refusals.

import { html, nothing, type TemplateResult } from "lit";
import type { LegalMove } from "../engine/index.ts";
import { t } from "../text/index.ts";
import type { View } from "../view/view.ts";
import { pieceCard } from "./catalogue.ts";
import type { Markup } from "./parts.ts";
import { button, iconButton } from "./parts.ts";
import { shortcutsView } from "./shortcuts.ts";

function modal(
  label: string,
  content: TemplateResult,
  dismiss: () => void,
  place = "",
): TemplateResult {
  return html`<div class="backdrop ${place}" @click=${(event: Event) => event.target === event.currentTarget && dismiss()}>
    <div class="popup" role="dialog" aria-label=${label} aria-describedby="gist" tabindex="-1">${content}</div>
  </div>`;
}

export function overlay(view: View): Markup {
  const { match, cursor, input, question } = view;
  const { turn } = cursor.state;

  if (question) {
    const dismiss = (): void => view.set({ question: undefined });
    const content = html`<p id="gist">${question.text}</p>
      <div class="buttons">${button(t(question.hanging ? "question-think-again" : "question-keep-playing"), dismiss, "primary")}${question.answers.map(({ label, action }) => button(label, () => view.play(action)))}</div>`;
    if (!question.hanging) return modal(t("question-label"), content, dismiss);
    // The board stays in view, and the question keeps to the other side's edge.
    return modal(t("question-label"), content, dismiss, turn === view.orientation ? "high" : "low");
  }
  if (view.showsKeys) {
    const dismiss = (): void => view.set({ showsKeys: false });
    const content = html`<header><h2 id="gist">${t("keyboard-title")}</h2>${iconButton("cross", t("button-close"), dismiss)}</header>${shortcutsView(view)}`;
    return modal(t("keyboard-title"), content, dismiss);
  }
  if (input.selection.kind === "promoting") {
    const { moves, code } = input.selection;
    const card = ({ promotion, action }: LegalMove): Markup => {
      const entry = match.catalogue.find(promotion ?? code);
      return entry
        ? pieceCard(entry, match.catalogue, turn, () => view.play(action))
        : button(promotion ?? "", () => view.play(action));
    };
    const content = html`<h2 id="gist">${t("promotion-title", { game: match.catalogue.game })}</h2><div class="cards promotions">${moves.map(card)}</div>`;
    return modal(t("promotion-label"), content, () => input.back());
  }
  return nothing;
}

export function notice({ messages: { notice } }: View): TemplateResult {
  return html`<div class="notice" role="alert">${notice ? html`<p class=${notice.isRefusal ? "refused" : ""}>${notice.text}</p>` : nothing}</div>`;
}
