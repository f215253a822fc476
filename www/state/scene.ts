// A picture of the table as plain data. The board draws it, and knows nothing else.

import type { Color, Moved, Played, Unit } from "../engine/index.ts";
import type { Aids } from "./aids.ts";
import { addAids } from "./aids.ts";
import type { Grip } from "./grip.ts";
import { unitsOf } from "./grip.ts";
import { newUnit } from "./intent.ts";
import type { Session } from "./session.ts";
import type { Table } from "./table.ts";
import { unitName } from "./words.ts";

export type Look = "go" | "chess";

export interface Appearance extends Aids {
  /** "auto" is Go until chess begins. */
  look: Look | "auto";
  coordinates: boolean;
  sound: boolean;
}

export type MarkKind =
  | "last"
  | "captured"
  | "check"
  | "checker"
  | "selected"
  | "catalyst"
  | "candidate"
  | "move"
  | "capture"
  | "target"
  | "reach"
  | "attacked"
  | "doomed"
  | "hint"
  | "threatened"
  | "hanging"
  | "atari"
  | "cursor";

export type Brush = "green" | "red" | "blue" | "yellow";

/** An arrow, or without `to` a ring. */
export interface Shape {
  from: string;
  /** Where an arrow bends. */
  via?: string | null;
  to?: string;
  /** Blue if left out. */
  brush?: Brush;
}

export interface Scene {
  size: number;
  orientation: Color;
  look: Look;
  coordinates: boolean;
  units: readonly Unit[];
  turn?: Color;
  /** The move that led here, whose legs an animation follows. */
  moved?: Moved | null;
  marks: Partial<Record<MarkKind, readonly string[]>>;
  /** How deep the homes are, if they are shown, and whose is the only place to play. */
  homes?: { depth: number; required: Color | undefined };
  /** Units that are not there yet. */
  ghosts?: readonly Unit[];
  /** Units on their way out. */
  faded?: readonly string[];
  /** The unit that follows the pointer. */
  carried?: string;
  shapes?: readonly Shape[];
  /** A square picked out by lines across the board, because a finger hides it. */
  crosshair?: string;
  label?: { square: string; title: string; cue: string };
  /** Whether a click on the hovered square does something. */
  inviting?: boolean;
}

const squaresOf = (units: readonly Unit[]): string[] => units.map(({ square }) => square);

/** The position on show, without anything that a player is in the middle of. */
export function stillOf(table: Table, { look, coordinates }: Appearance): Scene {
  const { session } = table;
  const { state, lastTurn } = session;
  const isChess = state.phase === "chess" || (state.phase === "together" && !state.stone);
  const king = state[state.turn].king;
  const scene: Scene = {
    size: state.size,
    orientation: table.orientation,
    look: look === "auto" ? (isChess ? "chess" : "go") : look,
    coordinates,
    units: state.units,
    turn: state.turn,
    moved: lastTurn.at(-1)?.moved,
    marks: {
      last: lastTurn.flatMap(touchedSquares),
      captured: lastTurn.flatMap(({ captured }) => squaresOf(captured)),
      catalyst: lastTurn.flatMap(({ catalysts }) => catalysts),
      check: king && state.checkers.length > 0 ? [king] : [],
      checker: state.retaliation ? [state.retaliation] : state.checkers,
    },
  };
  if (state.homesMatter) {
    scene.homes = {
      depth: state.home,
      required: state.stone === "second-home" ? state.turn : undefined,
    };
  }
  return scene;
}

export function sceneOf(table: Table, appearance: Appearance): Scene {
  const { session, hand } = table;
  const crosshair = hand.isUnderFinger ? hand.hovered : undefined;
  const scene: Scene = { ...stillOf(table, appearance), carried: hand.carried, crosshair };
  addAids(scene, table, appearance);
  scene.shapes = [...(scene.shapes ?? []), ...table.guides];
  addGrip(scene, session, hand.grip);
  if (typeof table.adviser.hint === "object") addHint(scene, table.adviser.hint);
  if (hand.hovered && !hand.carried) addHover(scene, table, hand.hovered);
  return scene;
}

function touchedSquares({ moved, placed, used }: Played): string[] {
  return [
    ...new Set([...(moved ? [moved.from, moved.to] : []), ...squaresOf([...placed, ...used])]),
  ];
}

function addGrip(scene: Scene, session: Session, grip: Grip): void {
  const { marks } = scene;
  const held = unitsOf(grip);
  if (held) {
    marks.selected = held.squares;
    marks.catalyst = held.selection?.sources[0]?.catalysts;
  }
  if (grip.kind === "units") {
    const targets = [...new Set(grip.options?.moves.map(({ to }) => to))];
    marks.move = targets.filter((square) => !session.unitAt(square));
    marks.capture = targets.filter((square) => session.unitAt(square));
    const extensions = grip.selection?.extensions.flatMap(({ squares }) => squares) ?? [];
    marks.candidate = [...new Set([...extensions, ...(grip.options?.stacks ?? [])])];
  } else if (grip.kind === "placing") {
    marks.target = [...grip.build.actions.keys()];
    scene.faded = grip.from.squares;
  } else if (grip.kind === "bench") {
    marks.target = typeof grip.bench === "string" ? [] : grip.bench.squares;
    if (marks.target.length > 0) scene.faded = grip.from.squares;
    scene.ghosts = grip.placed.map((square, index) =>
      newUnit(session, grip.outputs[index] ?? "", square),
    );
  } else if (grip.kind === "hunting") {
    marks.candidate = [...new Set(grip.sites.flatMap(({ inputs }) => inputs))];
  } else if (grip.kind === "promoting") {
    marks.selected = [grip.from];
    marks.target = [grip.to];
  }
}

function addHint(scene: Scene, { moved, placed, used, catalysts }: Played): void {
  if (moved) {
    scene.shapes = [...(scene.shapes ?? []), moved];
    return;
  }
  scene.marks.hint = [...new Set(squaresOf([...used, ...placed]))];
  if (catalysts.length > 0) scene.marks.catalyst = catalysts;
  if (used.length === 0) scene.ghosts = [...(scene.ghosts ?? []), ...placed];
}

function addHover(scene: Scene, { session, hand }: Table, square: string): void {
  const { intent, grip } = hand;
  const unit = session.unitAt(square);
  const isChoosing =
    grip.kind === "placing" || grip.kind === "bench" || intent?.chain !== undefined;
  if (intent?.ghost) scene.ghosts = [...(scene.ghosts ?? []), intent.ghost];
  if (intent?.chain) scene.marks.selected = intent.chain;
  scene.marks.doomed = intent?.victims;
  scene.inviting =
    intent !== undefined && !("refuse" in intent.effect) && (unit ?? intent.ghost) !== undefined;

  const isCombining = grip.kind === "units" && grip.selection && unit?.color === session.state.turn;
  if (unit && !isChoosing && !isCombining && !scene.marks.selected?.includes(square)) {
    const { moves, attacks } = session.shown.reach(square);
    Object.assign(scene.marks, { reach: moves, attacked: attacks });
  }
  const { hanging, atari } = scene.marks;
  const plight = hanging?.includes(square)
    ? ", hanging"
    : atari?.includes(square)
      ? ", in atari"
      : "";
  const title = unit && !isChoosing ? unitName(unit) + plight : "";
  const fingerCue = hand.previewed ? `${square}: tap again` : square;
  const cue = hand.isUnderFinger ? fingerCue : (intent?.cue ?? "");
  if (title || cue) scene.label = { square, title, cue };
}
