// What is asked before it is done.

import type { Catalogue } from "../engine/catalogue.ts";
import type { Color, State, Unit } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { listed, paragraph, t } from "../text/index.ts";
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

export function passQuestion(risk: PassRisk): Question {
  const answers = [{ label: t("question-pass-anyway"), action: "pass" }];
  return { text: t(`question-pass-${risk}`), answers, outlastsTurn: false };
}

export function resignQuestion(side: Color, isOtherHere: boolean): Question {
  const other = opposite(side);
  const answers = [{ label: t("control-resign"), action: `resign-${side}` }];
  if (isOtherHere)
    answers.push({
      label: t("question-other-resigns", { side: other }),
      action: `resign-${other}`,
    });
  return { text: t("question-resign", { side }), answers, outlastsTurn: true };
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

    const args = { game: catalogue.game };
    const sentences = [t("question-begins", { ...args, side: game.turn })];
    if (mate > 0) sentences.push(t("question-mate", { side: opposite(state.turn), turns: mate }));
    if (units.length > 0) sentences.push(hangingInWords(units, catalogue, lineUp !== null));
    const answers = [{ label: t("question-begin", args), action }];
    return { text: paragraph(...sentences), answers, outlastsTurn: false, hanging };
  } finally {
    game.free();
  }
}

function hangingInWords(units: readonly Unit[], catalogue: Catalogue, linesUp: boolean): string {
  const id = units.length > MAX_NAMED_PIECES ? "question-many-hanging" : "question-hanging";
  const pieces = units.map(({ code, square }) =>
    t("your-piece-on-square", { piece: catalogue.nameOf(code), square }),
  );
  return t(linesUp ? `${id}.line-up` : id, { count: units.length, pieces: listed(pieces) });
}
