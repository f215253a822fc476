import { html, nothing } from "lit";
import type { Scene } from "../../board/scene.ts";
import { nextTask } from "../../common/next-task.ts";
import { creditFor } from "../../designer/rule-sets.ts";
import { rulesMenu } from "../../designer/rules-menu.ts";
import { Catalogue } from "../../engine/catalogue.ts";
import { credited } from "../../engine/credit.ts";
import { describeSgf, Game } from "../../engine/index.ts";
import { LEVELS } from "../../match/opponents.ts";
import type { Seats } from "../../match/seats.ts";
import { against, ONE_SCREEN } from "../../match/seats.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { field, problem } from "../../panels/fields.ts";
import { button, cost, fieldText, segments } from "../../panels/parts.ts";
import { messageOf } from "../../text/index.ts";
import { pictureOf } from "../../view/picture.ts";
import type { App } from "../app.ts";

const PLAYERS: [Seats, string][] = [
  [ONE_SCREEN, "Both sides"],
  [against(LEVELS.default, "white"), "White"],
  [against(LEVELS.default, "black"), "Black"],
];

/** Lets the player pick the move at which a real game of Go turns into goChess. Throws if it cannot be read. */
export async function sgfDialog(app: App, text: string): Promise<Dialog> {
  const about = describeSgf(text);
  // Each reading of a very large file takes a while.
  await nextTask();
  const form = { moves: about.playable, rules: "", seats: ONE_SCREEN };
  const replay = (): Game => Game.fromSgf(text, form.rules, form.moves);
  const preview = (): ReturnType<Game["state"]> => {
    const game = replay();
    const state = game.state();
    game.free();
    return state;
  };
  let state = preview();
  let error = "";
  const set = (changes: Partial<typeof form>): void => {
    Object.assign(form, changes);
    try {
      state = preview();
      error = "";
    } catch (refusal) {
      error = messageOf(refusal);
    }
    app.notify();
  };
  const scene = (): Scene => ({
    ...pictureOf(state, Catalogue.of()),
    orientation: "white",
    look: "go",
    coordinates: false,
    marks: {},
  });

  return {
    title: "Carry on from a game of Go",
    body: () => html`
      ${error ? nothing : about.notes.map((note) => html`<p class="alert" role="status">${note}</p>`)}
      <gochess-board class="preview" .scene=${scene()}></gochess-board>
      <p class="atom-counts">White ${cost(state.white)} Black ${cost(state.black)}</p>
      ${field(
        `Move ${form.moves} of ${about.moves}`,
        html`<input type="range" aria-label="The drops end after this move" min="0" max=${about.playable}
        .value=${String(form.moves)} @input=${(event: Event) => set({ moves: Number(fieldText(event)) })}>`,
      )}
      ${field(
        "Rules",
        rulesMenu(form.rules, (rules) => set({ rules })),
      )}
      ${field(
        "You play",
        segments("You play", PLAYERS, form.seats, (seats) => set({ seats })),
      )}
      ${problem(error)}`,
    footer: () =>
      button(
        "Begin combining here",
        () => app.openGame(credited(replay(), creditFor(form.rules)), form.seats),
        "primary",
        !error,
      ),
  };
}
