// The best few actions of a position, each with its chances and the play that would follow.

import type { Advice, Color, Game } from "../engine/index.ts";
import type { Step } from "../match/tree.ts";
import { stepOf } from "../match/tree.ts";
import {
  type Computer,
  chancesFor,
  type Evaluation,
  evaluate,
  evaluationOf,
  signOf,
} from "../review/evaluation.ts";

export const CANDIDATES = 3;
/** The end of a long line is seldom right. */
const MAX_LINE = 10;

export interface Candidate {
  evaluation: Evaluation;
  /** The action itself, and then what the computer expects. */
  steps: readonly Step[];
}

/** "#3" if `side` gives mate in three, and "#-3" if it is mated. */
export function mateText({ mate }: Evaluation, side: Color): string | undefined {
  return mate === null ? undefined : `#${signOf(side) * mate || ""}`;
}

function stepsOf(game: Game, actions: readonly string[]): Step[] {
  const ahead = game.clone();
  const steps = actions.slice(0, MAX_LINE).map((action) => stepOf(ahead.play(action)));
  ahead.free();
  return steps;
}

export function candidatesOfSearch(game: Game, { lines = [] }: Advice): Candidate[] {
  const state = game.state();
  return lines.map((scored) => ({
    evaluation: evaluationOf(scored, state),
    steps: stepsOf(game, scored.line),
  }));
}

/** In building, an action is as good as the armies that both sides can finish after it. */
export async function candidatesOfPlans(
  computer: Computer,
  game: Game,
  nodes: number,
): Promise<Candidate[]> {
  const options = { nodes, seed: 1, lines: CANDIDATES };
  const [plans, { lines = [] }] = await Promise.all([
    computer.plans(game, options),
    computer.search(game, options),
  ]);
  const actions = new Set([
    ...plans.flatMap(({ actions }) => actions.slice(0, 1)),
    ...lines.map(({ action }) => action),
  ]);
  const weigh = async (action: string): Promise<Candidate> => {
    const evaluation = await evaluate(computer, game, [action], nodes);
    return { evaluation, steps: stepsOf(game, [action, ...evaluation.line]) };
  };
  const chances = ({ evaluation }: Candidate): number => chancesFor(game.turn, evaluation);
  const candidates = await Promise.all([...actions].map(weigh));
  return candidates.sort((first, second) => chances(second) - chances(first)).slice(0, CANDIDATES);
}
