// The buttons under the status: what can be done now besides playing on the board.

import { html, nothing } from "lit";
import { capitalized } from "../common/text.ts";
import type { State } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Delegation } from "../match/screen-player.ts";
import { deleteVariation, keepDraft, pass, playOnFromHere, playRepeat } from "../view/commands.ts";
import { repeatOf } from "../view/repeat.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";
import { button, stepButton } from "./parts.ts";

/** What follows a finished game. */
export function afterButtons({ pageActions: { rematch, review } }: View): Markup[] {
  return [
    rematch ? button("Rematch", rematch, "primary") : nothing,
    review ? button("Review", review) : nothing,
  ];
}

export function turnButtons(view: View): Markup[] {
  const { cursor, players } = view;
  const { outcome, turn } = cursor.state;
  if (view.readOnly) return [];
  if (cursor.draftAt !== undefined) return draftButtons(view, cursor.draftAt);
  if (!cursor.isAtEnd) return pastButtons(view);
  if (outcome) return view.showsResult ? [] : afterButtons(view);

  const isWatched = players.atScreen.length === 0 || players.isPaused;
  const pause = button(players.isPaused ? "Resume" : "Pause", () =>
    players.setPaused(!players.isPaused),
  );
  const isOurs = players.mayAct("screen", turn) && !players.delegation(turn);
  return [
    isWatched && players.mayAct("computer", turn) && !players.keepsTime ? pause : nothing,
    ...(isOurs ? ownButtons(view) : []),
    ...COLORS.filter((color) => players.delegation(color)).map((color) =>
      button(
        `Let ${capitalized(color)} play again`,
        () => players.delegate(color, undefined),
        "quiet",
      ),
    ),
  ];
}

function pastButtons(view: View): Markup[] {
  const { match, cursor, players } = view;
  return [
    // A finished game is there to be read, and one in progress to be returned to.
    match.game.outcome && !cursor.isInVariation
      ? stepButton("Next", () => cursor.show(cursor.index + 1))
      : button("Back to the game", () => cursor.showLatest(), "primary"),
    players.mayFollow(cursor.path) ? button("Play from here", () => playOnFromHere(view)) : nothing,
    cursor.state.canPass ? button("Pass", () => pass(view), "quiet") : nothing,
    cursor.isInVariation
      ? button("Delete variation", () => deleteVariation(view), "quiet")
      : nothing,
  ];
}

function draftButtons(view: View, at: number): Markup[] {
  return [
    button("Leave this line", () => view.cursor.showInGame(at), "primary"),
    button("Keep as a variation", () => keepDraft(view)),
  ];
}

function passLabel({ passEffect, phase }: State): string {
  if (passEffect === "stone") return "Skip this stone";
  if (passEffect === "turn") return "Pass";
  return phase === "drop" ? "Pass, and end the drops" : "Pass, and begin chess";
}

function ownButtons(view: View): Markup[] {
  const { state } = view.cursor;
  const { turn, phase, passEffect } = state;
  const delegate = (task: Delegation["task"]) => (): void =>
    view.players.delegate(turn, { task, phase });
  // While stones are counted, one who kept passing would leave them all to the opponent.
  const mayFinish = passEffect === "turn" && !state.passRisk && state.stonesLeft === null;
  const help = state.truce ? "Do this phase for me" : "Play on for me";
  const repeat = repeatOf(view.cursor);
  const { formations } = view.pageActions;
  return [
    repeat ? button(repeat.label, () => playRepeat(view), "primary") : nothing,
    state.canCombine
      ? html`<button class="button opener" @click=${() => view.set({ tab: "pieces", showsSheet: true })}>Pieces</button>`
      : nothing,
    passEffect ? button(view.match.catalogue.worded(passLabel(state)), () => pass(view)) : nothing,
    mayFinish ? button("Keep passing", delegate("pass")) : nothing,
    phase === "chess" || !view.players.allowsAdvice
      ? nothing
      : button(help, delegate("play"), "quiet"),
    formations && state.stone && view.cursor.index < 6
      ? button("Formations", formations, "quiet")
      : nothing,
  ];
}
