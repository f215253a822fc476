import { paragraph, t } from "../text/index.ts";
import { chancesFor, type Evaluation } from "./evaluation.ts";
import type { Mistake } from "./judgement.ts";

/** "White 64%", or "Black wins in 3". */
export function evaluationInWords(evaluation: Evaluation): string {
  const { chances, mate } = evaluation;
  const side = chances > 50 ? "white" : "black";
  if (mate === 0) return t("review-won", { side });
  if (mate !== null) return t("review-wins-in", { side, turns: Math.abs(mate) });
  const percent = Math.round(chancesFor(side, evaluation));
  return percent === 50 ? t("review-level") : t("review-ahead", { side, percent });
}

export function reasonsInWords({ reasons }: Mistake): string {
  return paragraph(...reasons.map(({ text }) => text));
}
