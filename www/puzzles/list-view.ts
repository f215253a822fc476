// The way in: the player's rating, today's puzzles, and the themes and pieces to choose from.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import "../board/board-element.ts";
import { attempt } from "../common/attempt.ts";
import { Catalogue } from "../engine/catalogue.ts";
import { tick } from "../learn/parts.ts";
import { button, figure, icon, iconButton, type Markup } from "../panels/parts.ts";
import { locale, paragraph, t } from "../text/index.ts";
import { stillOf } from "../view/still.ts";
import { topicOfPiece, topicsOf } from "./choose.ts";
import { today } from "./days.ts";
import { personalPuzzles } from "./personal.ts";
import { gameOf, type Puzzle, type SetPuzzle } from "./puzzle.ts";
import { ratingView, storageWarning } from "./rating-view.ts";
import { AGAIN, DAILY, type Trainer } from "./trainer.ts";
import { catalogueWith, returnInWords, topicName } from "./words.ts";

/** Under each heading, the themes in their order. */
const SECTIONS = {
  drops: ["drops", "capture", "ladder", "double-atari", "save", "cut", "largest-point"],
  building: ["building", "army", "deny"],
  mates: ["mate", "mate-in-1", "mate-in-2", "mate-in-3"],
  tactics: [
    "chess",
    "shogi",
    "material",
    "fork",
    "skewer",
    "discovered-attack",
    "sacrifice",
    "quiet-move",
    "promotion",
    "from-hand",
    "fairy-piece",
  ],
};

/** Any others are folded away, so that the themes stay near. */
const NEWEST_PERSONAL = 6;

export function listView(trainer: Trainer): TemplateResult {
  const { loading, summary, puzzles, deleted } = trainer;
  const body = (): Markup =>
    html`${loading === "done" ? start(trainer) : nothing}${personalView(trainer)}${topicsView(trainer)}`;
  return html`<div class="contents">
    <header>
      <h1 tabindex="-1">${t("puzzle-title")}</h1>
      ${button(t(trainer.hasGame ? "learn-leave" : "button-back"), () => trainer.leave())}
    </header>
    ${newsView(trainer)}${storageWarning(trainer)}
    ${trainer.isAwaited ? nothing : guard([summary, puzzles, deleted], body)}
  </div>`;
}

function newsView(trainer: Trainer): Markup {
  const alert = (text: string, action: Markup = nothing): TemplateResult =>
    html`<p class="alert urgent" role="alert">${icon("warning")}<span>${text}</span>${action}</p>`;
  if (trainer.loading === "failed")
    return alert(
      t("puzzle-not-loaded"),
      button(t("puzzle-load-again"), () => trainer.load()),
    );
  if (trainer.loading !== "done")
    return html`<p class="note" role="status">${t("puzzle-loading")}</p>`;
  return trainer.isMissing ? alert(t("puzzle-missing")) : nothing;
}

/** A small board, or nothing if the position is damaged. */
function picture(puzzle: Pick<Puzzle, "rules" | "position">): Markup {
  const game = attempt(() => gameOf(puzzle));
  if (!game) return nothing;
  const state = game.state();
  const position = { state, lastTurn: [], catalogue: Catalogue.of(game.rules) };
  game.free();
  const scene = stillOf(position, {
    look: "auto",
    coordinates: false,
    orientation: state.turn,
    tags: false,
  });
  return html`<span class="picture" aria-hidden="true"><gochess-board .scene=${scene}></gochess-board></span>`;
}

function start(trainer: Trainer): TemplateResult {
  const { rating, tried, solved } = trainer.summary;
  return html`<section class="first">
    <div class="standing">
      ${ratingView(rating)}
      <p class="note">${paragraph(tried > 0 ? t("puzzle-tally", { solved, tried }) : t("puzzle-intro"), t("puzzle-rating-note"))}</p>
      ${button(t("puzzle-start"), () => trainer.openNext(""), "primary")}
    </div>
    ${dailyTile(trainer)}${againTile(trainer)}
  </section>`;
}

function dailyTile(trainer: Trainer): Markup {
  const { isDailyDone, streak } = trainer.summary;
  const puzzle = trainer.daily?.puzzle;
  if (!puzzle) return nothing;
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "long" }).format();
  return html`<button class="tile" @click=${() => trainer.open(DAILY)}>
    ${picture(puzzle)}
    <span class="label">
      <b>${t("puzzle-daily")}</b><span translate="no">${date}</span>
      <span>${streak > 1 ? t("puzzle-streak", { days: streak }) : t("puzzle-daily.about")}</span>
    </span>
    ${isDailyDone ? html`<span class="built" role="img" aria-label=${t("learn-done")}>${tick()}</span>` : nothing}
  </button>`;
}

