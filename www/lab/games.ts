// The list of a report's games, each of which opens on the board.

import { html, nothing, type TemplateResult } from "lit";
import { Catalogue } from "../engine/catalogue.ts";
import type { Color, PlaytestGame } from "../engine/index.ts";
import { COLORS, verdict } from "../engine/words.ts";
import { menu } from "../panels/fields.ts";
import { iconButton, type Markup, segments } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { enumerated, paragraph, t } from "../text/index.ts";
import type { Lab } from "./lab.ts";
import type { Filter, Summary } from "./summary.ts";
import { FILTERS, PAGE } from "./summary.ts";
import { trialLabels } from "./sweeps.ts";

/** The names of two trials. */
export const LETTERS = ["A", "B"] as const;

function armyInWords(game: PlaytestGame, side: Color, catalogue: Catalogue): string {
  const kinds = Object.entries(game[side].army)
    .sort(([, first], [, second]) => second - first)
    .map(([code, count]) => t("lab-army-pieces", { count, piece: catalogue.nameOf(code) }));
  const pieces = enumerated(...kinds) || t("lab-no-pieces");
  return t(side === game.challenger ? "lab-challenger-army" : "lab-army", { side, pieces });
}

function endingOf({ winner, ending }: PlaytestGame): ReturnType<typeof verdict> {
  if (ending !== "unfinished") return verdict({ winner, reason: ending });
  return { headline: t("result-draw"), reason: t("lab-game-unfinished") };
}

/** Chooses the trial whose games are listed, if there are several. */
function trialChooser(lab: Lab, { sweep, trials }: Summary): Markup {
  const { trial } = lab.listing;
  const choose = (chosen: number): void => lab.list({ trial: chosen });
  if (sweep) return menu(t("lab-trial"), [...trialLabels(sweep, trials).entries()], trial, choose);
  if (trials.length === 1) return nothing;
  return segments(t("lab-set-of-rules"), [...LETTERS.entries()], trial, choose);
}

export function gamesPanel(host: ScreenHost, lab: Lab, summary: Summary): TemplateResult {
  const { trial, filter, page } = lab.listing;
  const { trials, matches, listed: games } = summary;
  const { seeds = [], rules } = trials[trial] ?? {};
  const catalogue = Catalogue.of(rules);

  const item = (game: PlaytestGame): TemplateResult => {
    const { seed, index, link, chessTurns: turns } = game;
    const names = { index: String(index), seed: String(seed) };
    const title = t(seeds.length > 1 ? "lab-game-of-seed" : "lab-game", names);
    const { headline, reason } = endingOf(game);
    const length = turns === null ? "" : t("lab-game-length", { turns, game: catalogue.game });
    const armies = COLORS.map((side) => html`<span>${armyInWords(game, side, catalogue)}</span>`);
    return html`<li><button class="choice" @click=${() => host.go(`lab/${index}/${seed}/${link}`)}>
      <b>${title}: ${headline}</b><span>${paragraph(reason, length)}</span>${armies}
    </button></li>`;
  };
  const filters = (Object.keys(FILTERS) as Filter[]).map(
    (name) => [name, t(`lab-filter-${name}`)] as const,
  );
  const turnTo = (next: number) => (): void => lab.list({ page: next });
  const range = { first: page * PAGE + 1, last: page * PAGE + games.length, count: matches };
  return html`<section class="panel">
    <header>
      <h2>${t("lab-games-heading")}</h2>
      <div class="buttons">
        ${trialChooser(lab, summary)}
        ${menu(t("lab-filters"), filters, filter, (chosen) => lab.list({ filter: chosen }))}
      </div>
    </header>
    <ul class="played">${games.map(item)}</ul>
    <div class="pages">
      ${iconButton("previous", t("lab-earlier-games"), turnTo(page - 1), page > 0)}
      <span class="note">${games.length > 0 ? t("lab-page", range) : t("lab-no-games")}</span>
      ${iconButton("next", t("lab-later-games"), turnTo(page + 1), (page + 1) * PAGE < matches)}
    </div>
  </section>`;
}
