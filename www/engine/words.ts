// The page's sentences about things that the engine reports as data.

import { hasMessage, listed, t } from "../text/index.ts";
import type { Color, LineUp, Outcome, Phase, Played, State } from "./index.ts";

export { atomsInWords } from "../text/terms.ts";

export const COLORS: readonly Color[] = ["white", "black"];

export function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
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

export function sideName(side: Color): string {
  return t("side", { side });
}

export function phaseName(phase: Phase, { game }: { game: string }): string {
  return t(`phase-${phase}`, { game });
}

interface Names {
  nameOf(code: string): string;
}

/** "the Rook on a1 and the Knight on b1". */
export function piecesInWords(
  pieces: readonly { code: string; square: string }[],
  names: Names,
): string {
  return listed(
    pieces.map(({ code, square }) => t("piece-on-square", { piece: names.nameOf(code), square })),
  );
}

/** What an action did, as a sentence: "White dropped a stone on c3." */
export function describeAction(played: Played, names: Names): string {
  const { kind, color, moved, placed, captured } = played;
  const [victim] = captured;
  const args = {
    side: color,
    placed: piecesInWords(placed, names),
    taken: captured.length,
    victim: victim ? names.nameOf(victim.code) : "",
  };
  if (moved) {
    const move = { ...args, piece: names.nameOf(moved.code), from: moved.from, to: moved.to };
    if (moved.rook) return t("action-castle", { ...move, rook: moved.rook });
    return t(placed.length > 0 ? "action-move-and-make" : "action-move", move);
  }
  if (kind !== "drop") return t(`action-${kind}`, args);
  const square = listed(placed.map(({ square }) => square));
  return t(placed.length > 1 ? "action-drop-pair" : "action-drop", { ...args, square });
}

export function pawnsOf({ pawns }: LineUp, side: Color): number {
  return pawns.filter(({ color }) => color === side).length;
}

/** The line-up that an action has brought about, if any. */
export function lineUpInWords({ lineUp }: Played): string {
  if (!lineUp) return "";
  return t("line-up-pawns", { white: pawnsOf(lineUp, "white"), black: pawnsOf(lineUp, "black") });
}

interface Verdict {
  headline: string;
  /** A whole sentence. */
  reason: string;
}

function headlineOf(winner: Color | null): string {
  return winner ? t("result-win", { side: winner }) : t("result-draw");
}

const WINNERS = new Map<string, Color | null>([
  ["1-0", "white"],
  ["0-1", "black"],
  ["1/2-1/2", null],
]);

/** The result that a record gives, where its actions do not show one. */
export function recordedVerdict({ Result = "" }: Record<string, string>): Verdict | undefined {
  const winner = WINNERS.get(Result);
  if (winner === undefined) return undefined;
  return { headline: headlineOf(winner), reason: t("result-recorded", { result: Result }) };
}

/** A language may have other words for mate and the king in shogi, which `game` tells. */
export function verdict({ winner, reason }: Outcome, game = "chess"): Verdict {
  const headline = headlineOf(winner);
  if (winner) return { headline, reason: t(`reason-${reason}`, { side: opposite(winner), game }) };
  const drawn = `reason-${reason}.drawn`;
  return { headline, reason: t(hasMessage(drawn) ? drawn : `reason-${reason}`, { game }) };
}
