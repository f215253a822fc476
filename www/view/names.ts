// How the table speaks of the two players.

import type { Color } from "../engine/index.ts";
import { opposite, sideName } from "../engine/words.ts";
import type { Match } from "../match/match.ts";
import { aboutLevel } from "../match/opponents.ts";
import type { Players } from "../match/players.ts";
import { isComputer, opponentIn } from "../match/seats.ts";
import type { Args } from "../text/index.ts";

interface Table {
  players: Players;
  readOnly: boolean;
}

/** The side of the only person who plays at this screen, if there is exactly one. */
export function yourSide({ players, readOnly }: Table): Color | undefined {
  const [side, other] = players.atScreen;
  return readOnly || other ? undefined : side;
}

/** A player's name, without a computer's level. */
export function shortName(match: Match, color: Color): string {
  const seat = match.seats[color];
  // Two computers of one level would share a name.
  const isTwin = seat === match.seats[opposite(color)];
  if (!isComputer(seat)) return match.nameOf(color);
  return isTwin ? sideName(color) : aboutLevel(opponentIn(seat).level).name;
}

/** The arguments `$who` and `$name` of a sentence about a player. */
export function subject(table: Table, color: Color): Args {
  const who = yourSide(table) === color ? "you" : "other";
  return { who, name: shortName(table.players.match, color) };
}
