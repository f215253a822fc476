// The choice of the computer's level and style, each with what to expect of it.

import { html, type TemplateResult } from "lit";
import type { Style } from "../../engine/index.ts";
import { aboutLevel, aboutStyle, LEVELS, STYLE_NAMES } from "../../match/opponents.ts";
import { field, numbered } from "../../panels/fields.ts";
import { segments } from "../../panels/parts.ts";
import { t } from "../../text/index.ts";

export type StyleChoice = Style | "random";

export function levelField(level: number, set: (level: number) => void): TemplateResult {
  const label = t("new-game-level");
  const { name, about } = aboutLevel(level);
  return html`${field(label, segments(label, numbered(LEVELS.min, LEVELS.max, String), level, set))}
    <p class="opponent" role="status"><b>${t("new-game-level-name", { name })}</b> ${about}</p>`;
}

export function styleField(style: StyleChoice, set: (style: StyleChoice) => void): TemplateResult {
  const label = t("new-game-style");
  const choices: [StyleChoice, string][] = STYLE_NAMES.map((name) => [name, aboutStyle(name).name]);
  choices.push(["random", t("new-game-style-random")]);
  return html`${field(label, segments(label, choices, style, set))}
    <p class="note" role="status">${style === "random" ? t("new-game-style-by-lot") : aboutStyle(style).about}</p>`;
}
