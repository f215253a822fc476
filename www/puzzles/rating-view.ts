import { html, nothing, type TemplateResult } from "lit";
import { icon, type Markup } from "../panels/parts.ts";
import { isProvisional, type Rating } from "../progress/rating.ts";
import { t } from "../text/index.ts";
import type { RatedAttempt } from "./summary.ts";
import type { Trainer } from "./trainer.ts";

/** A rating is written without a mark between its thousands. */
export const digitsOf = ({ rating }: Pick<Rating, "rating">): string => String(Math.round(rating));

/** The difference of the two numbers as they are shown. */
export function changeOf({ before, after }: RatedAttempt): number {
  return Math.round(after.rating) - Math.round(before.rating);
}

export function changeView(attempt: RatedAttempt): TemplateResult {
  const sign = attempt.score > 0 ? "up" : "down";
  const points = Math.abs(changeOf(attempt));
  return html`<span class="change ${sign}">${t(`puzzle-change-${sign}`, { points })}</span>`;
}

export function ratingView(rating: Rating, attempt?: RatedAttempt): TemplateResult {
  const id = isProvisional(rating) ? "puzzle-rating-provisional" : "puzzle-rating-settled";
  return html`<p class="rating">
    <small>${t("puzzle-rating")}</small>
    <span><b>${t(id, { rating: digitsOf(rating) })}</b> ${attempt ? changeView(attempt) : nothing}</span>
  </p>`;
}

export function storageWarning({ failure }: Trainer): Markup {
  return failure
    ? html`<p class="alert">${icon("warning")}<span>${t("learn-unsaved", { reason: failure })}</span></p>`
    : nothing;
}
