// What a list says of a saved game. No DOM.

import { nameOfRules } from "../designer/rule-sets.ts";
import type { Color } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import { opposite, recordedVerdict, verdict } from "../engine/words.ts";
import { Match, playerName } from "../match/match.ts";
import type { SavedMatch } from "../match/saved-match.ts";
import { daysLeftInWords, isInDays } from "../match/time-control.ts";
import type { Entry } from "../storage/store.ts";
import { locale, messageOf, t } from "../text/index.ts";

export interface GameSummary {
  title: string;
  /** The result, whose turn it is, or why the game cannot be opened. */
  status: string;
  /** The status, with the game's length. */
  detail: string;
  opens: boolean;
  isOver: boolean;
  /** Whether the one person at this screen is to play. */
  isOwnTurn: boolean;
  /** Whether that person has an offer of a draw to answer. */
  isOfferedDraw: boolean;
  /** When the days for their turn run out, in milliseconds since 1970. */
  deadline?: number | undefined;
  /** These three are missing if it cannot be opened. */
  names?: Record<Color, string>;
  rules?: string;
  /** When it was last saved. */
  when?: string;
}

const known = new Map<string, { raw: string; locale: string; summary: GameSummary }>();

function unopenable(title: string, status: string): GameSummary {
  return {
    title,
    status,
    detail: status,
    opens: false,
    isOver: false,
    isOwnTurn: false,
    isOfferedDraw: false,
  };
}

function deadlineIn(saved: SavedMatch): number | undefined {
  if (!isInDays(saved.clock?.control)) return undefined;
  const match = Match.fromData("", saved);
  const deadline = match.isTicking ? Date.now() + match.timeLeft(match.game.turn) : undefined;
  match.dispose();
  return deadline;
}

function summarize(saved: SavedMatch): GameSummary {
  const { record, seats, drawOffer, updated } = saved;
  const game = Game.fromRecord(record);
  const { outcome, turn, rules, tags, comments } = game;
  game.free();
  const names = {
    white: playerName("white", seats, tags),
    black: playerName("black", seats, tags),
  };
  const result = outcome ? verdict(outcome) : recordedVerdict(tags);
  const isOwn = (side: Color): boolean =>
    seats[side] === "human" && seats[opposite(side)] !== "human";
  const isOwnTurn = !result && isOwn(turn);
  const isOfferedDraw = !result && drawOffer !== undefined && isOwn(opposite(drawOffer));
  const toPlay = t(isOwnTurn ? "summary-own-turn" : "summary-turn", { side: turn });
  const status = result?.headline ?? (isOfferedDraw ? t("summary-draw-offered") : toPlay);
  const length = t("summary-actions", { count: comments.length - 1 });
  const rulesName = tags.RulesTitle ?? nameOfRules(rules);
  return {
    title: t("summary-title", { ...names, rules: rulesName }),
    status,
    detail: `${status} · ${length}`,
    opens: true,
    isOver: result !== undefined,
    isOwnTurn,
    isOfferedDraw,
    deadline: isOwnTurn ? deadlineIn(saved) : undefined,
    names,
    rules: rulesName,
    when: new Date(updated).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  };
}

function describe({ value, isNewer }: Entry<SavedMatch>): GameSummary {
  if (isNewer) return unopenable(t("summary-newer"), t("summary-newer.detail"));
  if (!value) return unopenable(t("summary-damaged"), t("summary-damaged.detail"));
  try {
    return summarize(value);
  } catch (error) {
    return unopenable(t("summary-damaged"), messageOf(error));
  }
}

/** The summary, if it has been made for this version of the game. */
export function knownSummaryOf({ id, raw }: Entry<SavedMatch>): GameSummary | undefined {
  const last = known.get(id);
  return last?.raw === raw && last.locale === locale ? last.summary : undefined;
}

/** It replays the game, once for each version. So ask only for the games that are shown. */
export function summaryOf(entry: Entry<SavedMatch>): GameSummary {
  const summary = knownSummaryOf(entry) ?? describe(entry);
  known.set(entry.id, { raw: entry.raw, locale, summary });
  return summary;
}

/** What is left just now of the days for the player's turn, if they are running. */
export function timeLeftIn({ deadline }: GameSummary): string | undefined {
  if (deadline === undefined) return undefined;
  const left = deadline - Date.now();
  const time = daysLeftInWords(left);
  return left > 0 ? t("summary-time-left", { time }) : time;
}
