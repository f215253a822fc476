// The list of a report's games, each of which opens on the board.

import { html, nothing, type TemplateResult } from "lit";
import type { PlaytestGame, PlaytestSide, TrialReport } from "../engine/index.ts";
import { fieldText, iconButton, segments } from "../panels/parts.ts";
import { COLORS, capitalized, counted, nameOf } from "../state/words.ts";
import type { Lab } from "./lab.ts";

/** The names of two trials. */
export const LETTERS = ["A", "B"] as const;

const PAGE = 10;

const FILTERS: Record<string, (game: PlaytestGame) => boolean> = {
  "All games": () => true,
  "White wins": ({ winner }) => winner === "white",
  "Black wins": ({ winner }) => winner === "black",
  Draws: ({ winner }) => winner === null,
  "Early mates": ({ earlyMate }) => earlyMate,
  "Wipe-outs": ({ wipeOut }) => wipeOut,
};

function armyInWords({ army }: PlaytestSide): string {
  const kinds = Object.entries(army).sort(([, first], [, second]) => second - first);
  return kinds.map(([code, count]) => `${count}×\u00a0${nameOf(code)}`).join(", ") || "no pieces";
}

export function gamesPanel(lab: Lab, trials: readonly TrialReport[]): TemplateResult {
  const { trial, filter, page } = lab.listing;
  const { games = [], figures = [] } = trials[trial] ?? {};
  const matches = games.filter(FILTERS[filter] ?? (() => true));
  const shown = matches.slice(page * PAGE, (page + 1) * PAGE);
  const hasSeeds = games[0]?.seed !== games.at(-1)?.seed;

  const item = (game: PlaytestGame): TemplateResult => {
    const { seed, index, link, winner, ending, chessTurns, challenger } = game;
    const title = `Game ${index}${hasSeeds ? ` of seed ${seed}` : ""}`;
    const reason = figures.find(({ key }) => key === ending)?.label ?? capitalized(ending);
    const length = chessTurns === null ? "" : `, after ${counted(chessTurns, "turn")} of chess`;
    const armies = COLORS.map(
      (color) =>
        html`<span>${capitalized(color)}${color === challenger ? ", the challenger" : ""}: ${armyInWords(game[color])}</span>`,
    );
    return html`<li><button class="choice" @click=${() => lab.view({ title, link })}>
      <b>${title}: ${winner ? `${capitalized(winner)} wins` : "Draw"}</b><span>${reason}${length}</span>${armies}
    </button></li>`;
  };
  const letters = LETTERS.map((letter, index) => [index, letter] as const);
  const turnTo = (next: number) => (): void => lab.list({ page: next });
  return html`<section class="panel">
    <header>
      <h2>Games</h2>
      <div class="buttons">
        ${trials.length > 1 ? segments("Set of rules", letters, trial, (chosen) => lab.list({ trial: chosen })) : nothing}
        <select aria-label="Games to list" @change=${(event: Event) => lab.list({ filter: fieldText(event) })}>
          ${Object.keys(FILTERS).map((name, index) => html`<option .selected=${filter ? name === filter : index === 0}>${name}</option>`)}
        </select>
      </div>
    </header>
    <ul class="played">${shown.map(item)}</ul>
    <div class="pages">
      ${iconButton("previous", "Earlier games", turnTo(page - 1), page > 0)}
      <span class="note">${shown.length > 0 ? `${page * PAGE + 1}–${page * PAGE + shown.length} of ${matches.length}` : "No such games"}</span>
      ${iconButton("next", "Later games", turnTo(page + 1), (page + 1) * PAGE < matches.length)}
    </div>
  </section>`;
}
