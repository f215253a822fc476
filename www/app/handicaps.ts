// The handicaps that New game offers.

import { describeRules } from "../engine/index.ts";
import { t } from "../text/index.ts";

/** Each handicap's option in a rule text, and the counts that the menu offers. */
const HANDICAPS = { "extra-stones": [1, 2, 3, 4, 6, 9], "extra-turns": [1, 2, 4] };

export function handicapChoices(): (readonly [string, string])[] {
  const given = Object.entries(HANDICAPS).flatMap(([key, counts]) =>
    counts.map((count) => [`${key}=${count}`, t(`new-game-handicap-${key}`, { count })] as const),
  );
  return [["", t("new-game-handicap-none")], ...given];
}

/** Parts rules from their handicap, if that is one that the menu has. */
export function splitHandicap(text: string): { rules: string; handicap: string } {
  const options = text.split(",");
  const [handicap = "", ...others] = options.filter((option) => option.startsWith("extra-"));
  return others.length === 0 && handicapChoices().some(([known]) => known === handicap)
    ? { rules: options.filter((option) => option !== handicap).join(), handicap }
    : { rules: text, handicap: "" };
}

export function takesHandicap(rules: string): boolean {
  return describeRules(rules).options.some(
    ({ key, hasEffect }) => key === "extra-stones" && hasEffect,
  );
}
