// When the computer resigns, offers a draw and takes one. Chances are in hundredths of a point.

import type { Line } from "./lines.ts";

/** The computer resigns after so many turns in a row with chances no better than these. */
const HOPELESS = { chances: 2, turns: 3 };
/** The computer lets its opponent play out a mate in this many turns or fewer. */
const MATE_TO_PLAY_OUT = 3;
/** A game is dead after so many turns with nothing taken and no pawn moved, if it stays this level. */
const DEAD = { margin: 6, turns: 12 };
const TURNS_BETWEEN_OFFERS = 20;
/** The computer accepts a draw with chances below these: before chess, in chess, in quiet chess. */
const ACCEPTS = { early: 25, lively: 42, quiet: 55 };
const QUIET_TURNS = 5;

interface Outlook {
  chances: number;
  mate: number | null;
}

/** Whether the last so many turns of each side were moves of chess that changed nothing for good. */
function isQuiet(line: Line, turns: number): boolean {
  const latest = line.slice(-2 * turns);
  return (
    latest.length === 2 * turns &&
    latest.every(
      ({ phase, played: { moved, captured } }) =>
        phase !== "combine" && moved && moved.code !== "P" && captured.length === 0,
    )
  );
}

export function acceptsDraw(line: Line, chances: number, isEarly: boolean): boolean {
  if (isEarly) return chances < ACCEPTS.early;
  return chances < (isQuiet(line, QUIET_TURNS) ? ACCEPTS.quiet : ACCEPTS.lively);
}

/** Remembers how one side has stood on its last turns of chess. */
export class ResignDrawPolicy {
  #turns: (Outlook & { at: number })[] = [];
  #offeredAt = -Infinity;
  /** The computer resigns only once, as a person who takes that back wants to play on. */
  #hasResigned = false;

  /** What the side to move at the end of `line` should do besides moving. */
  weigh(line: Line, { chances, mate }: Outlook): "resign" | "offer" | undefined {
    const at = line.length;
    this.#turns = [...this.#turns.filter((turn) => turn.at < at), { at, chances, mate }];
    const hasHeld = (turns: number, holds: (chances: number) => boolean): boolean =>
      this.#turns.length >= turns && this.#turns.slice(-turns).every((turn) => holds(turn.chances));

    if (
      !this.#hasResigned &&
      (mate === null || -mate > MATE_TO_PLAY_OUT) &&
      hasHeld(HOPELESS.turns, (chances) => chances <= HOPELESS.chances)
    ) {
      this.#hasResigned = true;
      return "resign";
    }
    if (
      at >= this.#offeredAt + 2 * TURNS_BETWEEN_OFFERS &&
      hasHeld(DEAD.turns, (chances) => Math.abs(chances - 50) <= DEAD.margin) &&
      isQuiet(line, DEAD.turns)
    ) {
      this.#offeredAt = at;
      return "offer";
    }
    return undefined;
  }
}
