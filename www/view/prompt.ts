// Whose turn it is, and what they must do now.

import type { Color, State } from "../engine/index.ts";
import {
  describeAction,
  lineUpInWords,
  piecesInWords,
  recordedVerdict,
  verdict,
} from "../engine/words.ts";
import { paragraph, t } from "../text/index.ts";
import type { Cursor } from "./cursor.ts";
import { shortName, subject } from "./names.ts";
import type { Planner } from "./planner.ts";
import type { Selection } from "./selection.ts";
import { resultHeadline } from "./story.ts";
import type { View } from "./view.ts";

export interface Prompt {
  headline: string;
  task: string;
}

export function promptOf(view: View): Prompt {
  const { cursor, input, readOnly } = view;
  const { state, isAtEnd, isInVariation } = cursor;
  const headline = headlineOf(view);
  if (state.outcome) {
    const { reason } = verdict(state.outcome, cursor.catalogue.game);
    return { headline, task: isInVariation ? paragraph(reason, t("task-variation-only")) : reason };
  }
  if (input.previewed)
    return { headline, task: t("task-tap-again", { square: input.hovered ?? "" }) };
  const holding = selectionTask(cursor, input.selection);
  const recorded = isAtEnd && !holding && recordedVerdict(cursor.shown.tags);
  if (recorded) {
    const offer = !readOnly && t("task-may-play-on", { side: state.turn });
    return { headline: recorded.headline, task: paragraph(recorded.reason, offer) };
  }
  const { replies } = view.pageActions;
  if (replies?.isOpen) return { headline, task: holding ?? replies.task };
  if (!isAtEnd || readOnly)
    return { headline, task: holding ?? (lastTurnInWords(cursor) || t("task-start")) };
  const waiting = replies?.note ?? waitingTask(view, state.turn);
  return { headline, task: waiting ?? holding ?? turnTask(view) };
}

/** Away from the game's end a person plays both sides, so the sides go by their colours. */
function headlineOf(view: View): string {
  const { state, isAtEnd, isInVariation, draftAt } = view.cursor;
  const { turn, outcome, checkers } = state;
  const { game } = view.match.catalogue;
  const id = checkers.length > 0 ? "headline-check" : "headline-turn";
  if (isAtEnd)
    return outcome ? resultHeadline(view, outcome) : t(id, { ...subject(view, turn), game });
  const standing = outcome
    ? verdict(outcome).headline
    : t(id, { who: "other", name: t("side", { side: turn }), game });
  if (draftAt !== undefined) return t("headline-what-if", { standing });
  return isInVariation ? t("headline-variation", { standing }) : standing;
}

/** What goes on, if the turn is not that of a person at this screen. */
function waitingTask(view: View, turn: Color): string | undefined {
  const { players, match } = view;
  const name = shortName(match, turn);
  if (players.mayAct("live", turn)) return t("task-await-friend", { name });
  if (players.mayAct("link", turn)) return t("task-await-link", { name });
  if (players.keepsTime && players.isPaused) return t("task-paused-clocks");
  if (!players.mayAct("computer", turn)) return undefined;
  if (players.failure) return t("task-computer-stopped");
  if (players.isPaused) return t("task-paused");
  const task = players.delegation(turn)?.task;
  if (typeof task === "object") return t(`task-following-${task.kind}`, subject(view, turn));
  return task === "pass" ? t("task-passing", { side: turn }) : t("task-thinking");
}

export function lastTurnInWords({ lastTurn, catalogue }: Cursor): string {
  const [first, second] = lastTurn;
  if (!first) return "";
  if (second?.kind !== "drop")
    return paragraph(describeAction(first, catalogue), lineUpInWords(first));
  const placed = [...first.placed, ...second.placed];
  const captured = [...first.captured, ...second.captured];
  return describeAction({ ...first, placed, captured }, catalogue);
}

function turnTask({ cursor, planner }: View): string {
  const { state, catalogue } = cursor;
  const { stone, turn } = state;
  if (state.checkers.length > 0) {
    const checkers = state.checkers.flatMap((square) => cursor.unitAt(square) ?? []);
    const attackers = piecesInWords(checkers, catalogue);
    return t(stone ? "task-check-or-drop" : "task-check", { attackers, game: catalogue.game });
  }
  if (stone && state.canMove) return t("task-drop-or-move");
  if (stone) return t(`task-drop-${stone}`, { home: state.enemyHomeClosed ? "closed" : "open" });
  if (state.phase === "combine") return buildingTask(planner, state, catalogue.game);
  if (state.canCombine) return t("task-move-or-build");
  return t(state.hands?.some(({ color }) => color === turn) ? "task-move-or-hand" : "task-move");
}

function buildingTask(planner: Planner, state: State, game: string): string {
  if (planner.page !== "pieces") return t(`task-planner-${planner.page}`);
  if (planner.isSpent) return t(state.canMove ? "task-spent-or-move" : "task-spent");
  const king = state[state.turn].king ? "built" : "missing";
  return t(planner.offersArmies ? "task-build-or-army" : "task-build", { king, game });
}

function selectionTask({ catalogue, state }: Cursor, selection: Selection): string | undefined {
  const about = (id: string, code: string): string => t(id, { piece: catalogue.nameOf(code) });
  switch (selection.kind) {
    case "empty":
      return undefined;
    case "promoting":
      return t("task-promote", { game: catalogue.game });
    case "dropping":
      return about("task-place-from-hand", selection.code);
    case "placing":
      return about("task-place", selection.build.code);
    case "sites":
      if (selection.sites.length === 0) return undefined;
      return about(state.lineUp ? "task-confirm-build" : "task-choose-site", selection.code);
    case "bench": {
      const { bench, outputs, placed } = selection;
      const next = typeof bench !== "string" && bench.squares.length > 0 && outputs[placed.length];
      return next ? about("task-place", next) : t("task-empty-pool");
    }
    case "units":
      if (!selection.combining) return undefined;
      if (!selection.options) return t("task-choose-result");
      return t(state.canChain ? "task-move-or-chain" : "task-move-or-stack");
  }
}

/** What is left of the phase, in a few words. */
export function countdownOf(state: State): string {
  const { stonesLeft: stones, outcome, phase } = state;
  const { turnsLeft: turns } = state[state.turn];
  if (outcome) return "";
  if (phase === "chess") return turns === null ? "" : t("left-to-build", { turns });
  if (stones !== null && turns !== null) return t("left-stones-or-turns", { stones, turns });
  if (stones !== null) return t("left-stones", { stones });
  if (turns !== null) return t("left-turns", { turns });
  return state.stone ? t("left-until-passes") : "";
}
