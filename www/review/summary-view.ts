// What a review opens with: the accuracy in each phase, and the moments that decided the game.

import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../engine/index.ts";
import { COLORS, phaseName } from "../engine/words.ts";
import { actionLabel } from "../panels/action-label.ts";
import type { Markup } from "../panels/parts.ts";
import { figure } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { shortName } from "../view/names.ts";
import { firstOf, type Mistake } from "./judgement.ts";
import type { Review } from "./review.ts";

export function summaryView(review: Review): TemplateResult {
  return html`${accuracyView(review)}${momentsView(review)}`;
}

function accuracyView({ report, view: { match } }: Review): TemplateResult {
  const phases = [...new Set(report.actions.map(({ phase }) => phase))];
  const row = (side: Color): TemplateResult => {
    const cells = phases.map((phase) => {
      const accuracy = report.accuracy(side, phase);
      const text =
        accuracy === undefined ? "–" : t("review-percent", { percent: Math.round(accuracy) });
      return html`<td>${text}</td>`;
    });
    return html`<tr><th scope="row">${figure(side, "W", 14)}${shortName(match, side)}</th>${cells}</tr>`;
  };
  return html`<table class="accuracy">
    <tr><th scope="col">${t("review-accuracy")}</th>${phases.map((phase) => html`<th scope="col">${phaseName(phase, match.catalogue)}</th>`)}</tr>
    ${COLORS.map(row)}
  </table>`;
}

function momentsView({ report, view }: Review): Markup {
  const moments = report.decidingMoments;
  if (moments.length === 0)
    return report.isDone ? html`<p class="none">${t("review-no-moments")}</p>` : nothing;
  const item = (mistake: Mistake): TemplateResult =>
    html`<li><button @click=${() => view.cursor.showInGame(mistake.at)}>
      <span class="action">${actionLabel(firstOf(mistake.worse), view.match.catalogue)}</span>
      <b>${t("review-cost", { percent: Math.round(mistake.loss) })}</b>
      <span class="why">${mistake.reasons[0]?.text}</span>
    </button></li>`;
  return html`<h4>${t(view.match.game.outcome ? "review-deciding" : "review-gravest")}</h4>
    <ol class="moments">${moments.map(item)}</ol>`;
}
