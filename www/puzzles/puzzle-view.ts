// An open puzzle: its board, and what the coach says beside it.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { isBeforeChess } from "../engine/words.ts";
import { castView, feedbackView, unusualPieces } from "../learn/coach-view.ts";
import { tick } from "../learn/parts.ts";
import { withoutMatch } from "../match/envelope.ts";
import { copyButton } from "../panels/fields.ts";
import {
  button,
  cost,
  figure,
  type IconName,
  icon,
  iconButton,
  type Markup,
} from "../panels/parts.ts";
import { gainOf, ratingDigits } from "../progress/rating.ts";
import { enumerated, paragraph, t } from "../text/index.ts";
import { pass } from "../view/commands.ts";
import { promptOf } from "../view/prompt.ts";
import type { Appearance } from "../view/scene.ts";
import { topicsOf } from "./choose.ts";
import { stillWanted } from "./judge.ts";
import type { PuzzleRun } from "./puzzle-run.ts";
import { changeView, ratingView, storageWarning } from "./rating-view.ts";
import type { RatedAttempt } from "./summary.ts";
import { AGAIN, type Trainer } from "./trainer.ts";
import { isKnownTheme, returnInWords, taskOf, tellingTheme, topicName } from "./words.ts";
import "../panels/table-element.ts";

/** Halfway through these, the table's own prompt tells how to go on. */
const UNFINISHED = ["sites", "placing", "dropping", "promoting"];

/** So many results fit in a row. */
const RECENT = 6;

export function puzzleView(
  trainer: Trainer,
  run: PuzzleRun,
  appearance: Appearance,
): TemplateResult {
  const { view, puzzle, isOver } = run;
  const stage = isOver ? "finished" : run.isAsking ? "asking" : "watching";
  const isBuilding = view.cursor.state.phase === "combine";
  // The palette tells of its pieces itself.
  const cast = (): Markup => (isBuilding ? nothing : castView(view, unusualPieces(view)));
  return html`<gochess-table fills .view=${view} .appearance=${appearance}>
    ${heading(trainer, run)}
    <section class="coach ${isBuilding && !isOver ? "building" : ""}" slot="news" data-puzzle=${puzzle.id} data-stage=${stage} data-result=${run.result ?? ""}>
      ${keyed(isOver, isOver ? endingView(trainer, run) : taskView(trainer, run))}
      ${storageWarning(trainer)}
    </section>
    ${recentView(trainer)}${guard([run], cast)}
  </gochess-table>`;
}

/** The last few results, each of which leads back to its puzzle. */
function recentView(trainer: Trainer): Markup {
  const recent = trainer.summary.history.slice(-RECENT);
  const result = (attempt: RatedAttempt): TemplateResult =>
    html`<button title=${t("puzzle-recent.open")} @click=${() => trainer.open(attempt.puzzle, trainer.topic)}>${changeView(attempt)}</button>`;
  return recent.length > 0
    ? html`<div class="recent" slot="news" role="group" aria-label=${t("puzzle-recent")}>${recent.map(result)}</div>`
    : nothing;
}

/** The open run's attempt, if it is the one that was rated. */
function ratedAttempt({ summary, logged }: Trainer): RatedAttempt | undefined {
  return summary.history.findLast(
    ({ puzzle, at }) => puzzle === logged?.puzzle && at === logged.at,
  );
}

function titleOf({ topic, isDaily, puzzles }: Trainer, { puzzle }: PuzzleRun): string {
  if (puzzle.goal === "better") return t("puzzle-personal");
  if (topic === AGAIN) return t("puzzle-again");
  if (topic && puzzles.some((each) => topicsOf(each).includes(topic))) return topicName(topic);
  return t(isDaily ? "puzzle-daily" : "puzzle-title");
}

function heading(trainer: Trainer, run: PuzzleRun): TemplateResult {
  const isRated = run.puzzle.rating !== undefined && run.result !== "hinted";
  const status = !trainer.isFirstAttempt ? "repeat" : isRated ? "rated" : "unrated";
  return html`<header class="heading" slot="header">
    ${iconButton("previous", t("puzzle-all"), () => trainer.open())}
    <h1 tabindex="-1"><span class="title">${titleOf(trainer, run)}</span><small>${t(`puzzle-status-${status}`)}</small></h1>
    ${ratingView(trainer.summary.rating, ratedAttempt(trainer))}
  </header>`;
}

