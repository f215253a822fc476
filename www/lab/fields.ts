// The lab's form as data. Its fields stay as they were typed, and are judged when a run starts.

import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import type { PlaytestOptions, SweepReport, TrialReport } from "../engine/index.ts";
import { describeRules, Playtest } from "../engine/index.ts";
import { Store } from "../storage/store.ts";
import { t } from "../text/index.ts";

const FormSchema = v.object({
  rules: v.string(),
  vs: v.optional(v.string()),
  sweep: v.optional(v.string()),
  games: v.string(),
  seed: v.string(),
  nodes: v.string(),
  level: v.string(),
  challengerLevel: v.string(),
  challengerBuilds: v.string(),
});

export type Form = v.InferOutput<typeof FormSchema>;

export const RANGES = { games: [1, 100_000], seed: [0, 2 ** 32 - 1] } as const;

const store = new Store("draft", FormSchema);

export function loadForm(): Form {
  const defaults = { games: "100", seed: "1", nodes: "2000", level: "8" };
  const { rules } = describeRules("starter");
  return (
    store.read("lab")?.value ?? { ...defaults, rules, challengerLevel: "", challengerBuilds: "" }
  );
}

export function keepForm(form: Form): void {
  store.write("lab", form);
}

export function numberIn(form: Form, key: keyof typeof RANGES): number {
  const text = form[key];
  const [min, max] = RANGES[key];
  const number = Number(text);
  if (text !== "" && Number.isInteger(number) && number >= min && number <= max) return number;
  throw new Error(
    t("lab-bad-number", { field: t(key === "games" ? "lab-games" : "lab-seed"), min, max }),
  );
}

export function optionsIn(form: Form): PlaytestOptions {
  return {
    rules: form.rules,
    vs: form.vs,
    sweep: form.sweep,
    nodes: Number(form.nodes),
    level: Number(form.level),
    challengerLevel: form.challengerLevel ? Number(form.challengerLevel) : null,
    challengerBuilds: form.challengerBuilds.trim() || null,
  };
}

type Trials = readonly Omit<TrialReport, "games">[];

interface Design {
  sweep?: SweepReport | undefined;
  trials: Trials;
}

/** The fields that would have given these trials. */
export function fieldsOf({ sweep, trials: [first, second] }: Design): Partial<Form> {
  return {
    rules: first?.rules ?? "",
    vs: sweep ? undefined : second?.rules,
    sweep: sweep?.over,
    nodes: String(first?.nodes),
    level: String(first?.level),
    challengerLevel: String(first?.challengerLevel ?? ""),
    challengerBuilds: sweep?.over === "kinds" ? "" : (first?.challengerBuilds ?? ""),
  };
}

/** Whether the form can ask for such trials, and not only the command. */
export function canExtend({ sweep, trials }: Design): boolean {
  return trials.every(
    ({ position, challengerEngine, challengerPhase }) =>
      !position && !challengerEngine && (!challengerPhase || sweep?.over === "phases"),
  );
}

/** Whether games played by this form belong with these trials, however its fields are spelled. */
export function fits(form: Form, design: Design): boolean {
  const signature = (of: Design): string =>
    JSON.stringify([fieldsOf(of), of.trials.map(({ rules }) => rules)]);
  const empty = attempt(() => new Playtest(optionsIn(form)));
  const wanted = empty && signature(empty.report());
  empty?.free();
  return canExtend(design) && wanted === signature(design);
}
