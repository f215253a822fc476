// A sweep is a row of trials that differ in one thing.

import { Catalogue } from "../engine/catalogue.ts";
import type { SweepReport } from "../engine/index.ts";
import { t } from "../text/index.ts";
import type { TrialSummary } from "./summary.ts";

export type SweepKind = "phases" | "kinds" | "option";

export function sweepKind(over: string): SweepKind {
  return over === "phases" || over === "kinds" ? over : "option";
}

/** What sets each trial apart. An option and its value stand as they were typed. */
export function trialLabels(
  { over, labels }: SweepReport,
  trials: readonly TrialSummary[],
): string[] {
  return trials.map(({ rules, challengerBuilds, challengerLevel, challengerPhase }, index) => {
    const catalogue = Catalogue.of(rules);
    const kind = over === "kinds" && catalogue.find(challengerBuilds ?? "");
    if (kind) return t("lab-trial-kind", { piece: catalogue.nameOf(kind.code) });
    if (over !== "phases" || !challengerPhase || !challengerLevel) return labels[index] ?? "";
    const { game } = catalogue;
    return t("lab-trial-phase", { level: challengerLevel, phase: challengerPhase, game });
  });
}
