// The parts of New game that change how it begins: ready armies, and a handicap.

import { html, nothing, type TemplateResult } from "lit";
import { capitalized } from "../../common/text.ts";
import { Catalogue } from "../../engine/catalogue.ts";
import type { Color } from "../../engine/index.ts";
import { describeRules } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import { field, menu } from "../../panels/fields.ts";
import type { Markup } from "../../panels/parts.ts";
import { figure, segments } from "../../panels/parts.ts";
import { READY_ARMIES, READY_RULES, type ReadyArmy } from "../ready-armies.ts";

const ARMY_CHOICES = (Object.keys(READY_ARMIES) as ReadyArmy[]).map(
  (name) => [name, name] as const,
);

export function armyFields(
  armies: Record<Color, ReadyArmy>,
  set: (armies: Record<Color, ReadyArmy>) => void,
): TemplateResult[] {
  return COLORS.map((color) => {
    const label = `${capitalized(color)}’s army`;
    const codes = READY_ARMIES[armies[color]].split(" ");
    const names = Catalogue.of(READY_RULES).namesOf([...new Set(codes)]);
    return html`${field(
      label,
      segments(label, ARMY_CHOICES, armies[color], (army) => set({ ...armies, [color]: army })),
    )}
      <p class="army" role="img" aria-label=${names} title=${names}>${codes.map((code) => figure(color, code, 32))}</p>`;
  });
}

const HANDICAPS: readonly (readonly [string, string])[] = [
  ["", "None"],
  ...[1, 2, 3, 4, 6, 9].map(
    (count) =>
      [`extra-stones=${count}`, `Black has ${count} extra stone${count > 1 ? "s" : ""}`] as const,
  ),
  ...[1, 2, 4].map(
    (count) =>
      [
        `extra-turns=${count}`,
        `Black has ${count} extra turn${count > 1 ? "s" : ""} to build`,
      ] as const,
  ),
];

/** Parts rules from their handicap, if that is one that the menu has. */
export function splitHandicap(text: string): { rules: string; handicap: string } {
  const options = text.split(",");
  const [handicap = "", ...others] = options.filter((option) => option.startsWith("extra-"));
  return others.length === 0 && HANDICAPS.some(([known]) => known === handicap)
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
  return takesHandicap(rules)
    ? field("Handicap", menu("Handicap", HANDICAPS, handicap, set))
    : nothing;
}