function taskView(trainer: Trainer, run: PuzzleRun): TemplateResult {
  const { view, feedback, puzzle, side, hints } = run;
  const isUnfinished = UNFINISHED.includes(view.input.selection.kind);
  const text = isUnfinished ? promptOf(view).task : taskOf(run, "text");
  const { state, catalogue } = view.cursor;
  const mayPass = puzzle.goal === "better" && state.canPass;
  const maySkip = run.result !== undefined || !trainer.isFirstAttempt;
  const emblem = catalogue.artOf(isBeforeChess(state) ? "W" : "K");
  return html`<div class="task">${figure(side, emblem, 32)}<h2>${taskOf(run, "task")}</h2></div>
    ${feedback && !isUnfinished ? keyed(feedback, feedbackView(feedback)) : html`<p class="text">${text}</p>`}
    ${puzzle.goal === "army" ? armyView(run) : nothing}
    <div class="buttons">
      ${helpButton("hint", t(hints > 0 ? "learn-show-me" : "learn-hint"), () => run.hint())}
      ${helpButton("flag", t("puzzle-solution"), () => run.showSolution())}
      ${maySkip ? helpButton("last", t("puzzle-skip"), () => trainer.openNext()) : nothing}
      ${mayPass ? button(t("learn-pass"), () => pass(view)) : nothing}
    </div>`;
}

/** Where room is scarce, only its icon shows. */
function helpButton(name: IconName, label: string, onClick: () => void): TemplateResult {
  return html`<button class="button help" title=${label} aria-label=${label} @click=${onClick}>${icon(name)}<span>${label}</span></button>`;
}

/** The pieces to build, each with its cost or, once it stands, a tick. */
function armyView({ puzzle, view, side }: PuzzleRun): TemplateResult {
  const { catalogue, history } = view.match;
  const wanted = stillWanted(
    puzzle,
    history.map(({ played }) => played),
  );
  const item = (code: string, index: number): Markup => {
    const kind = catalogue.find(code);
    if (!kind) return nothing;
    const laterAlike = puzzle.pieces.slice(index + 1).filter((other) => other === code).length;
    const isBuilt = wanted.filter((other) => other === code).length <= laterAlike;
    const done = html`<span class="built" role="img" aria-label=${t("learn-done")}>${tick()}</span>`;
    return html`<li aria-label=${kind.name}>${figure(side, kind, 28)}<span><span class="name">${kind.name}</span>${isBuilt ? done : cost(kind)}</span></li>`;
  };
  return html`<ul class="army">${puzzle.pieces.map(item)}</ul>`;
}

function verdictOf({ ending, result }: PuzzleRun): string {
  return t(ending === "shown" ? "puzzle-ending-shown" : `puzzle-ending-${result}`);
}

/** For screen readers, which do not hear the heading change. */
export function endingInWords(trainer: Trainer, run: PuzzleRun): string {
  const attempt = ratedAttempt(trainer);
  const rating =
    attempt &&
    t("puzzle-spoken-rating", {
      rating: ratingDigits(attempt.after.rating),
      change: gainOf(attempt.before, attempt.after),
    });
  const verdict = t("puzzle-spoken-ending", { verdict: verdictOf(run) });
  return paragraph(verdict, rating, returnInWords(trainer.summary.returns.get(run.puzzle.id)));
}

function endingView(trainer: Trainer, run: PuzzleRun): TemplateResult {
  const { puzzle, view } = run;
  const { cursor } = view;
  const theme = tellingTheme(puzzle);
  const returns = returnInWords(trainer.summary.returns.get(puzzle.id));
  const isLast = trainer.topic === AGAIN && trainer.due.every((id) => id === puzzle.id);
  return html`<div class="task ${run.result}">
      <h2>${verdictOf(run)}</h2>
      ${iconButton("previous", t("control-previous"), () => run.step(-1), cursor.index > 0)}
      ${iconButton("next", t("control-next"), () => run.step(1), !cursor.isAtEnd)}
      ${iconButton("lens", t("analysis-open"), () => trainer.analyse())}
    </div>
    ${button(t(isLast ? "puzzle-all" : "puzzle-next"), () => trainer.openNext(), "primary")}
    ${theme || returns ? html`<p class="text">${theme ? t(`puzzle-theme-${theme}.about`) : ""} ${returns}</p>` : nothing}
    ${puzzle.rating === undefined ? nothing : aboutView(run, puzzle.rating)}`;
}

/** What would have given the solution away, and the puzzle's own address. */
function aboutView({ puzzle }: PuzzleRun, rating: number): TemplateResult {
  const themes = enumerated(...puzzle.themes.filter(isKnownTheme).map(topicName));
  const address = `${withoutMatch(location.href)}#puzzles/${puzzle.id}`;
  return html`<div class="about-puzzle">
    <p class="note">${t("puzzle-about", { rating: ratingDigits(rating), themes })}</p>
    <input class="unseen" readonly tabindex="-1" translate="no" aria-label=${t("puzzle-address")} .value=${address}>
    ${copyButton(t("puzzle-copy"), "quiet")}
  </div>`;
}
