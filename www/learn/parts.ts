import { html, nothing, svg, type TemplateResult } from "lit";
import type { Markup } from "../panels/parts.ts";
import { icon } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { progressFailure } from "./progress.ts";

export function tick(): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d="M4.8 12.8L9.4 17.6L19.2 6.6" />`}</svg>`;
}

/** One segment for each part, filled where that is done. */
export function meter(label: string, parts: readonly boolean[]): TemplateResult {
  return html`<span class="meter" role="img" aria-label=${label}>${parts.map((isDone) => html`<i class=${isDone ? "done" : ""}></i>`)}</span>`;
}

export function storageWarning(): Markup {
  const failure = progressFailure();
  return failure
    ? html`<p class="alert">${icon("warning")}<span>${t("learn-unsaved", { reason: failure })}</span></p>`
    : nothing;
}
