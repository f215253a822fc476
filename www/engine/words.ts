// The page's sentences about things that the engine reports as data.

import { capitalized, counted, listed } from "../common/text.ts";
import type { Atoms, Color, LineUp, Outcome, Phase, Played, Reason, State } from "./index.ts";

export const COLORS: readonly Color[] = ["white", "black"];

export const PHASE_NAMES: Record<Phase, string> = {
  drop: "Drop",
  combine: "Combine",
  chess: "Chess",
  together: "All at once",
};

export const CASTLING_NOTE =
  "These rules have no castling, so the castling rights in that FEN were dropped.";

/** What stands in place of a cost, for the pawn of a line-up. */
export const FROM_LEFTOVERS = "from leftover stones";

export const SHARED_CAPS_NOTE = "A shared cap counts both sides’ pieces together.";

export function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function atomsInWords({ wazirs, ferzes }: Atoms): string {
  const parts = [wazirs && counted(wazirs, "wazir"), ferzes && counted(ferzes, "ferz", "ferzes")];
  return listed(parts.filter((part) => part !== 0)) || "no atoms";
}

export function isAtom(code: string): boolean {
  return code === "W" || code === "F";
}

/** Whether it ends the game without touching the board. */
export function isEnding({ kind }: Pick<Played, "kind">): boolean {
  return kind === "resign" || kind === "draw" || kind === "timeout";
}

/** Whether armies are still being made: the truce holds, or a stone may be dropped. */
export function isBeforeChess({ truce, stone }: State): boolean {
  return truce || stone !== null;
}

export function withArticle(name: string): string {
  return `${/^[AEIO]/i.test(name) ? "an" : "a"} ${name}`;
}

interface Names {
  nameOf(code: string): string;
}

/** What an action did, to follow a player's name: "dropped a Wazir on c3". */
export function describeAction(
  { kind, moved, placed, captured }: Played,
  catalogue: Names,
): string {
  const placing = listed(
    placed.map(({ code, square }) => `${withArticle(catalogue.nameOf(code))} on ${square}`),
  );
  const [victim] = captured;
  const victims =
    captured.length > 1
      ? `${captured.length} units`
      : `the ${catalogue.nameOf(victim?.code ?? "")}`;
  const taking = victim ? `, taking ${victims}` : "";
  if (moved?.rook)
    return `castled from ${moved.from} to ${moved.to}, with the Rook on ${moved.rook}`;
  if (moved) {
    const promoting = placing && `, and made ${placing}`;
    return `moved the ${catalogue.nameOf(moved.code)} from ${moved.from} to ${moved.to}${taking}${promoting}`;
  }
  if (kind === "drop") return `dropped ${placing}${taking}`;
  if (kind === "hand") return `dropped ${placing} from hand`;
  if (kind === "combine") return `built ${placing}`;
  if (kind === "timeout") return "ran out of time";
  if (kind === "pass") return "passed";
  return kind === "resign" ? "resigned" : "agreed a draw";
}

export function pawnsOf({ pawns }: LineUp, side: Color): number {
  return pawns.filter(({ color }) => color === side).length;
}

/** The line-up that an action has brought about, if any. */
export function lineUpInWords({ lineUp }: Played): string {
  if (!lineUp) return "";
  const shares = COLORS.map(
    (side) => `${counted(pawnsOf(lineUp, side), "pawn")} for ${capitalized(side)}`,
  );
  return `The armies line up, with ${listed(shares)}.`;
}

const REASONS: Record<Reason, (loser: string | null) => string> = {
  checkmate: () => "Checkmate",
  stalemate: (loser) =>
    loser ? `${loser} has no legal move` : "Stalemate: no legal move, and no check",
  material: () => "Nothing is left that could give check",
  repetition: () => "The same position kept coming up",
  "perpetual-check": (loser) => `${loser} kept repeating the position with checks`,
  quiet: () => "Too long without a capture or a pawn move",
  resignation: (loser) => `${loser} resigned`,
  time: (loser) => (loser ? `${loser} ran out of time` : "Time ran out against a bare king"),
  agreement: () => "The players agreed",
  "no-king": (loser) =>
    loser ? `${loser} could not build a king in time` : "Neither side has a king",
};

interface Verdict {
  headline: string;
  reason: string;
}

const RESULTS: Record<string, string> = {
  "1-0": "White wins",
  "0-1": "Black wins",
  "1/2-1/2": "Draw",
};

/** The result that a record gives, where its actions do not show one. */
export function recordedVerdict({ Result = "" }: Record<string, string>): Verdict | undefined {
  const headline = RESULTS[Result];
  return headline ? { headline, reason: `The record gives the result as ${Result}` } : undefined;
}

export function verdict({ winner, reason }: Outcome): Verdict {
  return {
    headline: winner ? `${capitalized(winner)} wins` : "Draw",
    reason: REASONS[reason](winner && capitalized(opposite(winner))),
  };
}
