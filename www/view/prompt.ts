// What the player to move must do now, and what they should know.

import { capitalized, counted } from "../common/text.ts";
import type { Color, State } from "../engine/index.ts";
import {
  atomsInWords,
  describeAction,
  lineUpInWords,
  recordedVerdict,
  verdict,
} from "../engine/words.ts";
import type { Players } from "../match/players.ts";
import { listed } from "../text/index.ts";
import type { Cursor } from "./cursor.ts";
import type { Selection } from "./selection.ts";
import type { View } from "./view.ts";

export interface Prompt {
  headline: string;
  task: string;
}

export interface Alert {
  text: string;
  urgent: boolean;
}

/** With this few stones or turns left, a missing king is an emergency. */
const FEW_STONES = 12;
const FEW_TURNS = 3;

const DROP_TASKS: Record<NonNullable<State["stone"]>, string> = {
  single: "Drop a stone.",
  first: "Drop two stones, at least one in your home rows.",
  second: "One more stone, anywhere.",
  "second-home": "One more stone, in your home rows.",
  extra: "Drop a handicap stone. It will still be your turn.",
};

/** What a headline begins with, away from the game's own line. */
function leadOf({ draftAt, isInVariation }: Cursor): string {
  if (draftAt !== undefined) return "What if: ";
  return isInVariation ? "Variation: " : "";
}

export function promptOf({ cursor, players, input, readOnly }: View): Prompt {
  const { state, isInVariation } = cursor;
  const side = capitalized(state.turn);
  const lead = leadOf(cursor);
  if (state.outcome) {
    const { headline, reason } = verdict(state.outcome);
    const task = isInVariation ? `${reason}, in this variation only.` : `${reason}.`;
    return { headline: lead + headline, task };
  }
  const headline = lead + (state.checkers.length > 0 ? `${side} is in check` : `${side} to play`);
  if (input.previewed) return { headline, task: `Tap ${input.hovered} again to play it.` };
  const holding = selectionTask(cursor, input.selection);
  const recorded = cursor.isAtEnd && !holding && recordedVerdict(cursor.shown.tags);
  if (recorded) {
    const offer = readOnly ? "" : ` ${side} can still play on.`;
    return { headline: recorded.headline, task: `${recorded.reason}.${offer}` };
  }
  if (!cursor.isAtEnd || readOnly) {
    return { headline, task: holding ?? (lastTurnInWords(cursor) || "The start of the game.") };
  }
  return {
    headline,
    task: waitingTask(players, state.turn) ?? holding ?? turnTask(cursor),
  };
}

/** What goes on, if the turn is not that of a person at this screen. */
function waitingTask(players: Players, turn: Color): string | undefined {
  const side = capitalized(turn);
  if (players.mayAct("link", turn)) return `Waiting for ${side}’s link.`;
  if (players.mayAct("live", turn)) return `Waiting for ${players.match.nameOf(turn)}.`;
  if (players.keepsTime && players.isPaused) return "Paused. The clocks are stopped.";
  if (!players.mayAct("computer", turn)) return undefined;
  if (players.failure) return "The computer has stopped.";
  if (players.isPaused) return "Paused.";
  const task = players.delegation(turn)?.task;
  if (typeof task === "object") return `${side} follows a formation.`;
  return task === "pass" ? `${side} has finished, and passes.` : "The computer is thinking…";
}

export function lastTurnInWords({ lastTurn, catalogue }: Cursor): string {
  const [first, second] = lastTurn;
  if (!first) return "";
  if (second?.kind !== "drop")
    return `${describeAction(first, catalogue)} ${lineUpInWords(first)}`.trim();
  const placed = [...first.placed, ...second.placed];
  return `${describeAction({ ...first, placed, captured: [...first.captured, ...second.captured] }, catalogue)}`;
}

function howToCombine({ canChain, canStack }: State): string {
  const stack = "drag one unit onto another";
  if (!canStack) return "select touching units (one by one, or in a sweep)";
  return canChain ? `select touching units, or ${stack}` : stack;
}

function turnTask(cursor: Cursor): string {
  const { state } = cursor;
  const { stone: dueDrop, canMove, canCombine } = state;
  if (state.checkers.length > 0) {
    const attackers = state.checkers.map(
      (square) => `the ${cursor.catalogue.nameOf(cursor.unitAt(square)?.code ?? "")} on ${square}`,
    );
    return `Save your king from ${listed(attackers)}${dueDrop ? ", with a move or a drop" : ""}.`;
  }
  if (dueDrop === "second" && state.enemyHomeClosed) {
    return "One more stone, anywhere outside your opponent’s home.";
  }
  if (dueDrop === "single" && state.enemyHomeClosed && !canMove)
    return "Drop a stone, anywhere outside your opponent’s home.";
  if (dueDrop && !canMove) return DROP_TASKS[dueDrop];
  if (dueDrop)
    return "Drop a stone on an empty point, or select a unit of yours to move or combine it.";
  if (state.phase !== "combine") {
    const hasHand = state.hands?.some(({ color }) => color === state.turn);
    const move = hasHand ? "Move a piece, or drop one from your hand" : "Move a piece";
    return canCombine ? `${move}, or combine: ${howToCombine(state)}.` : `${move}.`;
  }
  const king = cursor.catalogue.find("K");
  if (!state[state.turn].king && king) {
    return `Build your king first, from ${atomsInWords(king)}: ${howToCombine(state)}.`;
  }
  return `Build a piece: ${howToCombine(state)}. You may also move a unit, or pass.`;
}

