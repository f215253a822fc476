// The parts of New game that change how it begins: ready armies, and a handicap.

import { html, nothing, type TemplateResult } from "lit";
import { Catalogue } from "../../engine/catalogue.ts";
import type { Color } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import { field, menu } from "../../panels/fields.ts";
import type { Markup } from "../../panels/parts.ts";
import { figure, segments } from "../../panels/parts.ts";
import { t } from "../../text/index.ts";
import { handicapChoices, takesHandicap } from "../handicaps.ts";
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
