// What waits for the player's answer: an offer, a computer or a plan that has stopped, a deletion.

import { html, nothing } from "lit";
import { capitalized } from "../common/text.ts";
import { opposite } from "../engine/words.ts";
import { answerDraw, undo } from "../view/commands.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";
import { button, icon, iconButton } from "./parts.ts";

export function requestsPanel(view: View): Markup {
  const alerts = [failureAlert(view), offerAlert(view), deletionAlert(view), planAlert(view)];
  return alerts.every((alert) => alert === nothing)
    ? nothing
    : html`<div class="requests">${alerts}</div>`;
}

function failureAlert({ players }: View): Markup {
  if (!players.failure) return nothing;
  return html`<p class="alert urgent" role="alert">${icon("warning")}<span>The computer cannot play. ${players.failure.message}</span>${button("Try again", () => players.start())}</p>`;
}

function offerAlert(view: View): Markup {
  const { drawOffer, game } = view.match;
  if (!drawOffer || game.outcome) return nothing;
  const other = opposite(drawOffer);
  const answer = (accepts: boolean) => (): void => answerDraw(view, other, accepts);
  const answers = view.players.mayAct("screen", other)
    ? html`${button("Agree a draw", answer(true))}${button("Play on", answer(false), "quiet")}`
    : nothing;
  return html`<p class="alert offer" role="alert">${icon("draw")}<span>${capitalized(drawOffer)} offers a draw.</span>${answers}</p>`;
}

function deletionAlert(view: View): Markup {
  if (!view.undoRedo.canRestoreVariation) return nothing;
  return html`<p class="alert" role="status">${icon("bin")}<span>The variation is deleted.</span>${button("Restore it", () => undo(view))}</p>`;
}

function planAlert({ players, cursor, isPlayable }: View): Markup {
  const { turn, phase } = cursor.state;
  const halted = isPlayable && cursor.isAtEnd && players.halted(turn);
  if (!halted) return nothing;
  const goOn = (): void => players.delegate(turn, { task: halted.plan, phase });
  return html`<p class="alert" role="status">${icon("hint")}<span>The formation has stopped. ${halted.stop}</span>
    ${halted.canGoOn ? button("Go on", goOn) : nothing}${iconButton("cross", "Put the formation away", () => players.delegate(turn, undefined))}</p>`;
}
