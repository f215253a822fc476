// The prompt: whose turn it is, what to do, and the buttons that do it. Where a phase or the game
// has ended, it tells what came of it.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Phase, Played } from "../engine/index.ts";
import { describeAction, phaseName } from "../engine/words.ts";
import { paragraph, perLanguage, t } from "../text/index.ts";
import { alertsOf } from "../view/alerts.ts";
import { countdownOf, promptOf } from "../view/prompt.ts";
import { handoverInWords, storyOf } from "../view/story.ts";
import type { View } from "../view/view.ts";
import { phaseGoal } from "./how-to-play.ts";
import { commentView } from "./moves.ts";
import type { Markup } from "./parts.ts";
import { button, icon, iconButton } from "./parts.ts";
import { turnButtons } from "./turn-buttons.ts";

export function phasesPanel({ cursor: { state, catalogue } }: View): Markup {
  if (state.phases.length < 2) return nothing;
  const step = (phase: Phase): TemplateResult =>
    html`<li aria-current=${phase === state.phase ? "step" : nothing}>${phaseName(phase, catalogue)}</li>`;
  return html`<ol class="phases">${state.phases.map(step)}</ol>`;
}

export function statusPanel(view: View): TemplateResult {
  const { cursor, handover, tellsStory } = view;
  const { headline, task } = handover ? handoverPrompt(view, handover) : promptOf(view);
  const isCard = handover !== undefined || tellsStory;
  // One template for all, so that a screen reader hears the live region change.
  return html`<section class="status ${isCard ? "ending" : ""}" role=${tellsStory ? "dialog" : nothing} aria-label=${tellsStory ? t("status-result") : nothing}>
    <div class="words">
    <div class="corner">
      ${tellsStory ? iconButton("cross", t("button-close"), () => view.set({ showsResult: false })) : html`<span class="countdown">${handover ? "" : countdownOf(cursor.state)}</span>`}
    </div>
    <div role="status">
      <h2>${headline}</h2>
      <p class="task">${task}</p>
      ${tellsStory ? standingView(view) : nothing}
      ${tellsStory ? guard([cursor.state], () => html`<ul class="story">${storyOf(view).map((line) => html`<li>${line}</li>`)}</ul>`) : nothing}
      ${goalView(view)}${commentView(cursor.comment, "aside")}
    </div>
    </div>
    ${handover ? nothing : alertsOf(view).map(({ text, urgent }) => html`<p class="alert ${urgent ? "urgent" : ""}">${icon(urgent ? "warning" : "hint")}${text}</p>`)}
    ${hintView(view)}${thinkingBar(view)}
    <div class="buttons">${view.input.previewed ? confirmButton(view) : turnButtons(view)}</div>
  </section>`;
}

/** The pointer's every move asks for a new render, and these words take a replay of the game. */
const handoverTexts = new WeakMap<Played, () => string>();

function handoverPrompt(view: View, handover: Played): { headline: string; task: string } {
  const words =
    handoverTexts.get(handover) ?? perLanguage(() => paragraph(...handoverInWords(view, handover)));
  handoverTexts.set(handover, words);
  const { game } = view.match.catalogue;
  const id = handover.newPhase === "chess" ? "headline-chess-begins" : "headline-drops-over";
  return { headline: t(id, { game }), task: words() };
}

function standingView({ pageActions }: View): Markup {
  const standing = pageActions.standing?.();
  return standing ? html`<p class="rating">${standing.sentence}</p>` : nothing;
}

function goalView({ briefing: { goal }, cursor }: View): Markup {
  if (!goal || !cursor.isAtEnd) return nothing;
  return html`<p class="goal">${paragraph(...phaseGoal(goal, cursor.catalogue))}</p>`;
}

function hintView(view: View): Markup {
  const { hint } = view.adviser;
  if (typeof hint !== "object") return nothing;
  const words = t("hint-action", { action: describeAction(hint, view.match.catalogue) });
  return html`<p class="alert hint">${icon("hint")}<span>${words}</span>${button(t("hint-play"), () => view.play(hint.action))}</p>`;
}

/** Shows the search's progress, but not what the computer is about to play. */
function thinkingBar({ adviser, players, cursor }: View): Markup {
  const progress = adviser.progress ?? (cursor.isAtEnd ? players.autopilot.progress : undefined);
  if (!progress) return nothing;
  const percent = Math.round(100 * progress.spent);
  return html`<div class="thinking" role="progressbar" aria-label=${t("status-thinking")} aria-valuenow=${percent}>
    <span>${t("status-depth", { depth: progress.advice.depth })}</span><i .style=${`width: ${percent}%`}></i>
  </div>`;
}

/** A second way to confirm a finger's preview, as the same small square is hard to hit twice. */
export function confirmButton(view: View): Markup {
  const { previewed, hovered = "" } = view.input;
  if (!previewed) return nothing;
  return html`<span class="confirm">
    ${button(t("button-play-square", { square: hovered }), () => view.play(previewed), "primary")}
    ${button(t("button-cancel"), () => view.input.back(), "quiet")}
    <small>${t("status-pinch")}</small>
  </span>`;
}
