// What New game asks besides the clock, where its answers begin, and the game that they make. No DOM.

import { creditFor } from "../../designer/rule-sets.ts";
import { creditOf } from "../../engine/credit.ts";
import { type Color, describeRules } from "../../engine/index.ts";
import { rungOf } from "../../ladder/rungs.ts";
import type { Match } from "../../match/match.ts";
import { resolveStyle } from "../../match/opponents.ts";
import type { ComputerSeat, Seat, Seats } from "../../match/seats.ts";
import {
  against,
  computerSeat,
  hasRemotePlayer,
  isComputer,
  nearSide,
  ONE_SCREEN,
  opponentIn,
  soloOf,
} from "../../match/seats.ts";
import { FIRST_RULES } from "../first-game.ts";
import { splitHandicap, takesHandicap } from "../handicaps.ts";
import { READY_RULES, type ReadyArmy, readyArmiesIn, readyPosition } from "../ready-armies.ts";
import type { StyleChoice } from "./computer-fields.ts";
import type { ChosenRules } from "./rule-choices.ts";

export const OPPONENTS = ["computer", "live", "screen", "watch"] as const;

export type Opponent = (typeof OPPONENTS)[number];

export interface Answers extends ChosenRules {
  handicap: string;
  armies: Record<Color, ReadyArmy>;
  opponent: Opponent;
  side: Color;
  level: number;
  style: StyleChoice;
}

function opponentOf(seats: Seats): Opponent {
  const both = Object.values(seats);
  if (both.some(isComputer)) return both.every(isComputer) ? "watch" : "computer";
  return hasRemotePlayer(seats) ? "live" : "screen";
}

/** The answers where no game is open. */
export function firstAnswers(computer: ComputerSeat): Answers {
  return {
    rules: describeRules(FIRST_RULES).rules,
    credit: {},
    handicap: "",
    armies: { white: "familiar", black: "familiar" },
    opponent: "computer",
    side: "black",
    ...opponentIn(computer),
  };
}

function rulesOf({ game }: Match): Partial<Answers> {
  // Without their position, the rules of ready armies would start an empty board.
  if (game.rules === describeRules(READY_RULES).rules) {
    const start = game.at([]);
    const armies = readyArmiesIn(start.position());
    start.free();
    if (armies) return { rules: READY_RULES, armies };
  }
  const { rules, handicap } = splitHandicap(game.rules);
  const tagged = creditOf(game);
  return { rules, handicap, credit: tagged.title || tagged.costsBy ? tagged : creditFor(rules) };
}

/** The answers for another game like this one. `usual` is the computer, if this one has none. */
export function answersLike(match: Match, usual: ComputerSeat): Answers {
  const { seats } = match;
  const opponent = opponentOf(seats);
  const solo = soloOf(seats);
  const rung = solo && rungOf(match.game.rules, solo.computer);
  // A rung's style and pieces belong to the ladder.
  if (rung) {
    const { rules } = describeRules(rung.preset);
    return { ...firstAnswers(rung.level), rules, side: solo.side };
  }
  return {
    ...firstAnswers(Object.values(seats).find(isComputer) ?? usual),
    ...rulesOf(match),
    opponent,
    side: opponent === "computer" ? nearSide(seats) : "black",
  };
}

export function seatsOf({ rules, opponent, side, level, style }: Answers): Seats {
  // Styles differ in how they drop and build.
  const computer = (): Seat =>
    computerSeat(level, rules === READY_RULES ? "classic" : resolveStyle(style));
  if (opponent === "screen") return ONE_SCREEN;
  if (opponent === "watch") return { white: computer(), black: computer() };
  return against(opponent === "computer" ? computer() : opponent, side);
}

export function startOf({ rules, armies, handicap }: Answers): {
  rules: string;
  position?: string;
} {
  if (rules === READY_RULES) return { rules, position: readyPosition(armies) };
  return { rules: takesHandicap(rules) ? `${rules},${handicap}` : rules };
}
