// Wins, draws and kings that an action allows or misses.

import type { Color } from "../../engine/index.ts";
import { atomsInWords, opposite, verdict } from "../../engine/words.ts";
import { t } from "../../text/index.ts";
import { chancesFor } from "../evaluation.ts";
import { atomsIn, type EvaluatedLine, type Explanation, endOf, type Facts } from "./facts.ts";

export function ending({ worse }: Facts): Explanation | undefined {
  const { outcome } = worse.continuation[0].played;
  if (!outcome) return undefined;
  const id = outcome.winner ? "review-loses-at-once" : "review-draws-at-once";
  return { text: t(id, { reason: verdict(outcome).reason }) };
}

export function forcedLoss({ worse, better, us }: Facts): Explanation | undefined {
  const turns = turnsToWin(worse, opposite(us));
  if (endOf(worse).played.outcome?.reason === "no-king" && !endOf(worse).state[us].king) {
    if (endOf(better).played.outcome?.reason === "no-king") return undefined;
    return { text: t("review-no-king", { side: us }) };
  }
  if (turns === undefined) return undefined;
  return { text: t(endsInMate(worse) ? "review-allows-mate" : "review-allows-win", { turns }) };
}

export function noKingAtoms({ worse, better, us }: Facts): Explanation | undefined {
  const lack = ({ continuation }: EvaluatedLine): number =>
    atomsIn([continuation[0].state[us].kingShortfall]);
  if (lack(worse) <= lack(better)) return undefined;
  const missing = atomsInWords(worse.continuation[0].state[us].kingShortfall);
  return { text: t("review-short-of-king", { side: us, missing }) };
}

export function missedWin({ worse, better, us }: Facts): Explanation | undefined {
  const turns = turnsToWin(better, us);
  if (turns === undefined || turnsToWin(worse, us) !== undefined) return undefined;
  const id = endsInMate(better) ? "review-misses-mate" : "review-misses-win";
  return { text: t(id, { turns: turns + 1 }) };
}

/** How many more turns a side needs, if its win is forced. */
function turnsToWin({ evaluation }: EvaluatedLine, side: Color): number | undefined {
  const { mate } = evaluation;
  return mate !== null && chancesFor(side, evaluation) === 100 ? Math.abs(mate) : undefined;
}

function endsInMate(evaluated: EvaluatedLine): boolean {
  return endOf(evaluated).played.outcome?.reason === "checkmate";
}
