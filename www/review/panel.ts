import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { sharedLength } from "../match/lines.ts";
import { problem } from "../panels/fields.ts";
import { button, iconButton, type Markup, reveal } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { graphView } from "./graph.ts";
import type { Mistake } from "./judgement.ts";
import { mistakeInWords, mistakeView } from "./mistake-view.ts";
import type { Review } from "./review.ts";
import { summaryView } from "./summary-view.ts";

interface ReviewActions {
  close(): void;
  analyse(): void;
}

export function reviewPanel(review: Review, { close, analyse }: ReviewActions): TemplateResult {
  const { view, current, history, report } = review;
  const { mistakes } = report;
  const { cursor } = view;
  const place = Math.min(
    cursor.draftAt ?? cursor.index,
    sharedLength(cursor.line, history),
    report.actions.length,
  );
  const earlier = mistakes.findLast(
    ({ at }) => at < (cursor.draftAt ?? cursor.index) && at <= place,
  );
  const later = mistakes.find(({ at }) => at > place) ?? (current ? undefined : mistakes[0]);
  const visit = (mistake: Mistake | undefined) => (): void =>
    mistake ? cursor.showInGame(mistake.at) : cursor.showLatest();
  const next = button(t(later ? "review-go-on" : "review-summary"), visit(later), "primary");
  // A small screen has to scroll to whatever is new.
  const stage = [
    current?.at,
    current && review.isAnswered(current),
    review.retry?.attempt?.played.action,
    !review.retry,
  ].join();
  const body = current
    ? keyed(
        stage,
        html`<div class="mistake" ${ref(revealStart)}>${mistakeView(review, current, next)}</div>`,
      )
    : summaryView(review);

  return html`<section class="panel review" slot="news" aria-label=${t("review-title")}>
    <header>
      <h3 class=${current ? "unseen" : ""}>${t("review-title")}</h3>
      ${current ? iconButton("list", t("review-summary"), visit(undefined)) : nothing}
      ${standingView(review)}
      ${iconButton("previous", t("review-previous"), visit(earlier), earlier !== undefined)}
      ${iconButton("next", t("review-next"), visit(later), later !== undefined)}
      ${iconButton("lens", t("analysis-open"), analyse)}
      ${iconButton("cross", t("review-close"), close)}
    </header>
    ${review.retry ? nothing : graphView(review, place)}${problem(review.failure)}
    <p class="unseen" aria-live="polite">${current ? mistakeInWords(review, current) : ""}</p>
    ${body}
  </section>`;
}

/** The graph must stay under a finger that is dragging along it. */
function revealStart(element: Element | undefined): void {
  const isDragging = (): boolean =>
    Boolean(element?.parentElement?.querySelector(".graph :active"));
  queueMicrotask(() => isDragging() || reveal(element?.firstElementChild ?? undefined));
}

/** Which mistake is on show, how many there are, or how far the review has got. */
function standingView({ current, report, failure }: Review): Markup {
  const count = report.mistakes.length;
  if (current)
    return html`<span>${t("review-mistake", { number: report.mistakes.indexOf(current) + 1, count })}</span>`;
  if (report.isDone) return html`<span>${t("review-mistakes", { count })}</span>`;
  if (failure) return html`<span></span>`;
  return html`<progress aria-label=${t("review-progress")} max=${report.actions.length + 1} value=${report.evaluations.length}></progress>`;
}
