import { html, nothing, svg, type TemplateResult } from "lit";
import { capitalized, counted } from "../common/text.ts";
import { deed, PHASE_NAMES } from "../engine/words.ts";
import { sharedLength } from "../match/lines.ts";
import { problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, iconButton } from "../panels/parts.ts";
import type { Evaluation } from "../view/adviser.ts";
import { shareOf } from "../view/adviser.ts";
import type { Review, TurningPoint } from "./review.ts";

export function reviewPanel(review: Review, close: () => void): TemplateResult {
  const { view, turningPoints, current, evaluations, history } = review;
  const { cursor } = view;
  const place = Math.min(cursor.index, sharedLength(cursor.line, history));
  const step = (name: "previous" | "next", point: TurningPoint | undefined): TemplateResult =>
    iconButton(
      name,
      `${capitalized(name)} turning point`,
      () => point && cursor.showInGame(point.at),
      !!point,
    );
  const summary = current
    ? `Turning point ${turningPoints.indexOf(current) + 1} of ${turningPoints.length}`
    : review.isDone
      ? counted(turningPoints.length, "turning point")
      : "";

  return html`<section class="panel review" slot="news" aria-label="Review">
    <header>
      <h3>Review</h3>
      ${
        review.isDone || review.failure || current
          ? html`<span>${summary}</span>`
          : html`<progress aria-label="Positions reviewed" max=${history.length + 1} value=${evaluations.length}></progress>`
      }
      ${step(
        "previous",
        turningPoints.findLast(({ at }) => at < cursor.index && at <= place),
      )}
      ${step("next", turningPoints.find(({ at }) => at > place) ?? (current ? undefined : turningPoints[0]))}
      ${iconButton("cross", "Close the review", close)}
    </header>
    ${graph(review, place)}${problem(review.failure)}
    <div aria-live="polite">${current ? verdictView(review, current) : nothing}</div>
  </section>`;
}

function inWords(evaluation: Evaluation): string {
  const { score, mate } = evaluation;
  const leader = score > 0 ? "White" : "Black";
  if (mate !== null) return mate === 0 ? `${leader} wins` : `${leader} wins in ${Math.abs(mate)}`;
  const pawns = (Math.abs(score) / 100).toFixed(1);
  return pawns === "0.0" ? "level" : `${leader} +${pawns}`;
}

function verdictView({ view }: Review, { played, better, actual, possible }: TurningPoint): Markup {
  return html`<p class="worse">${capitalized(played.color)} ${deed(played, view.match.catalogue)} (${inWords(actual)}).</p>
    <p class="better"><span>Better to have ${deed(better, view.match.catalogue)} (${inWords(possible)}).</span>${button("Try it", () => view.play(better.action))}</p>`;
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
    <input type="range" aria-label="Moment of the game" min="0" max=${history.length} .value=${String(place)} @input=${seek}
      aria-valuetext="After ${counted(place, "action")}${here ? `: ${inWords(here)}` : ""}">
  </div>
  <div class="phase-names" aria-hidden="true">${starts.map(
    ({ phase, at }, index) =>
      html`<span .style=${`width: ${across((starts[index + 1]?.at ?? history.length) - at)}%`}>${PHASE_NAMES[phase]}</span>`,
  )}</div>`;
}
