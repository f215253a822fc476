// The buttons under the prompt: what can be done now besides playing on the board.

import { html, nothing } from "lit";
import type { State } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Delegation } from "../match/screen-player.ts";
import { t } from "../text/index.ts";
import { deleteVariation, keepDraft, pass, playOnFromHere, playRepeat } from "../view/commands.ts";
import { subject } from "../view/names.ts";
import { repeatOf } from "../view/repeat.ts";
import type { ReplyDraft } from "../view/reply-draft.ts";
import type { View } from "../view/view.ts";
import type { Markup } from "./parts.ts";
import { button, stepButton } from "./parts.ts";

export function turnButtons(view: View): Markup[] {
  const { cursor, players } = view;
  const { outcome, turn } = cursor.state;
  if (view.readOnly) return [];
  const { replies } = view.pageActions;
  if (view.handover) return [continueButton(view)];
  if (replies?.isOpen) return replyButtons(view, replies);
  if (view.trial) return [paletteButton(view), passButton(view)];
  if (cursor.draftAt !== undefined) return draftButtons(view);
  if (!cursor.isAtEnd) return [...pastButtons(view), paletteButton(view), hintButton(view)];
  if (outcome) return afterButtons(view);

  const isWatched = players.atScreen.length === 0 || players.isPaused;
  const mayPause = isWatched && players.mayAct("computer", turn) && !players.keepsTime;
  const pause = button(t(players.isPaused ? "button-resume" : "button-pause"), () =>
    players.setPaused(!players.isPaused),
  );
  const isOurs = players.mayAct("screen", turn) && !players.delegation(turn);
  const takeOver = COLORS.filter((color) => players.delegation(color)).map((color) =>
    button(t("button-take-over", subject(view, color)), () => players.delegate(color, undefined)),
  );
  const queue = replies?.canOpen ? button(t("queue-open"), () => replies.open(), "quiet") : nothing;
  return [mayPause ? pause : nothing, ...(isOurs ? ownButtons(view) : []), ...takeOver, queue];
}

function replyButtons(view: View, replies: ReplyDraft): Markup[] {
  return [
    button(t("queue-line"), () => replies.queue(), "primary", replies.canQueue),
    paletteButton(view),
    passButton(view),
    button(t("button-cancel"), () => replies.close(), "quiet"),
  ];
}

/** Its own element, so that the keyboard is not left on a Pass that takes its place. */
function continueButton(view: View): Markup {
  return html`<button class="button primary continue" @click=${() => view.goOn()}>${t("button-continue")}</button>`;
}

/** What follows a finished game. */
function afterButtons({ pageActions: { rematch, review, nextStep } }: View): Markup[] {
  const next = nextStep?.();
  return [
    next ? button(next.label, next.take, "primary") : nothing,
    rematch ? button(t("button-rematch"), rematch, next ? "" : "primary") : nothing,
    review ? button(t("button-review"), review) : nothing,
  ];
}

function pastButtons(view: View): Markup[] {
  const { match, cursor, players } = view;
  return [
    // A finished game is there to be read, and one in progress to be returned to.
    match.game.outcome && !cursor.isInVariation
      ? stepButton(t("button-next-action"), () => cursor.show(cursor.index + 1))
      : button(t("button-latest"), () => cursor.showLatest(), "primary"),
    players.mayFollow(cursor.path)
      ? button(t("button-play-from-here"), () => playOnFromHere(view))
      : nothing,
    passButton(view),
    cursor.isInVariation
      ? button(t("button-delete-variation"), () => deleteVariation(view), "quiet")
      : nothing,
  ];
}

function passButton(view: View): Markup {
  return view.cursor.state.canPass ? button(t("button-pass"), () => pass(view), "quiet") : nothing;
}

function draftButtons(view: View): Markup[] {
  return [
    button(t("button-leave-line"), () => view.cursor.leaveDraft(), "primary"),
    button(t("button-keep-line"), () => keepDraft(view)),
  ];
}

function paletteButton(view: View): Markup {
  const open = (): void => {
    view.planner.open();
    view.set({ showsSheet: false });
  };
  return view.planner.canOpen && view.isPlayable
    ? button(t("button-open-palette"), open, "quiet")
    : nothing;
}

function hintButton(view: View): Markup {
  const { adviser, isPlayable, players } = view;
  if (!isPlayable || !players.allowsAdvice) return nothing;
  const isThinking = adviser.hint === "thinking";
  const label = t(isThinking ? "hint-thinking" : "hint-ask");
  return button(label, () => view.askForHint(), "quiet", !isThinking);
}

function passLabel({ passEffect, phase }: State, game: string): string {
  if (passEffect === "stone") return t("button-skip-stone");
  if (passEffect === "turn") return t("button-pass");
  return phase === "drop" ? t("button-pass-drops") : t("button-pass-building", { game });
}

function ownButtons(view: View): Markup[] {
  const { state, catalogue } = view.cursor;
  const { turn, phase, passEffect } = state;
  const delegate = (task: Delegation["task"]) => (): void =>
    view.players.delegate(turn, { task, phase });
  // While stones are counted, one who kept passing would leave them all to the opponent.
  const mayFinish = passEffect === "turn" && !state.passRisk && state.stonesLeft === null;
  // A ready army is the better help, since the player sees what they get.
  const mayDelegate = phase !== "chess" && view.players.allowsAdvice && !view.planner.offersArmies;
  const repeat = repeatOf(view.cursor);
  return [
    repeat ? button(repeat.label, () => playRepeat(view), "primary") : nothing,
    paletteButton(view),
    passEffect ? button(passLabel(state, catalogue.game), () => pass(view)) : nothing,
    mayFinish ? button(t("button-keep-passing"), delegate("pass")) : nothing,
    hintButton(view),
    mayDelegate
      ? button(t(state.truce ? "button-do-phase" : "button-play-on"), delegate("play"), "quiet")
      : nothing,
  ];
}
