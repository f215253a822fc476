// The lab's form as data. Its fields stay as they were typed, and are judged when a run starts.

import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import type { PlaytestOptions, TrialReport } from "../engine/index.ts";
import { describeRules, Playtest } from "../engine/index.ts";
import { Shelf } from "../storage/shelf.ts";

const FormSchema = v.object({
  rules: v.string(),
  vs: v.optional(v.string()),
  games: v.string(),
  seed: v.string(),
  nodes: v.string(),
  level: v.string(),
  challengerLevel: v.string(),
  challengerBuilds: v.string(),
});

export type Form = v.InferOutput<typeof FormSchema>;

export const RANGES = { games: [1, 100_000], seed: [0, 2 ** 32 - 1] } as const;

const shelf = new Shelf("draft", FormSchema);

export function loadForm(): Form {
  const usual = { games: "100", seed: "1", nodes: "2000", level: "8" };
  const { rules } = describeRules("quick");
  return shelf.read("lab")?.value ?? { ...usual, rules, challengerLevel: "", challengerBuilds: "" };
}

export function keepForm(form: Form): void {
  shelf.write("lab", form);
}

export function numberIn(form: Form, key: keyof typeof RANGES): number {
  const [text, [least, most]] = [form[key], RANGES[key]];
  const number = Number(text);
  if (text !== "" && Number.isInteger(number) && number >= least && number <= most) return number;
  throw new Error(`“${key}” must be a whole number from ${least} to ${most}.`);
}

export function optionsIn(form: Form): PlaytestOptions {
  return {
    rules: form.rules,
    vs: form.vs,
    nodes: Number(form.nodes),
    level: Number(form.level),
    challengerLevel: form.challengerLevel ? Number(form.challengerLevel) : null,
    challengerBuilds: form.challengerBuilds.trim() || null,
  };
}

type Trials = readonly Omit<TrialReport, "games">[];

/** The fields that would have given these trials. */
export function fieldsOf([first, second]: Trials): Partial<Form> {
  return {
    rules: first?.rules ?? "",
    vs: second?.rules,
    nodes: String(first?.nodes),
    level: String(first?.level),
    challengerLevel: String(first?.challengerLevel ?? ""),
    challengerBuilds: first?.challengerBuilds ?? "",
  };
}

/** Whether the form can ask for such trials: only the command has start positions and outside engines. */
export function canExtend(trials: Trials): boolean {
  return trials.every(({ position, challengerEngine }) => !position && !challengerEngine);
}

/** Whether games played by this form belong with these trials, however its fields are spelled. */
export function fits(form: Form, trials: Trials): boolean {
  const empty = attempt(() => new Playtest(optionsIn(form)));
  const wanted = empty && fieldsOf(empty.report().trials);
  empty?.free();
  return canExtend(trials) && JSON.stringify(wanted) === JSON.stringify(fieldsOf(trials));
}
