import { html, nothing } from "lit";
import { Game } from "../../engine/index.ts";
import { button } from "../../panels/parts.ts";
import { stillOf } from "../../state/scene.ts";
import { urlOf } from "../address.ts";
import type { App, Dialog } from "../app.ts";
import { copyable, field } from "../fields.ts";
import { download, downloadPicture, fileName } from "../files.ts";

/** The single file has no site around it, wherever it is opened from. */
const IS_SITE = import.meta.env.MODE === "site";

export function shareDialog(app: App): Dialog {
  const { table } = app;
  const { game, shown } = table.session;
  const position = shown.position();
  const alone = new Game(game.rules, position);
  const [link, positionLink, record] = [game.link(), alone.link(), game.record()];
  alone.free();

  const site = IS_SITE ? new URL(".", location.href).href : "";
  const mode = table.session.history.length > 0 ? "viewer" : "play";
  const script = `<script src="${site}go-chess.js"></script><go-chess mode="${mode}" link="${link}"></go-chess>`;
  const frame = `<iframe src="${site}embed.html?mode=${mode}#${link}" title="goChess" width="860" height="560" style="border:0;max-width:100%"></iframe>`;
  const scene = stillOf(table, app.settings);

  return {
    title: "Share",
    body: () => html`
      ${field("Whole game", copyable("Link to the game", urlOf(link)))}
      ${field("This position", copyable("Link to this position", urlOf(positionLink)))}
      ${field("Position text", copyable("Position text", position))}
      ${location.protocol === "file:" ? html`<p class="note">These links point at your own disk. Others can still open them by pasting them into their goChess.</p>` : nothing}
      <h3>Save</h3>
      <div class="buttons">
        ${button("Game record", () => download(fileName(game, "gochess"), record))}
        ${button("Picture of the board", () => downloadPicture(fileName(game, "png"), scene))}
        ${IS_SITE ? html`<a class="button" href="gochess.html" download>goChess as one offline file</a>` : nothing}
      </div>
      <h3>Embed in a page</h3>
      ${field("Script", copyable("Script snippet", script))}
      ${field("Iframe", copyable("Iframe snippet", frame))}
      <p class="note">${IS_SITE ? html`The <a href="examples.html" target="_blank">examples</a> show playable boards, diagrams and the catalogue.` : "Both need the files of the goChess site beside your page."}</p>`,
  };
}
