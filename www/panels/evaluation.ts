import { html, nothing } from "lit";
import { scoreText } from "../common/assessment.ts";
import { t } from "../text/index.ts";
import { shareOf } from "../view/adviser.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";

export function evaluationPanel({ adviser, cursor }: View): Markup {
  if (!adviser.evaluating || cursor.state.outcome) return nothing;
  const evaluation = adviser.evaluation ?? { score: 0, mate: null, line: [] };
  const share = shareOf(evaluation);
  const { score, mate, line } = evaluation;
  return html`<div class="evaluation">
    <div class="bar" role="img" aria-label=${t("evaluation-share", { percent: Math.round(share * 100) })}><i .style=${`width: ${share * 100}%`}></i></div>
    <b>${adviser.evaluation ? scoreText(score, mate) : ""}</b><span translate="no" title=${line.join(" ")}>${line.join("  ") || "…"}</span>
  </div>`;
}
