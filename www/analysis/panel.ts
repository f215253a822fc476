import { html, nothing, type TemplateResult } from "lit";
import { BRUSH_COLORS } from "../board/shapes.ts";
import { withoutMatch } from "../match/envelope.ts";
import { copyButton, problem } from "../panels/fields.ts";
import { armyView } from "../panels/forecast.ts";
import { iconButton, type Markup } from "../panels/parts.ts";
import { analysisRoute } from "../panels/screen.ts";
import { chancesFor } from "../review/evaluation.ts";
import { lineView } from "../review/line-view.ts";
import { evaluationInWords } from "../review/words.ts";
import { locale, t } from "../text/index.ts";
import { type Analysis, BRUSHES } from "./analysis.ts";
import { type Candidate, mateText } from "./candidates.ts";

export function analysisPanel(analysis: Analysis, close?: () => void): TemplateResult {
  const { view, candidates, status } = analysis;
  const { state, shown } = view.cursor;
  const evaluation = candidates[0]?.evaluation;
  const percent = Math.round(analysis.chances);
  const address = `${withoutMatch(location.href)}#${analysisRoute(shown.link())}`;
  const isPaused = status === "paused";
  const toggle = (): void => (isPaused ? analysis.resume() : analysis.pause());

  return html`<section class="panel analysis" slot="news" aria-label=${t("analysis-title")}>
    <header>
      <h3>${t("analysis-title")}</h3>
      <span>${evaluation ? evaluationInWords(evaluation) : ""}</span>
      ${iconButton(isPaused ? "play" : "pause", t(isPaused ? "analysis-resume" : "analysis-pause"), toggle)}
      ${close ? iconButton("cross", t("analysis-close"), close) : nothing}
    </header>
    <div class="chances-bar" role="img" aria-label=${t("analysis-share", { percent })}><i .style=${`width: ${percent}%`}></i></div>
    ${problem(analysis.failure)}
    <ol class="candidates" aria-label=${t("analysis-candidates", { side: state.turn })}>
      ${candidates.map((candidate, index) => candidateView(analysis, candidate, index))}
    </ol>
    ${stonesView(analysis)}
    <footer><span>${statusInWords(analysis)}</span>${copyButton(t("analysis-copy"), "quiet", address)}</footer>
  </section>`;
}

function candidateView(
  { view: { cursor } }: Analysis,
  candidate: Candidate,
  index: number,
): TemplateResult {
  const { evaluation, steps } = candidate;
  const side = cursor.state.turn;
  const percent = Math.round(chancesFor(side, evaluation));
  const codes = evaluation.armies?.[side].army;
  return html`<li>
    <b .style=${`--brush: ${BRUSH_COLORS[BRUSHES[index] ?? "blue"]}`}>${mateText(evaluation, side) ?? t("review-percent", { percent })}</b>
    ${lineView(cursor, [...cursor.path, ...steps], cursor.index, t("analysis-line", { number: index + 1 }))}
    ${codes && index === 0 ? armyView({ side, codes }, cursor.catalogue) : nothing}
  </li>`;
}

function stonesView({ forecast, view }: Analysis): Markup {
  if (view.cursor.state.phase !== "drop") return nothing;
  const text = forecast
    ? t("analysis-stones", {
        white: Math.round(forecast.atoms.white),
        black: Math.round(forecast.atoms.black),
      })
    : "…";
  return html`<p class="none">${text}</p>`;
}

function statusInWords({ status, nodes }: Analysis): string {
  const count = new Intl.NumberFormat(locale, { notation: "compact" }).format(nodes);
  return t(`analysis-${status}`, { count });
}
