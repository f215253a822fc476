import { html, nothing, type TemplateResult } from "lit";
import { icon, type Markup } from "../panels/parts.ts";
import { gainOf, isProvisional, type Rating, ratingDigits } from "../progress/rating.ts";
import { t } from "../text/index.ts";
import type { RatedAttempt } from "./summary.ts";
import type { Trainer } from "./trainer.ts";

export function changeView(attempt: RatedAttempt): TemplateResult {
  const sign = attempt.score > 0 ? "up" : "down";
  const points = Math.abs(gainOf(attempt.before, attempt.after));
  return html`<span class="change ${sign}">${t(`puzzle-change-${sign}`, { points })}</span>`;
}

export function ratingView(rating: Rating, attempt?: RatedAttempt): TemplateResult {
  const id = isProvisional(rating) ? "puzzle-rating-provisional" : "puzzle-rating-settled";
  return html`<p class="rating">
    <small>${t("puzzle-rating")}</small>
    <span><b>${t(id, { rating: ratingDigits(rating.rating) })}</b> ${attempt ? changeView(attempt) : nothing}</span>
  </p>`;
}

export function storageWarning({ failure }: Trainer): Markup {
  return failure
    ? html`<p class="alert">${icon("warning")}<span>${t("learn-unsaved", { reason: failure })}</span></p>`
    : nothing;
}
