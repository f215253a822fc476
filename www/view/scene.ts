// Turns a view of a match into the scene that the board draws.

import type { Look, Scene } from "../board/scene.ts";
import type { Played } from "../engine/index.ts";
import type { Aids } from "./aids.ts";
import { addAids } from "./aids.ts";
import type { Cursor } from "./cursor.ts";
import type { Grip } from "./grip.ts";
import { unitsOf } from "./grip.ts";
import { newUnit } from "./intent.ts";
import { named } from "./picture.ts";
import { commented, squaresOf, stillOf } from "./still.ts";
import type { View } from "./view.ts";

export interface Appearance extends Aids {
  /** "auto" is Go until chess begins. */
  look: Look | "auto";
  coordinates: boolean;
  sound: boolean;
}

export function sceneOf(view: View, appearance: Appearance): Scene {
  const { cursor, hand } = view;
  const crosshair = hand.isUnderFinger ? hand.hovered : undefined;
  const still = commented(
    stillOf(cursor, { ...appearance, orientation: view.orientation }),
    cursor,
  );
  const scene: Scene = { ...still, shapes: [], carried: hand.carried, crosshair };
  addAids(scene, view, appearance);
  scene.shapes = [...(still.shapes ?? []), ...(scene.shapes ?? []), ...view.guides];
  if (view.question?.hanging) scene.marks.hanging = view.question.hanging;
  addGrip(scene, cursor, hand.grip);
  if (typeof view.adviser.hint === "object") addHint(scene, cursor, view.adviser.hint);
  if (hand.hovered && !hand.carried) addHover(scene, view, hand.hovered);
  return scene;
}

function addGrip(scene: Scene, cursor: Cursor, grip: Grip): void {
  const { marks } = scene;
  const held = unitsOf(grip);
  if (held) {
    marks.selected = held.squares;
    marks.catalyst = held.selection?.sources[0]?.catalysts;
  }
  if (grip.kind === "units") {
    const targets = [...new Set(grip.options?.moves.map(({ to }) => to))];
    marks.move = targets.filter((square) => !cursor.unitAt(square));
    marks.capture = targets.filter((square) => cursor.unitAt(square));
    const extensions = grip.selection?.extensions.flatMap(({ squares }) => squares) ?? [];
    const rooks = grip.options?.moves.flatMap(({ rook }) => rook ?? []) ?? [];
    marks.candidate = [...new Set([...extensions, ...rooks, ...(grip.options?.stacks ?? [])])];
  } else if (grip.kind === "placing") {
    marks.target = [...grip.build.actions.keys()];
    scene.faded = grip.from.squares;
  } else if (grip.kind === "bench") {
    marks.target = typeof grip.bench === "string" ? [] : grip.bench.squares;
    if (marks.target.length > 0) scene.faded = grip.from.squares;
    scene.ghosts = grip.placed.map((square, index) =>
      named(newUnit(cursor, grip.outputs[index] ?? "", square), cursor.catalogue),
    );
  } else if (grip.kind === "hunting") {
    marks.candidate = [...new Set(grip.sites.flatMap(({ inputs }) => inputs))];
  } else if (grip.kind === "dropping") {
    marks.move = grip.squares;
  } else if (grip.kind === "promoting") {
    marks.selected = [grip.from];
    marks.target = [grip.to];
  }
}

function addHint(
  scene: Scene,
  { catalogue }: Cursor,
  { moved, placed, used, catalysts }: Played,
): void {
  if (moved) {
    scene.shapes = [...(scene.shapes ?? []), moved];
    return;
  }
  scene.marks.hint = [...new Set(squaresOf([...used, ...placed]))];
  if (catalysts.length > 0) scene.marks.catalyst = catalysts;
  if (used.length === 0)
    scene.ghosts = [...(scene.ghosts ?? []), ...placed.map((unit) => named(unit, catalogue))];
}

function addHover(scene: Scene, { cursor, hand }: View, square: string): void {
  const { intent, grip } = hand;
  const unit = cursor.unitAt(square);
  const isChoosing =
    grip.kind === "placing" || grip.kind === "bench" || intent?.chain !== undefined;
  if (intent?.ghost)
    scene.ghosts = [...(scene.ghosts ?? []), named(intent.ghost, cursor.catalogue)];
  if (intent?.chain) scene.marks.selected = intent.chain;
  scene.marks.doomed = intent?.victims;
  scene.inviting =
    intent !== undefined && !("refuse" in intent.effect) && (unit ?? intent.ghost) !== undefined;

  const isCombining = grip.kind === "units" && grip.selection && unit?.color === cursor.state.turn;
  if (unit && !isChoosing && !isCombining && !scene.marks.selected?.includes(square)) {
    const { moves, attacks } = cursor.shown.reach(square);
    Object.assign(scene.marks, { reach: moves, attacked: attacks });
  }
  const { hanging, atari } = scene.marks;
  const plight = hanging?.includes(square)
    ? ", hanging"
    : atari?.includes(square)
      ? ", in atari"
      : "";
  const title = unit && !isChoosing ? cursor.catalogue.unitName(unit) + plight : "";
  const fingerCue = hand.previewed ? `${square}: tap again` : square;
  const cue = hand.isUnderFinger ? fingerCue : (intent?.cue ?? "");
  if (title || cue) scene.label = { square, title, cue };
}
