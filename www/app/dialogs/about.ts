import { html } from "lit";
import { COST_NOTE } from "../../engine/words.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { howToPlay } from "../../panels/how-to-play.ts";
import { button } from "../../panels/parts.ts";
import type { App } from "../app.ts";
import { rulesInForceDialog } from "./rules-in-force.ts";

export function aboutDialog(app: App): Dialog {
  return {
    title: "How to play",
    body: () => html`
      ${howToPlay()}
      <p class="note">That is the standard game. Joe Joyce invented goChess, and published it on the Chess Variant Pages in 2007
        as a system of options. The truce around the kings, the grace turn, the smaller boards and the presets are our rulings, not his. ${COST_NOTE}</p>`,
    footer: () => button("Rules of this game", () => app.showDialog(rulesInForceDialog(app))),
  };
}
