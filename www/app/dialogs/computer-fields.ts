import { html, nothing, type TemplateResult } from "lit";
import { capitalized } from "../../common/text.ts";
import type { Style } from "../../engine/index.ts";
import { aboutLevel, LEVEL_CHOICES, STYLE_NAMES, STYLES } from "../../match/opponents.ts";
import { field } from "../../panels/fields.ts";
import { segments } from "../../panels/parts.ts";

export interface ComputerForm {
  level: number;
  style: Style | "random";
}

const LEVEL_NUMBERS = LEVEL_CHOICES.map(([level]) => [level, String(level)] as const);
const STYLE_CHOICES = [...STYLE_NAMES, "random" as const].map(
  (style) => [style, capitalized(style)] as const,
);

/** Chooses the computer's level and style, and says what to expect of them. */
export function computerFields(
  { level, style }: ComputerForm,
  set: (changes: Partial<ComputerForm>) => void,
  hasStyle = true,
): TemplateResult {
  const { name, about } = aboutLevel(level);
  const manner = style === "random" ? "Its style is drawn by lot." : STYLES[style];
  return html`${field(
    "Level",
    segments("Level", LEVEL_NUMBERS, level, (level) => set({ level })),
  )}
    ${
      hasStyle
        ? field(
            "Style",
            segments("Style", STYLE_CHOICES, style, (style) => set({ style })),
          )
        : nothing
    }
    <p class="opponent" role="status"><b>${name}.</b> ${about} ${hasStyle ? manner : ""}</p>`;
}
