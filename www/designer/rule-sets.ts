import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { Catalogue, type Kind } from "../engine/catalogue.ts";
import type { Credit } from "../engine/credit.ts";
import { describeRules, presets } from "../engine/index.ts";
import { presetName, presetSentence } from "../engine/presets.ts";
import { banSentences } from "../panels/rule-changes.ts";
import { Store } from "../storage/store.ts";
import { listed, paragraph, t } from "../text/index.ts";

export interface RuleSet {
  /** A preset's name in a rules text, or the name under which a player's rules are stored. */
  id: string;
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

/** Rules without a title are stored under this name and a number, in every language. */
const UNTITLED = "Custom rules";
const IS_UNTITLED = new RegExp(`^${UNTITLED} (\\d+)$`);

const RECOMMENDED = ["starter", "draft", "full", "shogi"];

let presetRules: { id: string; rules: string }[] | undefined;

function presetSets(): RuleSet[] {
  const rank = (name: string): number => RECOMMENDED.toReversed().indexOf(name);
  presetRules ??= presets()
    .sort((a, b) => rank(b.name) - rank(a.name))
    // A game's rules are compared with these, so they must be written as a game writes them.
    .map(({ name }) => ({ id: name, rules: describeRules(name).rules }));
  return presetRules.map(({ id, rules }) => ({
    id,
    rules,
    name: presetName(id),
    description: presetSentence(id),
    isOwn: false,
    credit: {},
  }));
}

function ownSet(id: string, rules: string, costsBy: string | undefined): RuleSet {
  const number = IS_UNTITLED.exec(id)?.[1];
  return {
    id,
    rules,
    name: number ? t("rules-untitled-numbered", { number }) : id,
    description: inBrief(rules),
    isOwn: true,
    credit: { title: number ? undefined : id, costsBy },
  };
}

/** The recommended presets, the others, and then the player's own. */
export function ruleSets(): RuleSet[] {
  const own = ruleStore
    .all()
    .flatMap(({ id, value }) => (value ? ownSet(id, value.rules, value.costsBy) : []))
    .sort((first, second) => first.name.localeCompare(second.name, undefined, { numeric: true }));
  return [...presetSets(), ...own];
}

/** The options as a list, and then the bans in words. Options of `named` pieces are left out. */
function optionsInWords(rules: string, named: readonly Kind[] = []): string {
  const isBan = (option: string): boolean => /^max\..*=0$/.test(option);
  const options = rules.split(",");
  const bans = options.some(isBan) ? attempt(() => banSentences(Catalogue.of(rules))) : undefined;
  const others = options
    .filter((option) => !(bans && isBan(option)))
    .filter((option) => !named.some(({ code }) => option.includes(`.${code}=`)));
  const parts = { options: others.join(", "), bans: bans?.join(" ") ?? "" };
  return parts.options && parts.bans
    ? t("rules-options-and-bans", parts)
    : parts.options || parts.bans;
}

export function spelledOut(rules: string): string {
  return optionsInWords(rules) || t("rules-standard");
}

/** Like `spelledOut`, but own pieces are only named. */
export function inBrief(rules: string): string {
  const kinds = rules.includes("piece.") ? attempt(() => Catalogue.of(rules).kinds) : [];
  const own = kinds?.filter((kind) => kind.own) ?? [];
  if (own.length === 0) return spelledOut(rules);
  const pieces = listed(own.map(({ name }) => name));
  return paragraph(t("rules-with-pieces", { pieces }), optionsInWords(rules, own));
}

export function nameOfRules(rules: string): string {
  return ruleSets().find((set) => set.rules === rules)?.name ?? t("rules-untitled");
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
    set.isOwn && !set.credit.title && set.rules === rules && set.id !== name;
  for (const set of ruleSets().filter(isSuperseded)) forgetRuleSet(set.id);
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

export function forgetRuleSet(id: string): void {
  ruleStore.remove(id);
}
