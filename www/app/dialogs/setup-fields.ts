// The parts of New game that change how it begins: ready armies, and a handicap.

import { html, nothing, type TemplateResult } from "lit";
import { Catalogue } from "../../engine/catalogue.ts";
import type { Color } from "../../engine/index.ts";
import { describeRules } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import { field, menu } from "../../panels/fields.ts";
import type { Markup } from "../../panels/parts.ts";
import { figure, segments } from "../../panels/parts.ts";
import { t } from "../../text/index.ts";
import { READY_ARMIES, READY_RULES, type ReadyArmy } from "../ready-armies.ts";

export function armyFields(
  armies: Record<Color, ReadyArmy>,
  set: (armies: Record<Color, ReadyArmy>) => void,
): TemplateResult[] {
  const names = Object.keys(READY_ARMIES) as ReadyArmy[];
  const choices = names.map((name) => [name, t(`ready-army-${name}`)] as const);
  return COLORS.map((color) => {
    const label = t("new-game-army", { side: color });
    const codes = READY_ARMIES[armies[color]].split(" ");
    const pieces = Catalogue.of(READY_RULES).namesOf([...new Set(codes)]);
    return html`${field(
      label,
      segments(label, choices, armies[color], (army) => set({ ...armies, [color]: army })),
    )}
      <p class="army" role="img" aria-label=${pieces} title=${pieces}>${codes.map((code) => figure(color, code, 32))}</p>`;
  });
}

/** Each handicap's option in a rule text, and the counts that the menu offers. */
const HANDICAPS = { "extra-stones": [1, 2, 3, 4, 6, 9], "extra-turns": [1, 2, 4] };

function handicapChoices(): (readonly [string, string])[] {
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

export function handicapField(
  rules: string,
  handicap: string,
  set: (handicap: string) => void,
): Markup {
  const label = t("new-game-handicap");
  return takesHandicap(rules)
    ? field(label, menu(label, handicapChoices(), handicap, set))
    : nothing;
}
