// What the page reads from the engine's description of some rules, to choose its words.

import type { RuleOption, RulesDescription } from "./index.ts";

export function isOn({ options }: RulesDescription, key: "line-up" | "shared-caps"): boolean {
  return options.some((option) => option.key === key && option.value === "yes");
}

/** Whether this kind is the pawn of a line-up, for which no cost, cap or ban counts. */
export function isFromLeftovers(description: RulesDescription, code: string): boolean {
  return (code === "P" || code === "FU") && isOn(description, "line-up");
}

/** The options worth telling a player. A line-up's own sentence says what becomes of the atoms. */
export function optionsInForce(description: RulesDescription): RuleOption[] {
  const linesUp = isOn(description, "line-up");
  return description.options.filter(
    ({ key, hasEffect }) => hasEffect && !(linesUp && key === "atoms"),
  );
}
