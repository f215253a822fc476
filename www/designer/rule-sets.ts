import type { TemplateResult } from "lit";
import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { capitalized, listed } from "../common/text.ts";
import { Catalogue } from "../engine/catalogue.ts";
import { presets } from "../engine/index.ts";
import { menu } from "../panels/fields.ts";
import { Store } from "../storage/store.ts";

export interface RuleSet {
  name: string;
  rules: string;
  description: string;
  isOwn: boolean;
}

export const ruleStore = new Store("rules", v.object({ rules: v.string() }));

const RECOMMENDED = ["tournament", "sprint", "grand", "shogi", "grand-shogi"];

/** The recommended presets, the others, and then the player's own. */
export function ruleSets(): RuleSet[] {
  const rank = (name: string): number => RECOMMENDED.toReversed().indexOf(name);
  const given = presets()
    .sort((a, b) => rank(b.name) - rank(a.name))
    .map((preset) => ({
      ...preset,
      name: capitalized(preset.name.replace("-", " ")),
      isOwn: false,
    }));
  const own = ruleStore.all().flatMap(({ id, value }) =>
    value
      ? [
          {
            name: id,
            rules: value.rules,
            description: inBrief(value.rules),
            isOwn: true,
          },
        ]
      : [],
  );
  return [...given, ...own.toSorted((first, second) => first.name.localeCompare(second.name))];
}

export function spelledOut(rules: string): string {
  return rules.replaceAll(",", ", ") || "The standard rules.";
}

/** Like `spelledOut`, but own pieces are only named. */
export function inBrief(rules: string): string {
  const kinds = rules.includes("piece.") ? attempt(() => Catalogue.of(rules).kinds) : [];
  const own = kinds?.filter((kind) => kind.own) ?? [];
  if (own.length === 0) return spelledOut(rules);
  const others = rules
    .split(",")
    .filter((option) => !own.some(({ code }) => option.includes(`.${code}=`)));
  return `With ${listed(own.map(({ name }) => name))}. ${others.join(", ")}`.trim();
}

export function nameOfRules(rules: string): string {
  return ruleSets().find((set) => set.rules === rules)?.name ?? "Custom rules";
}

/** Returns why it could not be kept, if so. */
export function keepRuleSet(name: string, rules: string): string | undefined {
  return ruleStore.write(name, { rules });
}

export function forgetRuleSet(name: string): void {
  ruleStore.remove(name);
}

/** Chooses among the presets and the player's own rule sets. */
export function rulesMenu(rules: string, onChoose: (rules: string) => void): TemplateResult {
  const sets = ruleSets().map((set) => [set.rules, set.name] as const);
  const isKnown = sets.some(([known]) => known === rules);
  return menu("Rules", isKnown ? sets : [[rules, "Custom rules"], ...sets], rules, onChoose);
}
