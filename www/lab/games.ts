// The list of a report's games, each of which opens on the board.

import { html, nothing, type TemplateResult } from "lit";
import { capitalized, counted } from "../common/text.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { PlaytestGame, PlaytestSide } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import { fieldText, iconButton, segments } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import type { Lab } from "./lab.ts";
import type { Summary } from "./summary.ts";
import { FILTERS, PAGE } from "./summary.ts";

/** The names of two trials. */
export const LETTERS = ["A", "B"] as const;

function armyInWords({ army }: PlaytestSide, catalogue: Catalogue): string {
  const kinds = Object.entries(army).sort(([, first], [, second]) => second - first);
  return (
    kinds.map(([code, count]) => `${count}×\u00a0${catalogue.nameOf(code)}`).join(", ") ||
    "no pieces"
  );
}

export function gamesPanel(
  host: ScreenHost,
  lab: Lab,
  { sweep, trials, matches, listed }: Summary,
): TemplateResult {
  const { trial, filter, page } = lab.listing;
  const { seeds = [], figures = [], rules } = trials[trial] ?? {};
  const hasSeeds = seeds.length > 1;

  const item = (game: PlaytestGame): TemplateResult => {
    const { seed, index, link, winner, ending, chessTurns, challenger } = game;
    const title = `Game ${index}${hasSeeds ? ` of seed ${seed}` : ""}`;
    const reason = figures.find(({ key }) => key === ending)?.label ?? capitalized(ending);
    const length = chessTurns === null ? "" : `, after ${counted(chessTurns, "turn")} of chess`;
    const armies = COLORS.map(
      (color) =>
        html`<span>${capitalized(color)}${color === challenger ? ", the challenger" : ""}: ${armyInWords(game[color], Catalogue.of(rules))}</span>`,
    );
    return html`<li><button class="choice" @click=${() => host.go(`lab/${index}/${seed}/${link}`)}>
      <b>${title}: ${winner ? `${capitalized(winner)} wins` : "Draw"}</b><span>${reason}${length}</span>${armies}
    </button></li>`;
  };
  const letters = LETTERS.map((letter, index) => [index, letter] as const);
  const turnTo = (next: number) => (): void => lab.list({ page: next });
  return html`<section class="panel">
    <header>
      <h2>Games</h2>
      <div class="buttons">
        ${sweep ? html`<select aria-label="Trial" @change=${(event: Event) => lab.list({ trial: Number(fieldText(event)) })}>${sweep.labels.map((label, index) => html`<option value=${index} .selected=${index === trial}>${label}</option>`)}</select>` : nothing}
        ${trials.length > 1 && !sweep ? segments("Set of rules", letters, trial, (chosen) => lab.list({ trial: chosen })) : nothing}
        <select aria-label="Games to list" @change=${(event: Event) => lab.list({ filter: fieldText(event) })}>
          ${Object.keys(FILTERS).map((name, index) => html`<option .selected=${filter ? name === filter : index === 0}>${name}</option>`)}
        </select>
      </div>
    </header>
    <ul class="played">${listed.map(item)}</ul>
    <div class="pages">
      ${iconButton("previous", "Earlier games", turnTo(page - 1), page > 0)}
      <span class="note">${listed.length > 0 ? `${page * PAGE + 1}–${page * PAGE + listed.length} of ${matches}` : "No such games"}</span>
      ${iconButton("next", "Later games", turnTo(page + 1), (page + 1) * PAGE < matches)}
    </div>
  </section>`;
}
