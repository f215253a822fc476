import { html, nothing } from "lit";
import type { Scene } from "../../board/scene.ts";
import { nextTask } from "../../common/next-task.ts";
import { creditFor } from "../../designer/rule-sets.ts";
import { rulesMenu } from "../../designer/rules-menu.ts";
import { Catalogue } from "../../engine/catalogue.ts";
import { credited } from "../../engine/credit.ts";
import { describeSgf, Game } from "../../engine/index.ts";
import { COLORS, sideName } from "../../engine/words.ts";
import { LEVELS } from "../../match/opponents.ts";
import type { Seats } from "../../match/seats.ts";
import { against, ONE_SCREEN } from "../../match/seats.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { field, problem } from "../../panels/fields.ts";
import { button, cost, fieldText, segments } from "../../panels/parts.ts";
import { messageOf, t } from "../../text/index.ts";
import { pictureOf } from "../../view/picture.ts";
import type { App } from "../app.ts";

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
  const begin = (): void => app.openGame(credited(replay(), creditFor(form.rules)), form.seats);
  const players: [Seats, string][] = [
    [ONE_SCREEN, t("sgf-both-sides")],
    ...COLORS.map((side): [Seats, string] => [against(LEVELS.default, side), sideName(side)]),
  ];

  return {
    title: t("sgf-title"),
    body: () => html`
      ${error ? nothing : about.notesData.map((note) => html`<p class="alert" role="status">${messageOf(note)}</p>`)}
      <gochess-board class="preview" .scene=${scene()}></gochess-board>
      <p class="atom-counts">${COLORS.map((side) => html`${sideName(side)} ${cost(state[side])} `)}</p>
      ${field(
        t("sgf-move", { move: form.moves, moves: about.moves }),
        html`<input type="range" aria-label=${t("sgf-slider")} min="0" max=${about.playable}
        .value=${String(form.moves)} @input=${(event: Event) => set({ moves: Number(fieldText(event)) })}>`,
      )}
      ${field(
        t("field-rules"),
        rulesMenu(form.rules, (rules) => set({ rules })),
      )}
      ${field(
        t("field-your-side"),
        segments(t("field-your-side"), players, form.seats, (seats) => set({ seats })),
      )}`,
    footer: () => html`${problem(error)}${button(t("sgf-begin"), begin, "primary", !error)}`,
  };
}
