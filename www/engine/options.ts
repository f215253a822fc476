// What the page reads from the engine's description of some rules, to choose its words.

import type { RuleOption, RulesDescription } from "./index.ts";

export function sharesCaps({ options }: RulesDescription): boolean {
  return options.some(({ key, value }) => key === "shared-caps" && value === "yes");
}

/** The options worth telling a player. */
export function optionsInForce({ options }: RulesDescription): RuleOption[] {
  return options.filter(({ hasEffect }) => hasEffect);
}
