// Which puzzle comes next.

import { hashOf } from "./hash.ts";
import type { SetPuzzle } from "./puzzle.ts";
import type { PuzzleSummary } from "./summary.ts";

/** The daily puzzle is for everyone, so it is neither trivial nor for masters. */
const DAILY_RATINGS = { min: 900, max: 1700 };

/** How far from the player's rating the next puzzle is looked for, either way. */
const SPREAD = 150;

const PIECE_PREFIX = "piece-";

/** The puzzles take turns in a shuffled order, so that none repeats before all have had their day. */
export function dailyPuzzle(puzzles: readonly SetPuzzle[], day: number): SetPuzzle | undefined {
  const order = puzzles
    .filter(({ rating }) => rating >= DAILY_RATINGS.min && rating <= DAILY_RATINGS.max)
    .sort((first, second) => hashOf(first.id) - hashOf(second.id));
  return order[day % order.length];
}

/** A topic is a theme, or a piece under this name. */
export function topicOfPiece(code: string): string {
  return PIECE_PREFIX + code;
}

export function pieceOfTopic(topic: string): string | undefined {
  return topic.startsWith(PIECE_PREFIX) ? topic.slice(PIECE_PREFIX.length) : undefined;
}

export function topicsOf({ themes, pieces }: SetPuzzle): string[] {
  return [...themes, ...new Set(pieces.map(topicOfPiece))];
}

function leastBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.toSorted((first, second) => measure(first) - measure(second))[0];
}

/** A new one near the player's rating or, once all are tried, the one that has waited longest. */
export function suitablePuzzle(
  puzzles: readonly SetPuzzle[],
  { rating, attempts }: PuzzleSummary,
): SetPuzzle | undefined {
  const target = rating.rating + SPREAD * (2 * Math.random() - 1);
  const untried = puzzles.filter(({ id }) => !attempts.has(id));
  return (
    leastBy(untried, (puzzle) => Math.abs(puzzle.rating - target)) ??
    leastBy(puzzles, ({ id }) => attempts.get(id)?.at(-1)?.at ?? 0)
  );
}
