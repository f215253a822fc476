// Glicko-2 ratings, worked out anew from a log of results, so that two logs merge by their union.

import glicko2 from "glicko2";

export interface Rating {
  rating: number;
  /** How far it may be wrong: one standard deviation. */
  deviation: number;
  volatility: number;
}

/** A game or a puzzle, against an opponent whose own rating is fixed. */
export interface RatedResult {
  /** Milliseconds since 1970. */
  at: number;
  opponent: number;
  /** 1 for a win, 0.5 for a draw and 0 for a loss. */
  score: number;
}

const LOWEST_RATING = 100;
const VOLATILITY = 0.06;
/** The first is a newcomer's. The second keeps a regular player's rating from freezing. */
const DEVIATION = { max: 350, min: 60 };
const PROVISIONAL_ABOVE = 150;
/** The opponents' ratings are measured or estimated, and not exact. */
const OPPONENT_DEVIATION = 100;

export function newRating(rating: number): Rating {
  return { rating, deviation: DEVIATION.max, volatility: VOLATILITY };
}

/** Whether it rests on too few results to be trusted. */
export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_ABOVE;
}

/** A rating is written without a separator of thousands. */
export function ratingDigits(rating: number): string {
  return String(Math.round(rating));
}

/** The difference between two ratings as they are shown. */
export function gainOf(before: Rating, after: Rating): number {
  return Math.round(after.rating) - Math.round(before.rating);
}

/** Each result is a rating period of its own. */
export function ratingAfter(before: Rating, { opponent, score }: Omit<RatedResult, "at">): Rating {
  const system = new glicko2.Glicko2();
  const player = system.makePlayer(before.rating, before.deviation, before.volatility);
  system.updateRatings([[player, system.makePlayer(opponent, OPPONENT_DEVIATION), score]]);
  return {
    rating: Math.max(LOWEST_RATING, player.getRating()),
    deviation: Math.min(DEVIATION.max, Math.max(DEVIATION.min, player.getRd())),
    volatility: player.getVol(),
  };
}

/** The results in order of time, each with the rating before and after it. */
export function ratingHistory<Result extends RatedResult>(
  first: Rating,
  results: readonly Result[],
): (Result & { before: Rating; after: Rating })[] {
  let rating = first;
  return results
    .toSorted((one, other) => one.at - other.at)
    .map((result) => {
      const before = rating;
      rating = ratingAfter(before, result);
      return { ...result, before, after: rating };
    });
}
