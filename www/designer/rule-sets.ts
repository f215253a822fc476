import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { capitalized } from "../common/text.ts";
import { Catalogue, type Kind } from "../engine/catalogue.ts";
import type { Credit } from "../engine/credit.ts";
import { describeRules, presets } from "../engine/index.ts";
import { banSentences } from "../panels/rule-changes.ts";
import { Store } from "../storage/store.ts";
import { listed } from "../text/index.ts";

export interface RuleSet {
  name: string;
  rules: string;
  description: string;
  isOwn: boolean;
  credit: Credit;
}

export const ruleStore = new Store(
  "rules",
  v.object({ rules: v.string(), costsBy: v.fallback(v.optional(v.string()), undefined) }),
);

/** Rules without a title are kept under this name and a number. */
export const UNTITLED = "Custom rules";
const IS_UNTITLED = new RegExp(`^${UNTITLED} \\d+$`);

export const RECOMMENDED = ["starter", "draft", "full", "shogi"];

let given: RuleSet[] | undefined;

/** The recommended presets, the others, and then the player's own. */
export function ruleSets(): RuleSet[] {
  const rank = (name: string): number => RECOMMENDED.toReversed().indexOf(name);
  given ??= presets()
    .sort((a, b) => rank(b.name) - rank(a.name))
    .map((preset) => ({
      ...preset,
      // A game's rules are compared with these, so they must be written as a game writes them.
      rules: describeRules(preset.name).rules,
      name: capitalized(preset.name.replace("-", " ")),
      isOwn: false,
      credit: {},
    }));
  const own = ruleStore.all().flatMap(({ id, value }) =>
    value
      ? [
          {
            name: id,
            rules: value.rules,
            description: inBrief(value.rules),
            isOwn: true,
            credit: { title: IS_UNTITLED.test(id) ? undefined : id, costsBy: value.costsBy },
          },
        ]
      : [],
  );
  return [
    ...given,
    ...own.toSorted((first, second) =>
      first.name.localeCompare(second.name, undefined, { numeric: true }),
    ),
  ];
}

/** The options as a list, and then the bans in words. Options of `named` pieces are left out. */
function optionsInWords(rules: string, named: readonly Kind[] = []): string {
  const isBan = (option: string): boolean => /^max\..*=0$/.test(option);
  const options = rules.split(",");
  const bans = options.some(isBan) ? attempt(() => banSentences(Catalogue.of(rules))) : undefined;
  const others = options
    .filter((option) => !(bans && isBan(option)))
    .filter((option) => !named.some(({ code }) => option.includes(`.${code}=`)));
  return [others.join(", "), ...(bans ?? [])].filter(Boolean).join(". ");
}

export function spelledOut(rules: string): string {
  return optionsInWords(rules) || "The standard rules.";
}

/** Like `spelledOut`, but own pieces are only named. */
export function inBrief(rules: string): string {
  const kinds = rules.includes("piece.") ? attempt(() => Catalogue.of(rules).kinds) : [];
  const own = kinds?.filter((kind) => kind.own) ?? [];
  if (own.length === 0) return spelledOut(rules);
  return `With ${listed(own.map(({ name }) => name))}. ${optionsInWords(rules, own)}`.trim();
}

export function nameOfRules(rules: string): string {
  return ruleSets().find((set) => set.rules === rules)?.name ?? UNTITLED;
}

/** The credit of the rule set that has these rules, if there is one. */
export function creditFor(rules: string): Credit {
  return ruleSets().find((set) => set.rules === rules)?.credit ?? {};
}

/** Keeps rules in place of any of that name. Returns why they could not be kept, if so. */
export function keepRuleSet(name: string, rules: string, costsBy?: string): string | undefined {
  const failure = ruleStore.write(name, { rules, costsBy });
  if (failure) return failure;
  // Rules that get a title are not listed twice.
  const isSuperseded = (set: RuleSet): boolean =>
    set.isOwn && !set.credit.title && set.rules === rules && set.name !== name;
  for (const set of ruleSets().filter(isSuperseded)) forgetRuleSet(set.name);
  return undefined;
}

/** A name under which rules can be kept without replacing others; none if they need no keeping. */
export function freeName(rules: string, { title, costsBy }: Credit): string | undefined {
  const isKnown = ruleSets().some(
    (set) => set.rules === rules && (!costsBy || set.credit.costsBy === costsBy),
  );
  if (isKnown && !title) return undefined;
  const nameFor = (number: number): string => {
    if (!title) return `${UNTITLED} ${number}`;
    return number === 1 ? title : `${title.replace(/ \(\d+\)$/, "")} (${number})`;
  };
  for (let number = 1; ; number++) {
    const there = ruleStore.read(nameFor(number));
    if (!there || there.value?.rules === rules) return nameFor(number);
  }
}

export function forgetRuleSet(name: string): void {
  ruleStore.remove(name);
}
