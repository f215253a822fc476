import { html, nothing } from "lit";
import { messageOf } from "../../common/text.ts";
import { Game } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import { drawnLink } from "../../match/drawn-link.ts";
import { withoutMatch } from "../../match/envelope.ts";
import type { Match } from "../../match/match.ts";
import { isComputer, opponentIn } from "../../match/seats.ts";
import { commentForLink } from "../../match/shared-drawings.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { copyable, field, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import type { App } from "../app.ts";
import { downloadOfflineFile, downloadRecord } from "../downloads.ts";
import { frameSnippet, IS_SITE, scriptSnippet } from "../snippets.ts";
import { pictureDialog } from "./picture.ts";

/** A game against the computer is there to be played on, and one between people to be read. */
function embedAttributes({ game, history, seats }: Match): Record<string, string> {
  const computers = COLORS.map((color) => seats[color])
    .filter(isComputer)
    .map(opponentIn);
  if (game.outcome || computers.length === 0)
    return { mode: history.length > 0 ? "viewer" : "play" };
  const side = COLORS.find((color) => !isComputer(seats[color])) ?? "none";
  const level = [...new Set(computers.map((computer) => computer.level))].join(" ");
  const style = [...new Set(computers.map((computer) => computer.style))].join(" ");
  const attributes = { mode: "play", opponent: "computer", side, level };
  return style === "classic" ? attributes : { ...attributes, "computer-style": style };
}

export function shareDialog(app: App): Dialog {
  const { match, view } = app;
  let error = "";
  const saveOfflineFile = (): void =>
    void downloadOfflineFile().catch((failure: unknown) => {
      error = `The offline file could not be fetched. ${messageOf(failure)}`;
      app.notify();
    });
  return {
    title: "Share",
    body() {
      const position = view.cursor.shown.position();
      const alone = new Game(match.game.rules, position);
      const positionLink = `${withoutMatch(location.href)}#${drawnLink(alone.link(), [commentForLink(match, view.cursor.path)])}`;
      const attributes = embedAttributes(match);
      const link = drawnLink(match.game.link(), match.comments);
      const script = scriptSnippet("go-chess.js", { ...attributes, link });
      const frame = frameSnippet(attributes, link);
      alone.free();
      return html`
        ${field("Whole game", copyable("Link to the game", app.current.autosave.addressOn(location.href)))}
        ${field("This position", copyable("Link to this position", positionLink))}
        ${field("Position text", copyable("Position text", position))}
        ${location.protocol === "file:" ? html`<p class="note">These links point at your own disk. Others can still open them by pasting them into their goChess.</p>` : nothing}
        <h3>Save</h3>
        <div class="buttons">
          ${button("Game record", () => downloadRecord(app.library, match))}
          ${button("Picture or GIF", () => app.showDialog(pictureDialog(app)))}
          ${IS_SITE ? button("goChess as one offline file", saveOfflineFile) : nothing}
        </div>
        ${problem(error)}
        <h3>Embed in a page</h3>
        ${field("Script", copyable("Script snippet", script))}
        ${field("Iframe", copyable("Iframe snippet", frame))}
        <p class="note">${IS_SITE ? html`The <a href="examples.html" target="_blank">examples</a> show playable boards, diagrams and the catalogue.` : "Both need the files of the goChess site beside your page."}</p>`;
    },
  };
}
