// White's chances through the game, from the bottom up, on a plot of 100 by 100.

import { html, svg, type TemplateResult } from "lit";
import { phaseName } from "../engine/words.ts";
import { t } from "../text/index.ts";
import type { Review } from "./review.ts";
import { evaluationInWords } from "./words.ts";

export function graphView({ report, view }: Review, place: number): TemplateResult {
  const { actions, evaluations, mistakes, decidingMoments, curve } = report;
  const across = (at: number): number => (100 * at) / Math.max(1, actions.length);
  const down = (at: number): number => 100 - (curve[at] ?? 50);
  const points = curve.map((_, at) => `${across(at).toFixed(2)},${down(at).toFixed(1)}`);
  const reached = across(Math.max(0, curve.length - 1));
  const starts = actions.flatMap(({ phase }, at) =>
    phase === actions[at - 1]?.phase ? [] : { phase, at },
  );
  const borders = starts.slice(1).map(({ at }) => `M${across(at)} 0V100`);
  const here = evaluations[place];
  const moment = here
    ? t("review-after-evaluated", { count: place, evaluation: evaluationInWords(here) })
    : t("review-after", { count: place });
  const seek = (event: Event): void =>
    view.cursor.showInGame((event.target as HTMLInputElement).valueAsNumber);
  const dots = mistakes.map((mistake) => {
    const top = Math.min(92, Math.max(8, down(mistake.at)));
    const look = decidingMoments.includes(mistake) ? "deciding" : "";
    return html`<i class=${look} .style=${`left: ${across(mistake.at)}%; top: ${top}%`}></i>`;
  });
  const names = starts.map(({ phase, at }, index) => {
    const width = across((starts[index + 1]?.at ?? actions.length) - at);
    return html`<span .style=${`width: ${width}%`}>${phaseName(phase, view.match.catalogue)}</span>`;
  });

  return html`<div class="graph">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${svg`
      <rect class="black" width=${reached} height="100" />
      <polygon class="white" points="0,100 ${points.join(" ")} ${reached},100" />
      <path class="rule" d="M0 50H100${borders.join("")}" />
      <path class="here" d="M${across(place)} 0V100" />`}
    </svg>
    ${dots}
    <input type="range" aria-label=${t("review-moment")} min="0" max=${actions.length} .value=${String(place)} @input=${seek}
      aria-valuetext=${moment}>
  </div>
  <div class="phase-names" aria-hidden="true">${names}</div>`;
}
