// As much of a report as the page shows at once.

import type {
  Color,
  PlaytestGame,
  PlaytestReport,
  SweepReport,
  TrialReport,
} from "../engine/index.ts";

export const PAGE = 10;

export const FILTERS = {
  all: () => true,
  white: ({ winner }) => winner === "white",
  black: ({ winner }) => winner === "black",
  draws: ({ winner }) => winner === null,
  "early-mates": ({ earlyMate }) => earlyMate,
  captures: ({ white, black }) => white.lost + black.lost > 0,
  "wipe-outs": ({ wipeOut }) => wipeOut,
} satisfies Record<string, (game: PlaytestGame) => boolean>;

export type Filter = keyof typeof FILTERS;

/** Which games the list shows. */
export interface Listing {
  trial: number;
  filter: Filter;
  page: number;
}

export interface TrialSummary extends Omit<TrialReport, "games"> {
  games: number;
  wins: Record<Color, number>;
  seeds: number[];
  /** The turns of chess in each game that reached it. */
  chessTurns: number[];
}

export interface Summary {
  sweep: SweepReport | undefined;
  trials: TrialSummary[];
  /** How many games the listing's filter lets through, and those on its page. */
  matches: number;
  listed: PlaytestGame[];
}

export function summaryOf(
  { sweep, trials }: Pick<PlaytestReport, "sweep" | "trials">,
  { trial, filter, page }: Listing,
): Summary {
  const summarise = ({ games, ...rest }: TrialReport): TrialSummary => {
    const wins = (color: Color): number => games.filter(({ winner }) => winner === color).length;
    return {
      ...rest,
      games: games.length,
      wins: { white: wins("white"), black: wins("black") },
      seeds: [...new Set(games.map(({ seed }) => seed))],
      chessTurns: games.flatMap(({ chessTurns }) => chessTurns ?? []),
    };
  };
  const matches = trials[trial]?.games.filter(FILTERS[filter]) ?? [];
  const listed = matches.slice(page * PAGE, (page + 1) * PAGE);
  return { sweep, trials: trials.map(summarise), matches: matches.length, listed };
}