function againTile(trainer: Trainer): TemplateResult {
  const count = trainer.due.length;
  const soonest = [...trainer.summary.returns.values()].find((day) => day > today());
  const waiting =
    soonest === undefined
      ? t("puzzle-again.none")
      : t("puzzle-again.later", { days: soonest - today() });
  return html`<button class="tile" ?disabled=${count === 0} @click=${() => trainer.openNext(AGAIN)}>
    <span class="count" aria-hidden="true">${count > 0 ? count : icon("undo")}</span>
    <span class="label"><b>${t("puzzle-again")}</b><span>${count > 0 ? t("puzzle-again.due", { count }) : waiting}</span></span>
  </button>`;
}

function personalView(trainer: Trainer): TemplateResult {
  const kept = personalPuzzles();
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const item = (puzzle: (typeof kept)[number]): TemplateResult => {
    const { id, at } = puzzle;
    const date = dates.format(at);
    return html`<li class="personal">
      <button class="tile" @click=${() => trainer.open(id)}>
        ${guard([id], () => picture(puzzle))}
        <span class="label"><b translate="no">${date}</b><span>${returnInWords(trainer.summary.returns.get(id)) || t("puzzle-learned")}</span></span>
      </button>
      ${iconButton("bin", t("puzzle-delete", { date }), () => trainer.delete(id))}
    </li>`;
  };
  const list = (some: typeof kept): TemplateResult =>
    html`<ol>${repeat(some, ({ id }) => id, item)}</ol>`;
  const older = kept.slice(NEWEST_PERSONAL);
  return html`<section class="own">
    <h2 tabindex="-1">${t("puzzle-personal")}</h2>
    ${kept.length > 0 ? list(kept.slice(0, NEWEST_PERSONAL)) : html`<p class="about">${t("puzzle-personal.about")}</p>`}
    ${older.length > 0 ? html`<details><summary>${t("list-show-more")}</summary>${list(older)}</details>` : nothing}
    ${trainer.deleted ? html`<p class="alert" role="status"><span>${t("puzzle-deleted")}</span>${button(t("puzzle-undelete"), () => trainer.undelete())}</p>` : nothing}
  </section>`;
}

function topicsView(trainer: Trainer): Markup {
  const { puzzles, summary } = trainer;
  if (puzzles.length === 0) return nothing;
  const pairs = puzzles.flatMap((puzzle) => topicsOf(puzzle).map((topic) => ({ topic, puzzle })));
  const byTopic = Map.groupBy(pairs, ({ topic }) => topic);
  const tile = (topic: string, about: Markup, art: Markup = nothing): Markup => {
    const all = byTopic.get(topic);
    if (!all) return nothing;
    const tried = all.filter(({ puzzle }) => summary.attempts.has(puzzle.id)).length;
    return html`<li><button class="tile topic" data-topic=${topic} @click=${() => trainer.openNext(topic)}>
      ${art}<span class="label"><b>${topicName(topic)}</b>${about}</span>
      <small>${t("puzzle-tried", { tried, count: all.length })}</small>
    </button></li>`;
  };
  const theme = (name: string): Markup =>
    tile(name, html`<span>${t(`puzzle-theme-${name}.about`)}</span>`);
  const piece = (code: string): Markup =>
    tile(
      topicOfPiece(code),
      nothing,
      html`<span class="emblem">${figure("white", catalogueWith(code).artOf(code), 34)}</span>`,
    );
  const section = (name: string, tiles: readonly Markup[]): TemplateResult =>
    html`<section class=${name}><h2>${t(`puzzle-section-${name}`)}</h2><ol>${tiles}</ol></section>`;
  const { chess, shogi } = piecesIn(puzzles);
  return html`${Object.entries(SECTIONS).map(([name, themes]) => section(name, themes.map(theme)))}
    ${section("by-piece", chess.map(piece))}${shogi.length > 0 ? section("by-shogi-piece", shogi.map(piece)) : nothing}`;
}

/** The codes of the pieces that solve puzzles, in the order of their names. */
function piecesIn(puzzles: readonly SetPuzzle[]): Record<"chess" | "shogi", string[]> {
  const nameOf = (code: string): string => topicName(topicOfPiece(code));
  const codes = [...new Set(puzzles.flatMap(({ pieces }) => pieces))];
  codes.sort((first, second) => nameOf(first).localeCompare(nameOf(second), locale));
  const isShogi = (code: string): boolean => catalogueWith(code).isShogi;
  return { chess: codes.filter((code) => !isShogi(code)), shogi: codes.filter(isShogi) };
}
