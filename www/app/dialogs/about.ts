import { html } from "lit";
import { STANDARD_COST_NOTE } from "../../engine/credit.ts";
import { optionsInForce } from "../../engine/options.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { howToPlay } from "../../panels/how-to-play.ts";
import { button } from "../../panels/parts.ts";
import type { App } from "../app.ts";
import { IS_SITE } from "../snippets.ts";
import { rulesInForceDialog } from "./rules-in-force.ts";

let carriedNotices: string | undefined;

/** The site has the licence notices as a file. The single file carries them in an element. */
function noticesUrl(): string {
  if (IS_SITE) return "notices.txt";
  const text = document.getElementById("notices")?.textContent ?? "";
  carriedNotices ??= URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  return carriedNotices;
}

export function aboutDialog(app: App): Dialog {
  const options = optionsInForce(app.match.catalogue.description);
  const changed = options.filter((option) => option.value !== option.default);
  return {
    title: "How to play",
    body: () => html`
      ${howToPlay(changed)}
      <p class="note">That is the game in outline. “Rules of this game” has every rule in force. Joe Joyce invented goChess, and published it on the Chess Variant Pages in 2007
        as a system of options. The truce around the kings, the grace turn, territory, the line-up, shared caps, the smaller boards and the presets are our rulings, not his. ${STANDARD_COST_NOTE}</p>
      <p class="note">goChess is free software. See <a href=${noticesUrl()} target="_blank">its licences, and those of the software that it includes</a>.</p>`,
    footer: () => button("Rules of this game", () => app.showDialog(rulesInForceDialog(app))),
  };
}
