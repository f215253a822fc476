// What the player to move must do now, and what they should know.

import type { Color, State } from "../engine/index.ts";
import type { Grip } from "./grip.ts";
import { isComputer } from "./seats.ts";
import type { Session } from "./session.ts";
import type { Table } from "./table.ts";
import {
  atomsInWords,
  COLORS,
  capitalized,
  counted,
  deed,
  listed,
  nameOf,
  verdict,
} from "./words.ts";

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

const STONE_TASKS: Record<NonNullable<State["stone"]>, string> = {
  single: "Drop a stone.",
  first: "Drop two stones, at least one in your home rows.",
  second: "One more stone, anywhere.",
  "second-home": "One more stone, in your home rows.",
};

export function promptOf(table: Table): Prompt {
  const { session, autopilot } = table;
  const { state } = session;
  const side = capitalized(state.turn);
  if (state.outcome) {
    const { headline, reason } = verdict(state.outcome);
    return { headline, task: `${reason}.` };
  }
  const plight = state.checkers.length > 0 ? `${side} is in check` : `${side} to play`;
  const headline = session.isAside ? `Variation: ${plight}` : plight;
  if (table.hand.previewed)
    return { headline, task: `Tap ${table.hand.hovered} again to play it.` };
  const holding = gripTask(session, table.hand.grip);
  if (!session.isLive || table.readOnly) {
    return { headline, task: holding ?? (lastTurnInWords(session) || "The start of the game.") };
  }
  const standIn = autopilot.standIns[state.turn];
  if (standIn?.task === "pass") return { headline, task: `${side} has finished, and passes.` };
  if (standIn || isComputer(table.seats[state.turn])) {
    return { headline, task: autopilot.paused ? "Paused." : "The computer is thinking…" };
  }
  return { headline, task: holding ?? turnTask(session) };
}

export function lastTurnInWords({ lastTurn }: Session): string {
  const [first, second] = lastTurn;
  if (!first) return "";
  const side = capitalized(first.color);
  if (second?.kind !== "drop") return `${side} ${deed(first)}.`;
  const placed = [...first.placed, ...second.placed];
  return `${side} ${deed({ ...first, placed, captured: [...first.captured, ...second.captured] })}.`;
}

function howToCombine(session: Session): string {
  const chain = "select touching units (one by one, or in a sweep)";
  const stack = "drag one unit onto another";
  const ways = { adjacency: chain, stacking: stack }[session.option("combine") ?? ""];
  return ways ?? `select touching units, or ${stack}`;
}

function turnTask(session: Session): string {
  const { state } = session;
  const { stone, canMove, canCombine } = state;
  if (state.checkers.length > 0) {
    const attackers = state.checkers.map(
      (square) => `the ${nameOf(session.unitAt(square)?.code ?? "")} on ${square}`,
    );
    return `Save your king from ${listed(attackers)}${stone ? ", with a move or a drop" : ""}.`;
  }
  if (stone === "second" && session.option("enemy-home") === "closed") {
    return "One more stone, anywhere outside your opponent’s home.";
  }
  if (stone && !canMove) return STONE_TASKS[stone];
  if (stone)
    return "Drop a stone on an empty point, or select a unit of yours to move or combine it.";
  if (state.phase !== "combine") {
    return canCombine ? `Move a piece, or combine: ${howToCombine(session)}.` : "Move a piece.";
  }
  const king = session.catalogue.find(({ code }) => code === "K");
  if (!state[state.turn].king && king) {
    return `Build your king first, from ${atomsInWords(king)}: ${howToCombine(session)}.`;
  }
  return `Build a piece: ${howToCombine(session)}. You may also move a unit, or pass.`;
}

function gripTask(session: Session, grip: Grip): string | undefined {
  switch (grip.kind) {
    case "empty":
      return undefined;
    case "promoting":
      return "Choose what your pawn becomes.";
    case "placing":
      return `Choose a marked square for your ${nameOf(grip.build.code)}.`;
    case "hunting":
      return grip.sites.length > 0
        ? `Choose a ringed unit to build the ${nameOf(grip.code)} there.`
        : undefined;
    case "bench": {
      const next =
        typeof grip.bench !== "string" &&
        grip.bench.squares.length > 0 &&
        grip.outputs[grip.placed.length];
      return next
        ? `Choose a marked square for the ${nameOf(next)}.`
        : "Pick results until the pool is empty.";
    }
    case "units": {
      if (!grip.selection) return undefined;
      if (!grip.options) return "Choose what these become, or add more.";
      const partner =
        session.option("combine") === "stacking"
          ? "a ringed unit to stack on it"
          : "another unit to combine";
      return `Choose a dot to move, or ${partner}.`;
    }
  }
}

export function alertsOf(table: Table): Alert[] {
  const { state, isLive } = table.session;
  if (state.outcome || !isLive || table.readOnly) return [];
  const people = COLORS.filter((color) => !isComputer(table.seats[color]));
  const alerts = people.flatMap((color) => kingAlert(table.session, color) ?? []);
  if (table.autopilot.failure) alerts.push({ text: table.autopilot.failure, urgent: true });
  if (state.retaliation) {
    alerts.push({
      text: `An atom may retaliate on ${state.retaliation}: now or never.`,
      urgent: true,
    });
  }
  if (state.phase === "combine" && table.session.option("atoms") === "removed") {
    alerts.push({ text: "Stones left loose will leave when chess begins.", urgent: false });
  }
  const { graceLeft } = state[state.turn];
  if (graceLeft > 0) {
    const when = graceLeft === 1 ? "on this turn" : `for ${graceLeft} more turns`;
    alerts.push({ text: `Grace: no check may be given ${when}.`, urgent: false });
  }
  return alerts;
}

function kingAlert(session: Session, color: Color): Alert | undefined {
  const { state } = session;
  const { king, kingShortfall, turnsLeft } = state[color];
  if (king) return undefined;
  const side = capitalized(color);
  const urgent =
    (state.stonesLeft ?? Infinity) <= FEW_STONES || (turnsLeft ?? Infinity) <= FEW_TURNS;

  if (kingShortfall.wazirs + kingShortfall.ferzes > 0 && state.stone) {
    // Before a side's first turn is over, it would only be noise.
    const hasBegun = state[color].wazirs + state[color].ferzes > 1 || session.cursor > 3;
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
  return left ? `${left} left` : state.stone ? "Until both pass" : "";
}
