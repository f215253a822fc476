// What lies over the board: questions, the promotion chooser, the result and refusals.

import { html, nothing, type TemplateResult } from "lit";
import type { LegalMove } from "../engine/index.ts";
import { coordinates } from "../state/squares.ts";
import type { Table } from "../state/table.ts";
import { COLORS, verdict } from "../state/words.ts";
import { pieceCard } from "./catalogue.ts";
import type { View } from "./parts.ts";
import { button, figure, iconButton } from "./parts.ts";
import { shortcutsView } from "./shortcuts.ts";
import { afterButtons } from "./status.ts";

function veil(label: string, content: TemplateResult, dismiss: () => void): TemplateResult {
  return html`<div class="veil" @click=${(event: Event) => event.target === event.currentTarget && dismiss()}>
    <div class="popup" role="dialog" aria-label=${label} aria-describedby="gist" tabindex="-1">${content}</div>
  </div>`;
}

export function overlay(table: Table): View {
  const { session, hand, question } = table;
  const { outcome, turn } = session.state;

  if (question) {
    const dismiss = (): void => table.set({ question: undefined });
    const content = html`<p id="gist">${question.text}</p>
      <div class="buttons">${button(question.no, dismiss, "primary")}${button(question.yes, () => table.play(question.action))}</div>`;
    return veil("Question", content, dismiss);
  }
  if (table.showsKeys) {
    const dismiss = (): void => table.set({ showsKeys: false });
    const content = html`<header><h2 id="gist">Keyboard</h2>${iconButton("cross", "Close", dismiss)}</header>${shortcutsView(table)}`;
    return veil("Keyboard", content, dismiss);
  }
  if (hand.grip.kind === "promoting") {
    const card = ({ promotion, action }: LegalMove): View => {
      const entry = session.catalogue.find(({ code }) => code === promotion);
      return entry
        ? pieceCard(entry, turn, () => table.play(action))
        : button(promotion ?? "", () => table.play(action));
    };
    const { moves } = hand.grip;
    const content = html`<h2 id="gist">Promote to</h2><div class="cards promotions">${moves.map(card)}</div>`;
    return veil("Promotion", content, () => hand.back());
  }
  if (outcome && session.isLive && table.showsResult && !table.readOnly && !table.isGuided) {
    const { headline, reason } = verdict(outcome);
    const kings = COLORS.filter((color) => (outcome.winner ?? color) === color).map((color) =>
      figure(color, "K", 52),
    );
    // The banner keeps clear of the king that was mated.
    const [, rank] = coordinates(session.state[turn].king ?? "a1");
    const kingIsLow = rank < session.state.size / 2 === (table.orientation === "white");
    return html`<div class="popup banner ${kingIsLow ? "high" : "low"}" role="dialog" aria-label="Result">
      <span class="likeness">${kings}</span>
      <div><h2>${headline}</h2><p>${reason}</p></div>
      <div class="buttons">
        ${afterButtons(table)}${button("Close", () => table.set({ showsResult: false }))}
      </div>
    </div>`;
  }
  return nothing;
}

export function notice({ notice }: Table): TemplateResult {
  return html`<div class="notice" role="alert">${notice ? html`<p>${notice}</p>` : nothing}</div>`;
}
