import { html, nothing } from "lit";
import { attempt } from "../../common/attempt.ts";
import { capitalized } from "../../common/text.ts";
import { Game } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import { drawnLink } from "../../match/drawn-link.ts";
import { withoutMatch } from "../../match/envelope.ts";
import type { Match } from "../../match/match.ts";
import { hasNotes, recordLink } from "../../match/record-link.ts";
import { isComputer, opponentIn } from "../../match/seats.ts";
import { commentForLink } from "../../match/shared-drawings.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { copyable, field, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { messageOf } from "../../text/index.ts";
import { stepAt } from "../../view/step.ts";
import type { View } from "../../view/view.ts";
import type { App } from "../app.ts";
import { downloadOfflineFile, downloadRecord } from "../downloads.ts";
import { frameSnippet, IS_SITE, scriptSnippet, siteUrl } from "../snippets.ts";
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

/** A computer that does not come along leaves its name behind. */
function recordForReading(match: Match): string {
  const copy = match.game.clone();
  for (const color of COLORS)
    if (isComputer(match.seats[color]))
      attempt(() => copy.setTag(capitalized(color), match.nameOf(color)));
  const record = copy.record();
  copy.free();
  return record;
}

function snippetsOf({ match, cursor }: View): { script: string; frame: string } {
  const attributes = embedAttributes(match);
  const shown = { ...attributes, step: stepAt(cursor, match.history) };
  const link = match.game.link();
  const leavesComputer = !attributes.opponent && Object.values(match.seats).some(isComputer);
  const ownRecord = hasNotes(match) ? match.game.record() : "";
  const record = leavesComputer ? recordForReading(match) : ownRecord;
  const game: Record<string, string> = record ? { record } : { link };
  return {
    script: scriptSnippet("go-chess.js", { ...shown, site: siteUrl(), ...game }),
    frame: frameSnippet(shown, record ? recordLink(link, record) : link),
  };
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
      const { script, frame } = snippetsOf(view);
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
        <p class="note">They hold the names, comments and variations, and open at the position on show. ${IS_SITE ? html`The <a href="examples.html" target="_blank">examples</a> show playable boards, diagrams and the catalogue.` : "Both need the files of the goChess site beside your page."}</p>`;
    },
  };
}
