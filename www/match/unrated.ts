// What has happened in a match that keeps it from being rated. It is saved, and never taken back.

/** A match from `elsewhere` has actions of which this browser cannot tell how they were found. */
export const UNRATED_REASONS = [
  "hint",
  "takeback",
  "delegation",
  "armies",
  "analysis",
  "seats",
  "elsewhere",
] as const;

export type Unrated = (typeof UNRATED_REASONS)[number];

/** Two versions of a match are rated only if both are. Their order does not matter. */
export function eitherUnrated(first: Unrated | null, second: Unrated | null): Unrated | null {
  return UNRATED_REASONS.find((reason) => reason === first || reason === second) ?? null;
}
