import type { TemplateResult } from "lit";
import { menu } from "../panels/fields.ts";
import { t } from "../text/index.ts";
import { ruleSets } from "./rule-sets.ts";

/** Chooses among the presets and the player's own rule sets. */
export function rulesMenu(rules: string, onChoose: (rules: string) => void): TemplateResult {
  const sets = ruleSets().map((set) => [set.rules, set.name] as const);
  const isKnown = sets.some(([known]) => known === rules);
  return menu(
    t("rules-menu"),
    isKnown ? sets : [[rules, t("rules-untitled")], ...sets],
    rules,
    onChoose,
  );
}
