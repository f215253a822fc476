// What a list says of a saved game. No DOM.

import { nameOfRules } from "../designer/rule-sets.ts";
import type { Color } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import { opposite, recordedVerdict, verdict } from "../engine/words.ts";
import { playerName } from "../match/match.ts";
import type { SavedMatch } from "../match/saved-match.ts";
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
  /** These three are missing if it cannot be opened. */
  names?: Record<Color, string>;
  rules?: string;
  /** When it was last saved. */
  when?: string;
}

const known = new Map<string, { raw: string; locale: string; summary: GameSummary }>();

function unopenable(title: string, status: string): GameSummary {
  return { title, status, detail: status, opens: false, isOver: false, isOwnTurn: false };
}

function summarize({ record, seats, updated }: SavedMatch): GameSummary {
  const game = Game.fromRecord(record);
  const { outcome, turn, rules, tags, comments } = game;
  game.free();
  const names = {
    white: playerName("white", seats, tags),
    black: playerName("black", seats, tags),
  };
  const result = outcome ? verdict(outcome) : recordedVerdict(tags);
  const isOwnTurn = !result && seats[turn] === "human" && seats[opposite(turn)] !== "human";
  const status =
    result?.headline ?? t(isOwnTurn ? "summary-own-turn" : "summary-turn", { side: turn });
  const length = t("summary-actions", { count: comments.length - 1 });
  const rulesName = tags.RulesTitle ?? nameOfRules(rules);
  return {
    title: t("summary-title", { ...names, rules: rulesName }),
    status,
    detail: `${status} · ${length}`,
    opens: true,
    isOver: result !== undefined,
    isOwnTurn,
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
