import { html } from "lit";
import type { Scene } from "../../board/scene.ts";
import { messageOf } from "../../common/text.ts";
import { rulesMenu } from "../../designer/rule-sets.ts";
import { Game } from "../../engine/index.ts";
import type { Seats } from "../../match/seats.ts";
import { against, LEVELS, ONE_SCREEN } from "../../match/seats.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { field, problem } from "../../panels/fields.ts";
import { button, cost, fieldText, segments } from "../../panels/parts.ts";
import { pictureOf } from "../../view/picture.ts";
import type { App } from "../app.ts";

const PLAYERS: [Seats, string][] = [
  [ONE_SCREEN, "Both sides"],
  [against(LEVELS.usual, "white"), "White"],
  [against(LEVELS.usual, "black"), "Black"],
];

/** Lets the player pick the move at which a real game of Go turns into goChess. Throws if it cannot be read. */
export function sgfDialog(app: App, file: Uint8Array | string, length: number): Dialog {
  const form = { moves: length, rules: "", seats: ONE_SCREEN };
  const replay = (): Game => Game.fromSgf(file, form.rules, form.moves);
  const preview = (): ReturnType<Game["state"]> => {
    const game = replay();
    const state = game.state();
    game.free();
    return state;
  };
  let [state, error] = [preview(), ""];
  const set = (changes: Partial<typeof form>): void => {
    Object.assign(form, changes);
    try {
      [state, error] = [preview(), ""];
    } catch (refusal) {
      error = messageOf(refusal);
    }
    app.notify();
  };
  const scene = (): Scene => ({
    ...pictureOf(state),
    orientation: "white",
    look: "go",
    coordinates: false,
    marks: {},
  });

  return {
    title: "Carry on from a game of Go",
    body: () => html`
      <gochess-board class="preview" .scene=${scene()}></gochess-board>
      <p class="tally">White ${cost(state.white)} Black ${cost(state.black)}</p>
      ${field(
        `Move ${form.moves} of ${length}`,
        html`<input type="range" aria-label="The drops end after this move" min="0" max=${length}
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
      button("Begin combining here", () => app.openGame(replay(), form.seats), "primary", !error),
  };
}