function selectionTask(cursor: Cursor, selection: Selection): string | undefined {
  switch (selection.kind) {
    case "empty":
      return undefined;
    case "promoting":
      return cursor.catalogue.isShogi
        ? "Promote it, or leave it as it is."
        : "Choose what your pawn becomes.";
    case "dropping":
      return `Choose a dot for the ${cursor.catalogue.nameOf(selection.code)}.`;
    case "placing":
      return `Choose a marked square for your ${cursor.catalogue.nameOf(selection.build.code)}.`;
    case "sites":
      return selection.sites.length > 0
        ? `Choose a ringed unit to build the ${cursor.catalogue.nameOf(selection.code)} there.`
        : undefined;
    case "bench": {
      const next =
        typeof selection.bench !== "string" &&
        selection.bench.squares.length > 0 &&
        selection.outputs[selection.placed.length];
      return next
        ? `Choose a marked square for the ${cursor.catalogue.nameOf(next)}.`
        : "Pick results until the pool is empty.";
    }
    case "units": {
      if (!selection.combining) return undefined;
      if (!selection.options) return "Choose what these become, or add more.";
      const partner = cursor.state.canChain
        ? "another unit to combine"
        : "a ringed unit to stack on it";
      return `Choose a dot to move, or ${partner}.`;
    }
  }
}

export function alertsOf(view: View): Alert[] {
  const { state, isAtEnd } = view.cursor;
  if (state.outcome || !isAtEnd || view.readOnly) return [];
  const alerts = view.players.atScreen.flatMap((color) => kingAlert(view.cursor, color) ?? []);
  if (state.retaliation) {
    alerts.push({
      text: `An atom may retaliate on ${state.retaliation}: now or never.`,
      urgent: true,
    });
  }
  if (
    state.territory.length > 0 &&
    (view.cursor.index < 8 || (state.stonesLeft ?? Infinity) <= 4)
  ) {
    const text = "When the drops end, each small square becomes an atom of its colour.";
    alerts.push({ text, urgent: false });
  }
  if (state.phase === "combine" && state.atomsLeave) {
    const fate = state.lineUp ? "become pawns, one a file," : "leave";
    alerts.push({ text: `Stones left loose will ${fate} when chess begins.`, urgent: false });
  }
  const { graceLeft } = state[state.turn];
  if (graceLeft > 0) {
    const when = graceLeft === 1 ? "on this turn" : `for ${graceLeft} more turns`;
    alerts.push({ text: `Grace: no check may be given ${when}.`, urgent: false });
  }
  return alerts;
}

function kingAlert(cursor: Cursor, color: Color): Alert | undefined {
  const { state } = cursor;
  const { king, kingShortfall, turnsLeft } = state[color];
  if (king) return undefined;
  const side = capitalized(color);
  const urgent =
    (state.stonesLeft ?? Infinity) <= FEW_STONES || (turnsLeft ?? Infinity) <= FEW_TURNS;

  if (kingShortfall.wazirs + kingShortfall.ferzes > 0 && state.stone) {
    // The warning would only be noise before a side's first turn is over.
    const hasBegun = state[color].wazirs + state[color].ferzes > 1 || cursor.index > 3;
    if (!urgent && !(hasBegun && color === state.turn)) return undefined;
    const how =
      kingShortfall.wazirs > 0
        ? "A stone dropped beside one of yours is a wazir."
        : "A stone dropped on its own is a ferz.";
    return {
      text: `${side} still needs ${atomsInWords(kingShortfall)} for a king, or loses. ${how}`,
      urgent,
    };
  }
  if (!urgent || state.phase === "drop") return undefined;
  const deadline = state.stone
    ? "before the drops end"
    : `within ${counted(turnsLeft ?? 0, "turn")}`;
  return { text: `${side} must build a king ${deadline}, or lose.`, urgent };
}

/** What is left of the phase, in a few words. */
export function countdownOf(state: State): string {
  const { turnsLeft } = state[state.turn];
  const turns = turnsLeft === null ? "" : counted(turnsLeft, "turn");
  if (state.outcome) return "";
  if (state.phase === "chess") return turns && `${turns} left to combine`;
  const stones = state.stonesLeft === null ? "" : counted(state.stonesLeft, "stone");
  const left = [stones, turns].filter(Boolean).join(" or ");
  if (left) return `${left} left`;
  return state.stone ? "Until both pass" : "";
}
