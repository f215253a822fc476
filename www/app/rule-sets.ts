import { presets } from "../engine/index.ts";
import { capitalized } from "../state/words.ts";
import { Shelf } from "./storage.ts";

export interface RuleSet {
  name: string;
  rules: string;
  description: string;
  isOwn: boolean;
}

const shelf = new Shelf("rules");

/** The presets, then the player's own. */
export function ruleSets(): RuleSet[] {
  const given = presets().map((preset) => ({
    ...preset,
    name: capitalized(preset.name),
    isOwn: false,
  }));
  const own = shelf.all().flatMap(({ id, value }) =>
    typeof value?.rules === "string"
      ? [
          {
            name: id,
            rules: value.rules,
            description: spelledOut(value.rules),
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

export function nameOfRules(rules: string): string {
  return ruleSets().find((set) => set.rules === rules)?.name ?? "Custom rules";
}

/** Returns why it could not be kept, if so. */
export function keepRuleSet(name: string, rules: string): string | undefined {
  return shelf.write(name, { rules });
}

export function forgetRuleSet(name: string): void {
  shelf.remove(name);
}
