// What a lesson or a puzzle is made of, and how an attempt at it is judged. No DOM.

import type { Shape } from "../board/scene.ts";
import type { Phase, Played, Unit } from "../engine/index.ts";
import { Game, writeDiagram } from "../engine/index.ts";
import { isEnding } from "../engine/words.ts";

/** Why a legal action is not what was asked for. */
export interface Mistake {
  text: string;
  /** Black's answer that shows it. */
  refutation?: string;
}

/** Judges the action just played. It may play on in `game`, which is a copy. */
export type Goal = (played: Played, game: Game) => Mistake | undefined;

export interface Board {
  phase: Phase;
  /** Such as "Ka1 R3c3 ke5", with Black in lower case. */
  units: string;
  /** White's pieces in hand, such as "FU KI". */
  hand?: string;
  /** Options besides the size. */
  rules?: string;
}

/** One action of the learner, who is always White. */
export interface ExerciseStep {
  /** Left out where the step goes on from the one before. */
  board?: Board;
  task: string;
  text: string;
  /** The kinds whose moves are shown beside the text. */
  pieces?: readonly string[];
  guides?: readonly Shape[];
  goal: Goal;
  /** Illegal actions that the learner is asked to try, in order to see them refused. */
  forbidden?: readonly string[];
  hint: string;
  /** The answer to show, where it works. Otherwise one is searched for. */
  answer?: string;
  praise: string;
  /** Black's next action, asked for until White is to move again. */
  reply?: (game: Game) => string | undefined;
}

export interface Exercise {
  /** The key of the stored progress, so it never changes. */
  id: string;
  title: string;
  summary: string;
  /** The codes of the one to four units on its card, with Black in lower case. */
  emblem: string;
  steps: readonly ExerciseStep[];
}

const SIZE = 7;

export function readCode(written: string): Pick<Unit, "code" | "color"> {
  const code = written.toUpperCase();
  return { code, color: code === written ? "white" : "black" };
}

export function gameOn({ phase, units, hand = "", rules = "" }: Board): Game {
  const unit = (text: string): Unit => ({
    ...readCode(text.slice(0, -2)),
    square: text.slice(-2),
    wazirs: 0,
    ferzes: 0,
  });
  const standing = units.split(" ").filter(Boolean).map(unit);
  const hands = hand
    .split(" ")
    .filter(Boolean)
    .map((code) => ({ ...readCode(code), count: 1 }));
  const position = writeDiagram({ size: SIZE, units: standing, hands, turn: "white", phase });
  return new Game(`size=${SIZE},${rules}`, position);
}

/** Looks at the game after an action, and takes it back. */
export function afterAction<Result>(
  game: Game,
  action: string,
  look: (played: Played) => Result,
): Result {
  const played = game.play(action);
  try {
    return look(played);
  } finally {
    game.undo();
  }
}

/** What is wrong with a legal action, if anything. */
export function judge({ goal }: ExerciseStep, game: Game, action: string): Mistake | undefined {
  const copy = game.clone();
  try {
    const played = copy.play(action);
    const givesUp = isEnding(played);
    return givesUp ? { text: "No need to stop here. Try a hint." } : goal(played, copy);
  } finally {
    copy.free();
  }
}

export function answerTo(step: ExerciseStep, game: Game): string | undefined {
  const fusions = game
    .buildable()
    .flatMap((code) => game.sites(code))
    .flatMap(({ inputs }) => game.combinations(inputs))
    .flatMap(({ actions }) => actions);
  return [step.answer ?? [], game.legalActions(), fusions]
    .flat()
    .find((action) => !game.whyIllegal(action) && !judge(step, game, action));
}
