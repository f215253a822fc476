// What a lesson is made of, and how an attempt at it is judged. No DOM.

import type { Shape } from "../board/scene.ts";
import type { Phase, Played, Unit } from "../engine/index.ts";
import { describeRules, Game, writeDiagram } from "../engine/index.ts";
import { isEnding } from "../engine/words.ts";
import { t } from "../text/index.ts";

/** Why a legal action is not what was asked for. */
export interface Mistake {
  text: string;
  /** Black's answer that shows it. */
  refutation?: string;
}

/** Judges the action just played. It may play on in `game`, which is a copy. */
export type Goal = (played: Played, game: Game) => Mistake | undefined;

export interface Board {
  rules: string;
  phase: Phase;
  /** Such as "Ka1 R3c3 ke5", with Black in lower case. */
  units: string;
  /** White's pieces in hand, such as "FU KI". */
  hand?: string;
  /** Fields of the position's text, such as "stones=33". */
  counters?: string | undefined;
}

/** One action of the learner, who is always White. */
export interface ExerciseStep {
  /** Names its message, `learn-step-…`. */
  id: string;
  /** Names the message that has the words which its own lacks. */
  sharedId?: string;
  /** Left out where the step goes on from the one before. */
  board?: Board;
  /** The kinds whose moves are shown beside the text. */
  pieces?: readonly string[];
  guides?: readonly Shape[];
  goal: Goal;
  /** Illegal actions that the learner is asked to try, in order to see them refused. */
  forbidden?: readonly string[];
  /** The answer to show, where it works. Otherwise one is searched for. */
  answer?: string;
  /** Black's next action, asked for until White is to move again. */
  reply?: (game: Game) => string | undefined;
}

export interface Exercise {
  /** The key of the stored progress, so its subject never changes. It also names its message. */
  id: string;
  /** The codes of the one to four units on its card, with Black in lower case. */
  emblem: string;
  steps: readonly ExerciseStep[];
}

export function readCode(written: string): Pick<Unit, "code" | "color"> {
  const code = written.toUpperCase();
  return { code, color: code === written ? "white" : "black" };
}

export function gameOn({ rules, phase, units, hand = "", counters = "" }: Board): Game {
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
  const size = Number(describeRules(rules).options.find(({ key }) => key === "size")?.value);
  const position = writeDiagram({ size, units: standing, hands, turn: "white", phase });
  return new Game(rules, `${position} ${counters}`);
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
    return givesUp ? { text: t("learn-wrong-gives-up") } : goal(played, copy);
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
