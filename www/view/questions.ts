// What is asked before it is done.

import { capitalized, counted } from "../common/text.ts";
import type { Color, State, Unit } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { listed } from "../text/index.ts";
import type { Cursor } from "./cursor.ts";

export interface Question {
  text: string;
  /** The answers besides "Keep playing". */
  answers: readonly { label: string; action: string }[];
  /** Whether the question still stands after the opponent has acted. */
  outlastsTurn: boolean;
  /** The pieces that the question warns of. */
  hanging?: readonly string[];
}

type PassRisk = NonNullable<State["passRisk"]>;

const PASS_WARNINGS: Record<PassRisk, string> = {
  loses: "If you pass now, the phase ends and you lose: you cannot show a king.",
  draws: "If you pass now, the phase ends with no king on either side, and the game is drawn.",
  "at-opponents-mercy":
    "If you pass and your opponent passes too, the phase ends before you can have a king.",
};

export function passQuestion(risk: PassRisk): Question {
  const answers = [{ label: "Pass anyway", action: "pass" }];
  return { text: PASS_WARNINGS[risk], answers, outlastsTurn: false };
}

export function resignQuestion(side: Color, isOtherHere: boolean): Question {
  const other = opposite(side);
  const answers = [{ label: "Resign", action: `resign-${side}` }];
  if (isOtherHere)
    answers.push({ label: `${capitalized(other)} gives up instead`, action: `resign-${other}` });
  return { text: `Resign this game for ${capitalized(side)}?`, answers, outlastsTurn: true };
}

/** The search for a mate takes about a twentieth of a second, and finds those that a person might. */
const MATE_NODES = 30_000;
const MAX_NAMED_PIECES = 4;

/** A last look, if this action begins chess and leaves its side in danger. */
export function handoverQuestion(
  { shown, state, catalogue }: Cursor,
  action: string,
): Question | undefined {
  const game = shown.clone();
  try {
    const { newPhase, outcome, lineUp } = game.play(action);
    if (newPhase !== "chess" || outcome) return undefined;
    const dangers = game.dangers(state.turn);
    const isHanging = ({ square }: Unit): boolean => dangers.hanging.includes(square);
    // The question lies over the board before the line-up, so pieces are named where they stand.
    const units =
      lineUp?.pieces.filter(isHanging).map((piece) => ({ ...piece, square: piece.from })) ??
      game.state().units.filter(isHanging);
    const hanging = units.map(({ square }) => square);
    const mateForMover = game.search({ nodes: MATE_NODES, seed: 1 }).mate ?? 0;
    // Positive if the opponent can force mate.
    const mate = game.turn === state.turn ? -mateForMover : mateForMover;
    if (hanging.length === 0 && mate <= 0) return undefined;

    const pieces = units.map(({ code, square }) => `your ${catalogue.nameOf(code)} on ${square}`);
    const loose =
      pieces.length > MAX_NAMED_PIECES ? `${pieces.length} of your pieces` : listed(pieces);
    const text = [
      `This begins chess, and ${capitalized(game.turn)} moves first.`,
      mate > 0 &&
        `${capitalized(opposite(state.turn))} could then force mate in ${counted(mate, "turn")}.`,
      loose && `${capitalized(loose)} would hang${lineUp ? " once the armies line up" : ""}.`,
    ];
    const answers = [{ label: "Begin chess", action }];
    return { text: text.filter(Boolean).join(" "), answers, outlastsTurn: false, hanging };
  } finally {
    game.free();
  }
}
