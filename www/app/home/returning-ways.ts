// What a player comes back for, on the first screen. A first visitor sees none of it.

import { html, nothing } from "lit";
import { results } from "../../ladder/results.ts";
import { button, type Markup } from "../../panels/parts.ts";
import { puzzleSummary } from "../../puzzles/summary.ts";
import { t } from "../../text/index.ts";
import type { App } from "../app.ts";

export function returningWays(app: App): Markup {
  const { tried, isDailyDone } = puzzleSummary();
  const hasPlayed = tried > 0 || results().length > 0 || app.library.entries().length > 0;
  if (!hasPlayed) return nothing;
  const puzzle = isDailyDone
    ? button(t("home-puzzles"), () => app.go("puzzles"), "quiet")
    : button(t("home-daily-puzzle"), () => app.go("puzzles/daily"), "quiet");
  return html`<div class="buttons returning">
    ${puzzle}
    ${button(t("ladder-title"), () => app.go("ladder"), "quiet")}
    ${button(t("progress-title"), () => app.go("progress"), "quiet")}
  </div>`;
}
