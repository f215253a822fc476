import { Game } from "../engine/index.ts";
import type { Change, Match } from "../match/match.ts";
import { opponentIn, soloOf } from "../match/seats.ts";
import type { Unrated } from "../match/unrated.ts";
import { ratingDigits } from "../progress/rating.ts";
import { paragraph, t } from "../text/index.ts";
import type { Standing, View } from "../view/view.ts";
import { accountOf, scoreOf } from "./result-of.ts";
import {
  currentRating,
  logFailure,
  logResult,
  markBeaten,
  ratedResults,
  resultFor,
} from "./results.ts";
import { measuredRating } from "./rungs.ts";
import { changeInWords, ratingInWords } from "./words.ts";

function beginsOnEmptyBoard({ game }: Match): boolean {
  const start = game.at([]);
  const empty = new Game(game.rules);
  const isEmpty = start.position() === empty.position();
  start.free();
  empty.free();
  return isEmpty;
}

/** Logs the result of an open game against the computer, and says whether it is rated. No DOM. */
export class Scorer {
  #view: View;
  #match: Match;
  #isFromStart: boolean;
  #wasRated: boolean;
  /** Kept between changes, since it takes the whole log to work it out. */
  #standing: Standing | undefined;

  constructor(view: View) {
    this.#view = view;
    this.#match = view.match;
    this.#isFromStart = beginsOnEmptyBoard(view.match);
    this.#wasRated = this.#isRated;
    this.#match.subscribe((change) => this.#follow(change));
  }

  /** Missing unless one person plays the computer. */
  get standing(): Standing | undefined {
    if (!soloOf(this.#match.seats)) return undefined;
    this.#standing ??= this.#match.game.outcome ? this.#afterGame() : this.#duringGame();
    return this.#standing;
  }

  /** Catches up with what other tabs, or a backup, have logged. */
  refresh(): void {
    this.#standing = undefined;
  }

  get #isRated(): boolean {
    return soloOf(this.#match.seats) !== undefined && !this.#whyUnrated;
  }

  get #whyUnrated(): Unrated | "handicap" | "position" | "rules" | undefined {
    const { seats, game, hasHandicap, unrated } = this.#match;
    const solo = soloOf(seats);
    if (hasHandicap) return "handicap";
    if (!this.#isFromStart) return "position";
    if (solo && !measuredRating(game.rules, solo.computer)) return "rules";
    return unrated ?? undefined;
  }

  #follow({ played }: Change): void {
    const isLost = this.#wasRated && !this.#isRated && !resultFor(this.#match.id);
    this.#wasRated = this.#isRated;
    if (played?.outcome) this.#log();
    this.refresh();
    if (isLost && this.#match.unrated) this.#view.messages.show(this.#unrated().sentence);
  }

  #log(): void {
    const match = this.#match;
    const solo = soloOf(match.seats);
    if (!solo) return;
    const { level } = opponentIn(solo.computer);
    const score = scoreOf(match, solo.side);
    const opponent = this.#isRated ? measuredRating(match.game.rules, solo.computer) : undefined;
    logResult(match.id, { at: Date.now(), level, score, opponent, ...accountOf(match, solo.side) });
    if (score === 1 && this.#isFromStart && !match.hasHandicap) markBeaten(level);
  }

  #unrated(): Standing {
    const reason = this.#whyUnrated ?? "elsewhere";
    return { label: t("rating-unrated"), sentence: t(`rating-unrated-${reason}`) };
  }

  #duringGame(): Standing {
    if (resultFor(this.#match.id)) return this.#playedOn();
    if (!this.#isRated) return this.#unrated();
    const rating = currentRating();
    const sentence = t("rating-rated", { rating: ratingDigits(rating.rating) });
    return { label: ratingInWords(rating), sentence };
  }

  #playedOn(): Standing {
    return { label: t("rating-unrated"), sentence: t("rating-played-on") };
  }

  #afterGame(): Standing {
    const match = this.#match;
    const rated = ratedResults().find(({ id }) => id === match.id);
    if (!rated) return this.#unrated();
    const side = soloOf(match.seats)?.side;
    if (side && rated.score !== scoreOf(match, side)) return this.#playedOn();
    const reason = logFailure();
    const warning = reason ? [t("progress-unsaved", { reason })] : [];
    const sentence = paragraph(changeInWords(rated.before, rated.after), ...warning);
    return { label: ratingInWords(rated.after), sentence };
  }
}
