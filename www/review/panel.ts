import { html, nothing, svg, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { createRef, ref } from "lit/directives/ref.js";
import { describeAction, phaseName } from "../engine/words.ts";
import { sharedLength } from "../match/lines.ts";
import type { Step } from "../match/tree.ts";
import { actionLabel } from "../panels/action-label.ts";
import { problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { iconButton } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import type { Evaluation } from "../view/adviser.ts";
import { shareOf } from "../view/adviser.ts";
import type { Branch, Review, TurningPoint } from "./review.ts";

/** The text about the worse action, which a small screen has to scroll to. */
const fault = createRef();

export function reviewPanel(review: Review, close: () => void): TemplateResult {
  const { view, turningPoints, current, evaluations, history } = review;
  const { cursor } = view;
  const place = cursor.draftAt ?? Math.min(cursor.index, sharedLength(cursor.line, history));
  const visit = ({ at }: TurningPoint): void => {
    cursor.showInGame(at);
    requestAnimationFrame(() => reveal(fault.value));
  };
  const step = (name: "previous" | "next", point: TurningPoint | undefined): TemplateResult =>
    iconButton(name, t(`review-${name}`), () => point && visit(point), !!point);
  const summary = summaryOf(review);

  return html`<section class="panel review" slot="news" aria-label=${t("review-title")}>
    <header>
      <h3 class=${current ? "unseen" : ""}>${t("review-title")}</h3>
      ${
        summary || review.failure
          ? html`<span>${summary}</span>`
          : html`<progress aria-label=${t("review-progress")} max=${history.length + 1} value=${evaluations.length}></progress>`
      }
      ${step(
        "previous",
        turningPoints.findLast(({ at }) => at < (cursor.draftAt ?? cursor.index) && at <= place),
      )}
      ${step("next", turningPoints.find(({ at }) => at > place) ?? (current ? undefined : turningPoints[0]))}
      ${iconButton("cross", t("review-close"), close)}
    </header>
    ${graph(review, place)}${problem(review.failure)}
    <p class="unseen" aria-live="polite">${current ? verdictInWords(review, current) : ""}</p>
    ${current ? keyed(current, verdictView(review, current)) : nothing}
  </section>`;
}

function summaryOf({ current, turningPoints, isDone }: Review): string {
  const index = current ? turningPoints.indexOf(current) : -1;
  const count = turningPoints.length;
  if (index >= 0) return t("review-turning-point", { number: index + 1, count });
  return isDone ? t("review-turning-points", { count }) : "";
}

function inWords({ score, mate }: Evaluation): string {
  const side = score > 0 ? "white" : "black";
  if (mate === 0) return t("review-won", { side });
  if (mate !== null) return t("review-wins-in", { side, turns: Math.abs(mate) });
  const pawns = Math.round(Math.abs(score) / 10) / 10;
  return pawns === 0 ? t("review-level") : t("review-ahead", { side, pawns });
}

function sentences(
  { view }: Review,
  { worse, better, reasons }: TurningPoint,
): [string, string, string] {
  const told = (id: string, { played, evaluation }: Branch): string =>
    t(id, {
      action: describeAction(played, view.match.catalogue),
      evaluation: inWords(evaluation),
    });
  return [
    told("review-played", worse),
    reasons.map(({ text }) => text).join(" "),
    told("review-better", better),
  ];
}

/** The lines are left out, so that a step along one is not read out with them all. */
function verdictInWords(review: Review, point: TurningPoint): string {
  return sentences(review, point).join(" ");
}

function verdictView(review: Review, point: TurningPoint): Markup {
  const [what, why, advice] = sentences(review, point);
  return html`<div class="worse" ${ref(fault)}>
      <p>${what} <b>${why}</b></p>${lineView(review, point.at, point.worse, t("review-worse-line"))}
    </div>
    <div class="better">
      <p>${advice}</p>${lineView(review, point.at, point.better, t("review-better-line"))}
    </div>`;
}

/** A row of actions, each of which shows its position. None of them joins the game. */
function lineView(
  { view: { cursor } }: Review,
  at: number,
  { line }: Branch,
  label: string,
): Markup {
  const action = (step: Step, offset: number): Markup => {
    const isShown = step === cursor.line[cursor.index - 1];
    return html`<button aria-current=${isShown} title="${describeAction(step.played, cursor.catalogue)}"
      ${ref(isShown ? reveal : undefined)} @click=${() => cursor.showDraft(line, at, at + offset + 1)}>${actionLabel(step.played, cursor.catalogue)}</button>`;
  };
  return html`<div class="line" role="group" aria-label=${label}>${line.slice(at).map(action)}</div>`;
}

/** Scrolls to an element, once it has been laid out. */
function reveal(element: Element | undefined): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}

/** White's share of the evaluation, from the bottom up, on a plot of 100 by 100. */
function graph(review: Review, place: number): TemplateResult {
  const { history, evaluations, view } = review;
  const across = (at: number): number => (100 * at) / history.length;
  const down = (at: number): number => {
    const evaluation = evaluations[at];
    return evaluation ? 100 * (1 - shareOf(evaluation)) : 50;
  };
  const points = evaluations.map((_, at) => `${across(at).toFixed(2)},${down(at).toFixed(1)}`);
  const reached = across(Math.max(0, evaluations.length - 1));
  const starts = history.flatMap(({ phase }, at) =>
    phase === history[at - 1]?.phase ? [] : { phase, at },
  );
  const here = evaluations[place];
  const moment = here
    ? t("review-after-evaluated", { count: place, evaluation: inWords(here) })
    : t("review-after", { count: place });
  const seek = (event: Event): void =>
    view.cursor.showInGame((event.target as HTMLInputElement).valueAsNumber);

  return html`<div class="graph">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${svg`
      <rect class="black" width=${reached} height="100" />
      <polygon class="white" points="0,100 ${points.join(" ")} ${reached},100" />
      <path class="rule" d="M0 50H100${starts
        .slice(1)
        .map(({ at }) => `M${across(at)} 0V100`)
        .join("")}" />
      <path class="here" d="M${across(place)} 0V100" />`}
    </svg>
    ${review.turningPoints.map(({ at }) => html`<i .style=${`left: ${across(at)}%; top: ${Math.min(92, Math.max(8, down(at)))}%`}></i>`)}
    <input type="range" aria-label=${t("review-moment")} min="0" max=${history.length} .value=${String(place)} @input=${seek}
      aria-valuetext=${moment}>
  </div>
  <div class="phase-names" aria-hidden="true">${starts.map(
    ({ phase, at }, index) =>
      html`<span .style=${`width: ${across((starts[index + 1]?.at ?? history.length) - at)}%`}>${phaseName(phase, view.match.catalogue)}</span>`,
  )}</div>`;
}
