import { html, nothing, type TemplateResult } from "lit";
import { Game } from "../../engine/index.ts";
import { button, iconButton } from "../../panels/parts.ts";
import { playerName } from "../../state/seats.ts";
import { COLORS, capitalized, counted, messageOf, verdict } from "../../state/words.ts";
import type { App, Dialog } from "../app.ts";
import { download } from "../files.ts";
import { nameOfRules } from "../rule-sets.ts";
import type { SavedGame } from "../saved-games.ts";
import { deleteGame, savedGames, unreadableGames } from "../saved-games.ts";

const PAGE = 20;

interface Row {
  id: string;
  title: string;
  detail: string;
  /** What a download gives. */
  text: string;
  /** Missing if it cannot be opened. */
  saved?: SavedGame;
}

function describe(saved: SavedGame): Row {
  const { id, record: text, seats, updated } = saved;
  const when = new Date(updated).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  try {
    const game = Game.fromRecord(text);
    const { outcome, turn, rules, tags, comments } = game;
    game.free();
    const standing = outcome ? verdict(outcome).headline : `${capitalized(turn)} to play`;
    const title = `${nameOfRules(rules)}: ${COLORS.map((color) => playerName(color, seats, tags)).join(" – ")}`;
    return {
      id,
      text,
      saved,
      title,
      detail: `${standing} · ${counted(comments.length - 1, "action")} · ${when}`,
    };
  } catch (error) {
    return { id, text, title: "A damaged game", detail: messageOf(error) };
  }
}

export function myGamesDialog(app: App): Dialog {
  const games = savedGames();
  let rows: Row[] = unreadableGames().map(({ id, raw, isNewer }) => ({
    id,
    text: raw,
    title: isNewer ? "A game from a later version" : "A damaged game",
    detail: isNewer
      ? "Update goChess to open it."
      : "It cannot be read, but you can save what is left of it.",
  }));
  let doomed: Row | undefined;
  // Describing a game replays it, so a long list is read a page at a time.
  const showMore = (): void => {
    rows = [...rows, ...games.splice(0, PAGE).map(describe)];
    app.notify();
  };
  const doom = (row: Row | undefined): void => {
    doomed = row;
    app.notify();
  };
  const remove = (row: Row): void => {
    deleteGame(row.id);
    rows = rows.filter((other) => other !== row);
    doom(undefined);
  };
  const view = (row: Row): TemplateResult => {
    const { saved } = row;
    return html`<li>
      <button class="choice" aria-pressed=${row.id === app.gameId} ?disabled=${!saved} @click=${() => saved && app.resume(saved)}>
        <b>${row.title}</b><span>${row.detail}</span>
      </button>
      ${
        row === doomed
          ? html`${button("Delete", () => remove(row))}${button("Keep", () => doom(undefined), "quiet")}`
          : html`${iconButton("save", "Save as a file", () => download(`gochess-${row.id}.gochess`, row.text))}${iconButton("bin", "Delete…", () => doom(row))}`
      }
    </li>`;
  };
  showMore();
  return {
    title: "My games",
    body: () => html`
      ${rows.length > 0 ? html`<ul class="games">${rows.map(view)}</ul>` : html`<p>No games yet.</p>`}
      ${games.length > 0 ? button("Show more", showMore) : nothing}
      <p class="note">Games save themselves after every action, in this browser only.</p>`,
  };
}
