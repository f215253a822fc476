import { html, nothing } from "lit";
import { messageOf } from "../../common/text.ts";
import { Game } from "../../engine/index.ts";
import { COLORS } from "../../engine/words.ts";
import { withoutMatch } from "../../match/envelope.ts";
import type { Match } from "../../match/match.ts";
import { isComputer, opponentIn } from "../../match/seats.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { copyable, field, problem } from "../../panels/fields.ts";
import { button } from "../../panels/parts.ts";
import { stillOf } from "../../view/scene.ts";
import type { App } from "../app.ts";
import { downloadOfflineFile, downloadPicture, downloadRecord } from "../downloads.ts";

/** The single file has no site around it, wherever it is opened from. */
const IS_SITE = import.meta.env.MODE === "site";

/** A game against the computer is there to be played on, and one between people to be read. */
function embedAttributes({ game, history, seats }: Match): Record<string, string> {
  const computers = COLORS.map((color) => seats[color])
    .filter(isComputer)
    .map(opponentIn);
  if (game.outcome || computers.length === 0)
    return { mode: history.length > 0 ? "viewer" : "play" };
  const side = COLORS.find((color) => !isComputer(seats[color])) ?? "none";
  const [level = "", style = ""] = (["level", "style"] as const).map((key) =>
    [...new Set(computers.map((computer) => computer[key]))].join(" "),
  );
  const attributes = { mode: "play", opponent: "computer", side, level };
  return style === "classic" ? attributes : { ...attributes, "computer-style": style };
}

function snippets(match: Match): { script: string; frame: string } {
  const site = IS_SITE ? new URL(".", location.href).href : "";
  const [attributes, link] = [embedAttributes(match), match.game.link()];
  const written = Object.entries({ ...attributes, link }).map(
    ([name, text]) => `${name}="${text}"`,
  );
  const query = String(new URLSearchParams(attributes)).replaceAll("&", "&amp;");
  return {
    script: `<script src="${site}go-chess.js"></script><go-chess ${written.join(" ")}></go-chess>`,
    frame: `<iframe src="${site}embed.html?${query}#${link}" title="goChess" width="860" height="560" style="border:0;max-width:100%"></iframe>`,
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
      const positionLink = `${withoutMatch(location.href)}#${alone.link()}`;
      const { script, frame } = snippets(match);
      alone.free();
      return html`
        ${field("Whole game", copyable("Link to the game", app.autosave.addressOn(location.href)))}
        ${field("This position", copyable("Link to this position", positionLink))}
        ${field("Position text", copyable("Position text", position))}
        ${location.protocol === "file:" ? html`<p class="note">These links point at your own disk. Others can still open them by pasting them into their goChess.</p>` : nothing}
        <h3>Save</h3>
        <div class="buttons">
          ${button("Game record", () => downloadRecord(match))}
          ${button("Picture of the board", () => downloadPicture(match, stillOf(view, app.settings)))}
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
