// The engine's description of some rules, in the page's words.

import { paragraph, t } from "../text/index.ts";
import { yesOrNo } from "../text/terms.ts";
import type { RuleOption, RulesDescription } from "./index.ts";

export const OPTION_SECTIONS: readonly RuleOption["section"][] = [
  "game",
  "drop",
  "combine",
  "chess",
];

function settingOf({ options }: RulesDescription, key: string): string {
  return options.find((option) => option.key === key)?.value ?? "";
}

export function sharesCaps(description: RulesDescription): boolean {
  return settingOf(description, "shared-caps") === "yes";
}

/** The last phase, as the argument `$game` of a message. */
export function gameOf(description: RulesDescription): "chess" | "shogi" {
  return settingOf(description, "set") === "shogi" ? "shogi" : "chess";
}

/** The number that `cap` sets for the pieces that have no cap of their own, if it sets one. */
export function generalCap(description: RulesDescription): number | undefined {
  return Number(settingOf(description, "cap")) || undefined;
}

export function sectionName(section: RuleOption["section"], description: RulesDescription): string {
  return t(`options-section-${section}`, { game: gameOf(description) });
}

/** What a button calls one of an option's `words` or `flags`. */
export function valueName(key: string, value: string): string {
  return t(`option-${key}-${value}.name`);
}

/** The rule that a value of an option puts in force, beside the other options of these rules. */
export function optionSentence(key: string, value: string, description: RulesDescription): string {
  const args = {
    game: gameOf(description),
    lineUp: settingOf(description, "line-up"),
    shared: settingOf(description, "shared-caps"),
    ownCaps: yesOrNo(description.pieces.some(({ exists, max }) => exists && Boolean(max))),
  };
  const count = Number(value);
  const sentences = Number.isNaN(count)
    ? value.split("+").map((word) => t(`option-${key}-${word}`, args))
    : [t(`option-${key}-number`, { ...args, count })];
  if (key === "quiet-turns" && settingOf(description, "schedule") === "phases")
    sentences.push(t("quiet-turns-end-drops"));
  return paragraph(...sentences);
}

/** Every option, with its `label` and `sentence` in the page's language. */
export function optionsInWords(description: RulesDescription): RuleOption[] {
  return description.options.map((option) => ({
    ...option,
    label: t(`option-${option.key}`, { game: gameOf(description) }),
    sentence: optionSentence(option.key, option.value, description),
  }));
}

/** Those of them that are worth telling a player. */
export function optionsInForce(description: RulesDescription): RuleOption[] {
  return optionsInWords(description).filter(({ hasEffect }) => hasEffect);
}
