// What one action has cost, and whether that can be explained.

import { Game, type Played } from "../engine/index.ts";
import { perLanguage } from "../text/index.ts";
import { continuationOf } from "./continuation.ts";
import { type Computer, chancesFor, type Evaluation, evaluate } from "./evaluation.ts";
import type { EvaluatedLine, Explanation } from "./reasons/facts.ts";
import { reasonsFor } from "./reasons/index.ts";

/** An action that costs so many points of its side's chances is a mistake. */
const MISTAKE_LOSS = 5;
/** A smaller loss is not worth a second evaluation. */
const CHECKED_LOSS = 3;
/** An action is nearly as good as the best if it is this close to it, or within this part of the loss. */
const NEAR_LOSS = 2;
const NEAR_SHARE = 0.25;
/** A quick plan can miss the best army, so a build is blamed only after longer ones. */
export const CAREFUL_PLAN_NODES = 90_000;
/** The search for each action by which a short line is extended. */
const QUICK_SEARCH = { nodes: 6_000, seed: 1 };

export interface Mistake {
  /** How many actions come before it. */
  at: number;
  /** The points of its side's chances that it has cost. */
  loss: number;
  worse: EvaluatedLine;
  better: EvaluatedLine;
  /** There is at least one. */
  reasons: Explanation[];
}

export interface Judgement {
  loss: number;
  mistake?: Mistake;
}

interface Case {
  at: number;
  played: Played;
  before: Evaluation;
  after: Evaluation;
}

export function firstOf({ continuation }: EvaluatedLine): Played {
  return continuation[0].played;
}

/** `game` stands before the action. There is no judgement where the evaluation is too rough for one. */
export async function judge(
  computer: Computer,
  game: Game,
  { at, played, before, after }: Case,
): Promise<Judgement | undefined> {
  if (game.phase === "together" && game.state().stone) return undefined;
  const [best] = before.line;
  if (!best || best === played.action) return { loss: 0 };

  const gap = (higher: Evaluation, lower: Evaluation): number =>
    Math.max(0, chancesFor(played.color, higher) - chancesFor(played.color, lower));
  // Across a change of phase the measure changes, which is nobody's fault.
  let loss = played.newPhase ? Infinity : gap(before, after);
  if (loss < CHECKED_LOSS) return { loss };

  let actual = after;
  let possible = await evaluate(computer, game, [best]);
  loss = Math.min(loss, gap(possible, actual));
  if (loss >= MISTAKE_LOSS && game.phase === "combine") {
    [actual, possible] = await Promise.all([
      evaluate(computer, game, [played.action], CAREFUL_PLAN_NODES),
      evaluate(computer, game, [best], CAREFUL_PLAN_NODES),
    ]);
    loss = Math.min(loss, gap(possible, actual));
  }
  if (loss < MISTAKE_LOSS) return { loss };

  const [worse, better] = await Promise.all([
    evaluatedLine(computer, game, played.action, actual),
    evaluatedLine(computer, game, best, possible),
  ]);
  const mistake = mistakeIn(game.link(), { at, loss, worse, better });
  if (mistake.reasons.length > 0) return { loss, mistake };
  // A loss in planned armies that has no cause is likelier to be the planner's than the player's.
  return actual.armies ? undefined : { loss };
}

/** Its reasons are found again after a change of language, and the game has been freed by then. */
function mistakeIn(link: string, facts: Omit<Mistake, "reasons">): Mistake {
  const reasons = perLanguage(() => {
    const game = Game.fromLink(link);
    try {
      return reasonsFor(game, facts.worse, facts.better);
    } finally {
      game.free();
    }
  });
  return {
    ...facts,
    get reasons() {
      return reasons();
    },
  };
}

async function evaluatedLine(
  computer: Computer,
  game: Game,
  action: string,
  evaluation: Evaluation,
): Promise<EvaluatedLine> {
  const advise = async (ahead: Game) => (await computer.search(ahead, QUICK_SEARCH)).line;
  return { continuation: await continuationOf(game, action, evaluation, advise), evaluation };
}

/** Whether an action that leads to `evaluation` puts a mistake right. */
export function isNearlyBest({ worse, better, loss }: Mistake, evaluation: Evaluation): boolean {
  const { color } = firstOf(worse);
  const shortfall = chancesFor(color, better.evaluation) - chancesFor(color, evaluation);
  return shortfall <= Math.max(NEAR_LOSS, NEAR_SHARE * loss);
}
