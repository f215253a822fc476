// What lies over the board: questions, the promotion chooser, the result and refusals.

import { html, nothing, type TemplateResult } from "lit";
import { coordinates } from "../board/squares.ts";
import type { LegalMove } from "../engine/index.ts";
import { COLORS, verdict } from "../engine/words.ts";
import type { View } from "../view/view.ts";
import { pieceCard } from "./catalogue.ts";
import type { Markup } from "./parts.ts";
import { button, figure, iconButton } from "./parts.ts";
import { shortcutsView } from "./shortcuts.ts";
import { afterButtons } from "./turn-buttons.ts";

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
  const { outcome, turn } = cursor.state;

  if (question) {
    const dismiss = (): void => view.set({ question: undefined });
    const content = html`<p id="gist">${match.catalogue.worded(question.text)}</p>
      <div class="buttons">${button(question.hanging ? "Think again" : "Keep playing", dismiss, "primary")}${question.answers.map(({ label, action }) => button(match.catalogue.worded(label), () => view.play(action)))}</div>`;
    if (!question.hanging) return modal("Question", content, dismiss);
    // The board stays in view, and the question keeps to the other side's edge.
    return modal("Question", content, dismiss, turn === view.orientation ? "high" : "low");
  }
  if (view.showsKeys) {
    const dismiss = (): void => view.set({ showsKeys: false });
    const content = html`<header><h2 id="gist">Keyboard</h2>${iconButton("cross", "Close", dismiss)}</header>${shortcutsView(view)}`;
    return modal("Keyboard", content, dismiss);
  }
  if (input.selection.kind === "promoting") {
    const { moves, code } = input.selection;
    const card = ({ promotion, action }: LegalMove): Markup => {
      const entry = match.catalogue.find(promotion ?? code);
      return entry
        ? pieceCard(entry, match.catalogue, turn, () => view.play(action))
        : button(promotion ?? "", () => view.play(action));
    };
    const content = html`<h2 id="gist">${match.catalogue.isShogi ? "Promote?" : "Promote to"}</h2><div class="cards promotions">${moves.map(card)}</div>`;
    return modal("Promotion", content, () => input.back());
  }
  if (outcome && cursor.isAtEnd && view.showsResult && !view.readOnly && !view.isGuided) {
    const { headline, reason } = verdict(outcome);
    const kings = COLORS.filter((color) => (outcome.winner ?? color) === color).map((color) =>
      figure(color, match.catalogue.artOf("K"), 52),
    );
    // The banner keeps clear of the king that was mated.
    const [, rank] = coordinates(cursor.state[turn].king ?? "a1");
    const isInWhitesHalf = rank < cursor.state.size / 2;
    const kingIsLow = view.orientation === "white" ? isInWhitesHalf : !isInWhitesHalf;
    return html`<div class="popup banner ${kingIsLow ? "high" : "low"}" role="dialog" aria-label="Result">
      <span class="piece-art">${kings}</span>
      <div><h2>${headline}</h2><p>${reason}</p></div>
      <div class="buttons">
        ${afterButtons(view)}${button("Close", () => view.set({ showsResult: false }))}
      </div>
    </div>`;
  }
  return nothing;
}

export function notice({ messages: { notice } }: View): TemplateResult {
  return html`<div class="notice" role="alert">${notice ? html`<p class=${notice.isRefusal ? "refused" : ""}>${notice.text}</p>` : nothing}</div>`;
}
