// One mistake: what was played and why it was bad, a second go at it, and the better line.

import { html, nothing, type TemplateResult } from "lit";
import type { Played } from "../engine/index.ts";
import { describeAction } from "../engine/words.ts";
import { problem } from "../panels/fields.ts";
import { button, type Markup } from "../panels/parts.ts";
import { paragraph, t } from "../text/index.ts";
import { chancesFor, type Evaluation } from "./evaluation.ts";
import { firstOf, type Mistake } from "./judgement.ts";
import { lineView } from "./line-view.ts";
import type { EvaluatedLine } from "./reasons/facts.ts";
import type { Retry } from "./retry.ts";
import type { Review } from "./review.ts";
import { reasonsInWords } from "./words.ts";

/** An action, and the chances that it leaves its side. */
function told(id: string, { view }: Review, played: Played, evaluation: Evaluation): string {
  return t(id, {
    action: describeAction(played, view.match.catalogue),
    side: played.color,
    percent: Math.round(chancesFor(played.color, evaluation)),
  });
}

function playedInWords(review: Review, { worse, better }: Mistake): string {
  const played = firstOf(worse);
  return t("review-played", {
    action: describeAction(played, review.view.match.catalogue),
    side: played.color,
    before: Math.round(chancesFor(played.color, better.evaluation)),
    after: Math.round(chancesFor(played.color, worse.evaluation)),
  });
}

function betterInWords(review: Review, { better }: Mistake): string {
  return told("review-better", review, firstOf(better), better.evaluation);
}

function retryInWords(review: Review, { attempt, isJudging, mistake }: Retry): string {
  if (isJudging) return t("review-retry-judging");
  if (!attempt) return t("review-retry-task", { side: firstOf(mistake.worse).color });
  return told(`review-retry-${attempt.verdict}`, review, attempt.played, attempt.evaluation);
}

/** For a screen reader. The lines are left out, so that a step along one is not read out with them all. */
export function mistakeInWords(review: Review, mistake: Mistake): string {
  if (review.retry) return retryInWords(review, review.retry);
  if (review.isAnswered(mistake)) return betterInWords(review, mistake);
  return paragraph(playedInWords(review, mistake), reasonsInWords(mistake));
}

/** `next` leads on to the next mistake, if there is one. */
export function mistakeView(review: Review, mistake: Mistake, next: Markup): TemplateResult {
  const { retry, view } = review;
  const line = (evaluated: EvaluatedLine, label: string): TemplateResult =>
    lineView(view.cursor, review.lineOf(mistake, evaluated), mistake.at, label);
  const showAnswer = button(t("review-show-answer"), () => review.showAnswer(mistake), "quiet");
  const better = html`<div class="better">
    ${retry?.attempt?.verdict === "best" ? nothing : html`<p>${betterInWords(review, mistake)}</p>`}
    ${line(mistake.better, t("review-better-line"))}
  </div>`;

  if (retry) {
    const kept = retry.failure
      ? problem(retry.failure)
      : html`<p class="none">${t("review-kept")}</p>`;
    return html`<div class="retry ${retry.attempt?.verdict ?? ""}">
        <p><b>${retryInWords(review, retry)}</b></p>
        ${retry.isSolved ? kept : html`<p>${reasonsInWords(mistake)}</p>`}
        <div class="buttons">${retry.isSolved ? next : showAnswer}</div>
      </div>
      ${retry.isSolved ? better : nothing}`;
  }
  const isAnswered = review.isAnswered(mistake);
  return html`${isAnswered ? better : nothing}
    <div class="worse">
      <p>${playedInWords(review, mistake)} <b>${reasonsInWords(mistake)}</b></p>
      <div class="buttons">
        ${button(t("review-try-again"), () => review.tryAgain(mistake), isAnswered ? "" : "primary")}
        ${isAnswered ? next : showAnswer}
      </div>
      ${line(mistake.worse, t("review-worse-line"))}
    </div>`;
}
