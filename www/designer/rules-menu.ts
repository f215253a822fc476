import type { TemplateResult } from "lit";
import { menu } from "../panels/fields.ts";
import { ruleSets, UNTITLED } from "./rule-sets.ts";

/** Chooses among the presets and the player's own rule sets. */
export function rulesMenu(rules: string, onChoose: (rules: string) => void): TemplateResult {
  const sets = ruleSets().map((set) => [set.rules, set.name] as const);
  const isKnown = sets.some(([known]) => known === rules);
  return menu("Rules", isKnown ? sets : [[rules, UNTITLED], ...sets], rules, onChoose);
}
