// What the page of progress adds up from the log.

import type { Result } from "./results.ts";

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

export interface PieceRecord {
  code: string;
  games: number;
  /** The share of the points in those games, from 0 to 1. */
  score: number;
  captures: number;
}

export const PHASES = ["drop", "combine", "chess"] as const;

/** A piece's score is ranked as if it had this many drawn games besides, so one win does not lead. */
const PRIOR_GAMES = 2;

function tallyOfLeads(leads: readonly number[]): Tally {
  const count = (sign: number): number => leads.filter((lead) => Math.sign(lead) === sign).length;
  return { won: count(1), drawn: count(0), lost: count(-1) };
}

export function tallyOf(results: readonly Result[]): Tally {
  return tallyOfLeads(results.map(({ score }) => score - 0.5));
}

export function phaseTally(results: readonly Result[], phase: (typeof PHASES)[number]): Tally {
  const contests = results.map(({ phases }) => phases[phase]).filter((contest) => !!contest);
  return tallyOfLeads(contests.map(([own, other]) => own - other));
}

/** The best first. */
export function pieceRecords(results: readonly Result[]): PieceRecord[] {
  const codes = new Set(results.flatMap(({ pieces }) => Object.keys(pieces)));
  const records = [...codes].map((code) => {
    const played = results.filter(({ pieces }) => Object.hasOwn(pieces, code));
    const games = played.length;
    const points = played.reduce((sum, { score }) => sum + score, 0);
    const captures = played.reduce((sum, { pieces }) => sum + (pieces[code] ?? 0), 0);
    return { code, games, score: points / games, captures };
  });
  const rank = ({ games, score }: PieceRecord): number =>
    (score * games + PRIOR_GAMES / 2) / (games + PRIOR_GAMES);
  return records.sort(
    (first, second) => rank(second) - rank(first) || second.captures - first.captures,
  );
}
