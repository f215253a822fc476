// Why an action was bad, read from two continuations of the game.

import { Catalogue } from "../../engine/catalogue.ts";
import type { Game, Phase } from "../../engine/index.ts";
import { betterEnemyArmy, lostRace, spoiledArmy, worseArmy } from "./armies.ts";
import {
  changedGroup,
  idleDrop,
  lostGround,
  missedStones,
  stonesLost,
  takenInAtari,
} from "./drops.ts";
import { ending, forcedLoss, missedWin, noKingAtoms } from "./endings.ts";
import type { EvaluatedLine, Explanation, Finder } from "./facts.ts";
import {
  allowedPromotion,
  exposedPiece,
  lostUnits,
  missedCapture,
  missedPromotion,
} from "./material.ts";

const IN_CHESS = [
  [lostUnits, allowedPromotion],
  [missedCapture, missedPromotion],
];

/** Each row gives one sentence at most: that of the first finder that has one. */
const FINDERS: Record<Phase, Finder[][]> = {
  drop: [
    [takenInAtari, missedStones, changedGroup, noKingAtoms, lostGround, idleDrop],
    [stonesLost],
  ],
  combine: [
    [lostRace, spoiledArmy, exposedPiece, lostUnits],
    [worseArmy, betterEnemyArmy],
  ],
  chess: IN_CHESS,
  together: IN_CHESS,
};

/** Beside one of these, nothing else matters. */
const DECISIVE = [ending, forcedLoss, missedWin];

/** The reasons that can be pointed at, which may be none. */
export function reasonsFor(game: Game, worse: EvaluatedLine, better: EvaluatedLine): Explanation[] {
  const facts = { game, worse, better, us: game.turn, catalogue: Catalogue.of(game.rules) };
  const first = (finders: Finder[]): Explanation[] =>
    finders.flatMap((find) => find(facts) ?? []).slice(0, 1);
  const decisive = first(DECISIVE);
  if (decisive.length > 0) return decisive;
  const [causes = [], effects = []] = FINDERS[game.phase].map(first);
  // Before chess the second row is only an estimate, which is not believed without a cause.
  const isEstimate = game.phase === "drop" || game.phase === "combine";
  return isEstimate && causes.length === 0 ? [] : [...causes, ...effects];
}
