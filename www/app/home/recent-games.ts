// A returning player's games, on the first screen.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Scene } from "../../board/scene.ts";
import { Catalogue } from "../../engine/catalogue.ts";
import { type Color, Game } from "../../engine/index.ts";
import { opposite, sideName } from "../../engine/words.ts";
import type { SavedMatch } from "../../match/saved-match.ts";
import { nearSide, type Seats } from "../../match/seats.ts";
import { button, type Markup } from "../../panels/parts.ts";
import type { Entry } from "../../storage/store.ts";
import { t } from "../../text/index.ts";
import { stillOf } from "../../view/still.ts";
import type { App } from "../app.ts";
import { myGamesDialog } from "../dialogs/my-games.ts";
import { summaryOf, timeLeftIn } from "../game-summary.ts";
import { thumbnail } from "../thumbnail.ts";

/** Every game in which a friend waits is shown. The most pressing of the latest fill the list up. */
const CONSIDERED = 12;
const SHOWN = 4;

function rankOf(entry: Entry<SavedMatch>): number {
  const { isOwnTurn, isOver } = summaryOf(entry);
  if (isOwnTurn) return 0;
  return isOver ? 2 : 1;
}

function lastScene({ record, seats }: SavedMatch): Scene {
  const game = Game.fromRecord(record);
  const position = { state: game.state(), catalogue: Catalogue.of(game.rules), lastTurn: [] };
  game.free();
  return stillOf(position, { look: "auto", coordinates: false, orientation: nearSide(seats) });
}

function playersOf(seats: Seats, names: Record<Color, string>): string {
  const other = opposite(nearSide(seats));
  const hasOneAtScreen = seats[nearSide(seats)] === "human" && seats[other] !== "human";
  if (!hasOneAtScreen) return t("home-game-between", names);
  const isUnnamed = names[other] === sideName(other);
  return isUnnamed ? t("home-game-against-friend") : t("home-game-against", { name: names[other] });
}

function row(app: App, entry: Entry<SavedMatch>): Markup {
  const { id, raw, value } = entry;
  const summary = summaryOf(entry);
  const { names, rules, status, isOwnTurn, isOfferedDraw } = summary;
  const timeLeft = timeLeftIn(summary);
  if (!value || !names) return nothing;
  const picture = (): TemplateResult => thumbnail(lastScene(value));
  return html`<li><button class="choice" @click=${() => app.resume(id)}>
    ${guard([raw], picture)}
    <span class="words"><b>${playersOf(value.seats, names)}</b> <span>${rules}</span>${timeLeft ? html` <span>${timeLeft}</span>` : nothing}</span>
    <span class="standing ${isOwnTurn || isOfferedDraw ? "yours" : ""}">${status}</span>
  </button></li>`;
}

export function recentGames(app: App): Markup {
  const chapters = app.studies.owners();
  const { awaited } = app.savedGames;
  const others = app.savedGames.others.filter(({ id }) => !chapters.has(id));
  const count = awaited.length + others.length;
  if (count === 0) return nothing;
  const latest = others
    .slice(0, CONSIDERED)
    .filter((entry) => summaryOf(entry).opens)
    .sort((first, second) => rankOf(first) - rankOf(second))
    .slice(0, Math.max(0, SHOWN - awaited.length));
  const showAll = (): void => app.showDialog(myGamesDialog(app));
  return html`<section class="recent" aria-labelledby="recent">
    <header>
      <h2 id="recent">${t("home-games")}</h2>
      ${button(t("home-all-games", { count }), showAll, "quiet")}
    </header>
    <ul>${repeat(
      [...awaited, ...latest],
      ({ id }) => id,
      (entry) => row(app, entry),
    )}</ul>
  </section>`;
}
