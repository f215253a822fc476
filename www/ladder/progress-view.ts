// The page of progress.

import { html, nothing, type TemplateResult } from "lit";
import { Catalogue } from "../engine/catalogue.ts";
import { aboutLevel } from "../match/opponents.ts";
import { face } from "../panels/face.ts";
import { button, figure, type Markup } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { gainOf, isProvisional, type Rating } from "../progress/rating.ts";
import { puzzleSummary } from "../puzzles/summary.ts";
import { locale, paragraph, t } from "../text/index.ts";
import { heading } from "./parts.ts";
import { approach } from "./play.ts";
import { ratingGraph } from "./rating-graph.ts";
import {
  currentRating,
  type Logged,
  nextRung,
  type Rated,
  ratedResults,
  results,
} from "./results.ts";
import {
  PHASES,
  type PieceRecord,
  phaseTally,
  pieceRecords,
  type Tally,
  tallyOf,
} from "./statistics.ts";
import { ratingInWords } from "./words.ts";

const RECENT_GAMES = 6;
const BEST_PIECES = 6;

export function progressView(host: ScreenHost): TemplateResult {
  const log = results();
  const rated = ratedResults();
  const toLadder = button(t("ladder-title"), () => host.go("ladder"), "quiet");
  return html`<div class="career progress">
    ${heading(host, t("progress-title"), toLadder)}
    ${gameRating(host, rated)}${puzzleRating(host)}
    ${log.length > 0 ? [phasesView(log), resultsView(log, rated), piecesView(log)] : nothing}
    <p class="note">${paragraph(t("rating-not-chess"), t("progress-kept"))}</p>
  </div>`;
}

function box(name: string, title: string, content: unknown): TemplateResult {
  return html`<section class="box ${name}"><h2>${title}</h2>${content}</section>`;
}

function ratingView(
  rating: Rating,
  summary: string,
  history: readonly Pick<Rated, "at" | "before" | "after">[],
): TemplateResult {
  const points = [
    ...history.slice(0, 1).map(({ at, before }) => ({ at, rating: before.rating })),
    ...history.map(({ at, after }) => ({ at, rating: after.rating })),
  ];
  return html`<p class="figure-line"><strong>${ratingInWords(rating)}</strong> <span class="note">${paragraph(summary, isProvisional(rating) && t("progress-provisional"))}</span></p>
    ${ratingGraph(points)}`;
}

function gameRating(host: ScreenHost, rated: readonly Rated[]): TemplateResult {
  const rung = nextRung();
  const play = t("ladder-play", { name: aboutLevel(rung.level).name });
  const summary = t("progress-rated-games", { count: rated.length });
  const content = html`${ratingView(currentRating(), summary, rated)}
    <div class="buttons">${button(play, () => approach(host, rung), "primary")}</div>`;
  return box("games", t("progress-game-rating"), content);
}

function puzzleRating(host: ScreenHost): TemplateResult {
  const { rating, history, solved, tried } = puzzleSummary();
  const content = html`${ratingView(rating, t("progress-puzzles-solved", { solved, tried }), history)}
    <div class="buttons">${button(t("progress-to-puzzles"), () => host.go("puzzles"))}</div>`;
  return box("by-puzzle", t("progress-puzzle-rating"), content);
}

/** The words say all that the bar shows. */
function tallyView(tally: Tally): TemplateResult {
  const part = ([name, count]: [string, number]): Markup =>
    count > 0 ? html`<i class=${name} .style=${`flex: ${count}`}></i>` : nothing;
  return html`<div class="shares">${Object.entries(tally).map(part)}</div>
    <p class="note">${t("progress-tally", { ...tally })}</p>`;
}

function resultsView(log: readonly Logged[], rated: readonly Rated[]): TemplateResult {
  const signed = new Intl.NumberFormat(locale, { signDisplay: "exceptZero" });
  const row = ({ id, at, level, score }: Logged): TemplateResult => {
    const change = rated.find((result) => result.id === id);
    const outcome = ["lost", "drawn", "won"][2 * score];
    const day = new Date(at).toLocaleDateString(locale, { dateStyle: "medium" });
    return html`<li>
      ${face(level)}
      <span class="who">${t(`progress-game-${outcome}`, { name: aboutLevel(level).name })} <span class="note" translate="no">${day}</span></span>
      ${change ? html`<b>${signed.format(gainOf(change.before, change.after))}</b>` : html`<span class="note">${t("rating-unrated")}</span>`}
    </li>`;
  };
  const content = html`<div>${tallyView(tallyOf(log))}</div>
    <ul class="lines">${log.slice(-RECENT_GAMES).reverse().map(row)}</ul>`;
  return box("outcomes", t("progress-results"), content);
}

function phasesView(log: readonly Logged[]): TemplateResult {
  const phase = (name: (typeof PHASES)[number]): TemplateResult =>
    html`<div><p class="who"><b>${t(`progress-phase-${name}`)}</b> <span class="note">${t(`progress-phase-${name}.measure`)}</span></p>${tallyView(phaseTally(log, name))}</div>`;
  return box("by-phase", t("progress-phases"), html`<div>${PHASES.map(phase)}</div>`);
}

function piecesView(log: readonly Logged[]): Markup {
  const catalogue = Catalogue.of();
  const records = pieceRecords(log).filter(({ code }) => catalogue.find(code));
  if (records.length === 0) return nothing;
  const row = ({ code, games, score, captures }: PieceRecord): TemplateResult =>
    html`<li>
      <span class="brings">${figure("black", code, 32)}</span>
      <span class="who">${catalogue.nameOf(code)} <span class="note">${t("progress-piece", { games, captures })}</span></span>
      <b>${score.toLocaleString(locale, { style: "percent" })}</b>
    </li>`;
  const content = html`<p class="note">${t("progress-pieces.about")}</p>
    <ul class="lines">${records.slice(0, BEST_PIECES).map(row)}</ul>`;
  return box("by-piece", t("progress-pieces"), content);
}
