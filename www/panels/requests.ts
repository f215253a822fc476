// What waits for the player's answer: an offer, a computer or a plan that has stopped, a deletion.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { opposite } from "../engine/words.ts";
import { messageOf, t } from "../text/index.ts";
import { answerDraw, undo } from "../view/commands.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";
import { button, icon, iconButton, reveal } from "./parts.ts";

/** On a phone the panels may have been scrolled. An embed leaves its page's scrolling alone. */
function bringIntoView(element: Element | undefined): void {
  // A new element joins the table only at the end of the render.
  queueMicrotask(() => {
    const root = element?.getRootNode();
    if (root instanceof ShadowRoot && root.host.hasAttribute("fills")) reveal(element);
  });
}

export function requestsPanel(view: View): Markup {
  const alerts = [failureAlert(view), offerAlert(view), deletionAlert(view), planAlert(view)];
  return alerts.every((alert) => alert === nothing)
    ? nothing
    : html`<div class="requests">${alerts}</div>`;
}

function failureAlert({ players }: View): Markup {
  if (!players.failure) return nothing;
  return html`<p class="alert urgent" role="alert" ${ref(bringIntoView)}>${icon("warning")}<span>${t("request-failure", { why: messageOf(players.failure) })}</span>${button(t("request-try-again"), () => players.start())}</p>`;
}

function offerAlert(view: View): Markup {
  const { drawOffer, game } = view.match;
  if (!drawOffer || game.outcome) return nothing;
  const other = opposite(drawOffer);
  const answer = (accepts: boolean) => (): void => answerDraw(view, other, accepts);
  const answers = view.players.mayAct("screen", other)
    ? html`<span class="buttons">${button(t("request-agree"), answer(true))}${button(t("request-play-on"), answer(false), "quiet")}</span>`
    : nothing;
  return html`<p class="alert offer" role="alert" ${ref(bringIntoView)}>${icon("draw")}<span>${t("request-draw", { side: drawOffer })}</span>${answers}</p>`;
}

function deletionAlert(view: View): Markup {
  if (!view.undoRedo.canRestoreVariation) return nothing;
  return html`<p class="alert" role="status" ${ref(bringIntoView)}>${icon("bin")}<span>${t("request-deleted")}</span>${button(t("request-restore"), () => undo(view))}</p>`;
}

function planAlert({ players, cursor, isPlayable }: View): Markup {
  const { turn, phase } = cursor.state;
  const halted = isPlayable && cursor.isAtEnd && players.halted(turn);
  if (!halted) return nothing;
  const goOn = (): void => players.delegate(turn, { task: halted.plan, phase });
  return html`<p class="alert" role="status" ${ref(bringIntoView)}>${icon("hint")}<span>${halted.stop}</span>
    ${halted.canGoOn ? button(t("request-plan-go-on"), goOn) : nothing}${iconButton("cross", t("request-plan-dismiss"), () => players.delegate(turn, undefined))}</p>`;
}
