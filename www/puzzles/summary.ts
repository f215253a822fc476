// What follows from the log of attempts: the rating, and when each puzzle comes back. It loads no puzzles.

import { newRating, type RatedResult, type Rating, ratingHistory } from "../progress/rating.ts";
import { type Attempt, allAttempts } from "./attempts.ts";
import { dayOf, today } from "./days.ts";
import { personalPuzzles } from "./personal.ts";

const FIRST_RATING = newRating(1000);

/** The days after which a missed puzzle comes back, and then after each time that it is solved. */
const INTERVALS = [1, 3, 7, 21];

export interface RatedAttempt extends RatedResult {
  puzzle: string;
  before: Rating;
  after: Rating;
}

export interface PuzzleSummary {
  rating: Rating;
  history: RatedAttempt[];
  /** The attempts at each puzzle, the earliest first. */
  attempts: Map<string, Attempt[]>;
  /** The day on which each puzzle comes back, the soonest first. */
  returns: Map<string, number>;
  /** Of the puzzles that come with the page: how many were tried, and solved at the first attempt. */
  tried: number;
  solved: number;
  /** How many have come back by today. */
  due: number;
  isDailyDone: boolean;
  /** The days in a row, up to today or yesterday, on which the daily puzzle was played. */
  streak: number;
}

/** A success before the puzzle is due proves little, and changes nothing. */
function returnDay(attempts: readonly Attempt[]): number | undefined {
  let due: number | undefined;
  let successes = 0;
  for (const { at, result } of attempts) {
    const day = dayOf(at);
    if (result !== "solved") successes = 0;
    else if (due !== undefined && day >= due) successes++;
    else continue;
    const interval = INTERVALS[successes];
    due = interval === undefined ? undefined : day + interval;
  }
  return due;
}

function returnsOf(attempts: PuzzleSummary["attempts"]): Map<string, number> {
  const ofSet = [...attempts].filter(([, [first]]) => first?.rating !== undefined);
  // The mistake in the game counts as a personal puzzle's first attempt.
  const personal = personalPuzzles().map(({ id, at }): [string, Attempt[]] => {
    const later = attempts.get(id)?.filter((attempt) => attempt.at >= at) ?? [];
    return [id, [{ puzzle: id, at, result: "failed" }, ...later]];
  });
  const days = [...ofSet, ...personal].flatMap(([id, log]): [string, number][] => {
    const day = returnDay(log);
    return day === undefined ? [] : [[id, day]];
  });
  return new Map(days.sort(([, first], [, second]) => first - second));
}

function streakOf(days: ReadonlySet<number | undefined>): number {
  const last = days.has(today()) ? today() : today() - 1;
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

export function puzzleSummary(): PuzzleSummary {
  const log = allAttempts();
  const attempts = new Map<string, Attempt[]>();
  for (const each of log) attempts.set(each.puzzle, [...(attempts.get(each.puzzle) ?? []), each]);
  const firsts = [...attempts.values()].flatMap(([first]) =>
    first?.rating === undefined ? [] : { ...first, opponent: first.rating },
  );
  const rated = firsts
    .filter(({ result }) => result !== "hinted")
    .map(({ puzzle, at, opponent, result }) => ({
      puzzle,
      at,
      opponent,
      score: Number(result === "solved"),
    }));
  const history = ratingHistory(FIRST_RATING, rated);
  const returns = returnsOf(attempts);
  const dailies = new Set(log.map(({ daily }) => daily));
  return {
    rating: history.at(-1)?.after ?? FIRST_RATING,
    history,
    attempts,
    returns,
    tried: firsts.length,
    solved: firsts.filter(({ result }) => result === "solved").length,
    due: [...returns.values()].filter((day) => day <= today()).length,
    isDailyDone: dailies.has(today()),
    streak: streakOf(dailies),
  };
}
