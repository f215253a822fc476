// Turns a view of a match into the scene that the board draws.

import type { Look, Scene } from "../board/scene.ts";
import type { Played, Unit } from "../engine/index.ts";
import { t } from "../text/index.ts";
import type { Aids } from "./aids.ts";
import { addAids } from "./aids.ts";
import { addBuilding } from "./building-scene.ts";
import type { Cursor } from "./cursor.ts";
import { isNearEnd } from "./forecaster.ts";
import { newUnit } from "./intent.ts";
import { named } from "./picture.ts";
import type { Selection } from "./selection.ts";
import { unitsOf } from "./selection.ts";
import { commented, squaresOf, stillOf } from "./still.ts";
import type { View } from "./view.ts";

export interface Appearance extends Aids {
  /** "auto" is Go until chess begins. */
  look: Look | "auto";
  coordinates: boolean;
  sound: boolean;
  /** Whether pieces that look alike bear their codes. They do if this is left out. */
  tags?: boolean;
}

export function sceneOf(view: View, appearance: Appearance): Scene {
  const { cursor, input } = view;
  const crosshair = input.isUnderFinger ? input.hovered : undefined;
  const still = commented(
    stillOf(cursor, { ...appearance, orientation: view.orientation }),
    cursor,
  );
  const scene: Scene = { ...still, carried: input.carried, crosshair };
  if (cursor.index === 0) scene.marks.last = view.ledHere;
  addAids(scene, view, appearance);
  addTerritory(scene, view);
  scene.shapes = [...(still.shapes ?? []), ...(view.analysed?.shapes ?? view.guides)];
  if (view.analysed?.inscriptions)
    scene.inscriptions = [...(still.inscriptions ?? []), ...view.analysed.inscriptions];
  if (view.question?.hanging) scene.marks.hanging = view.question.hanging;
  addSelection(scene, cursor, input.selection);
  addBuilding(scene, view);
  if (typeof view.adviser.hint === "object") addHint(scene, cursor, view.adviser.hint);
  if (input.hovered && !input.carried) addHover(scene, view, input.hovered);
  return scene;
}

/** A lesson shows all territory as it stands. A game shows only what the forecast bears out. */
function addTerritory(scene: Scene, view: View): void {
  const { cursor, forecaster, analysed, isGuided, showsTerritory } = view;
  const { state } = cursor;
  const owners = analysed?.owners ?? forecaster.forecast?.owners;
  const isLikely = ({ square, color }: Unit): boolean =>
    (owners?.[square] ?? 0) * (color === "white" ? 1 : -1) > 0;
  scene.owners = owners;
  if (isGuided) scene.territory = showsTerritory ? state.territory : [];
  else if (isNearEnd(state)) scene.territory = state.territory.filter(isLikely);
}

function addSelection(scene: Scene, cursor: Cursor, selection: Selection): void {
  const { marks } = scene;
  const selected = unitsOf(selection);
  if (selected) {
    marks.selected = selected.squares;
    marks.catalyst = selected.combining?.sources[0]?.catalysts;
  }
  if (selection.kind === "units") {
    const targets = [...new Set(selection.options?.moves.map(({ to }) => to))];
    marks.move = targets.filter((square) => !cursor.unitAt(square));
    marks.capture = targets.filter((square) => cursor.unitAt(square));
    const extensions = selection.combining?.extensions.flatMap(({ squares }) => squares) ?? [];
    const rooks = selection.options?.moves.flatMap(({ rook }) => rook ?? []) ?? [];
    marks.candidate = [...new Set([...extensions, ...rooks, ...(selection.options?.stacks ?? [])])];
  } else if (selection.kind === "placing") {
    marks.target = [...selection.build.actions.keys()];
    scene.faded = selection.from.squares;
  } else if (selection.kind === "bench") {
    marks.target = typeof selection.bench === "string" ? [] : selection.bench.squares;
    if (marks.target.length > 0) scene.faded = selection.from.squares;
    scene.ghosts = selection.placed.map((square, index) =>
      named(newUnit(cursor, selection.outputs[index] ?? "", square), cursor.catalogue),
    );
  } else if (selection.kind === "dropping") {
    marks.move = selection.squares;
  } else if (selection.kind === "promoting") {
    marks.selected = [selection.from];
    marks.target = [selection.to];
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

function titleOf({ marks }: Scene, square: string, piece: string): string {
  if (marks.hanging?.includes(square)) return t("board-piece-hanging", { piece });
  return marks.atari?.includes(square) ? t("board-piece-in-atari", { piece }) : piece;
}

function addHover(scene: Scene, { cursor, input }: View, square: string): void {
  const { intent, selection } = input;
  const unit = cursor.unitAt(square);
  const isChoosing =
    selection.kind === "placing" || selection.kind === "bench" || intent?.chain !== undefined;
  if (intent?.ghost)
    scene.ghosts = [...(scene.ghosts ?? []), named(intent.ghost, cursor.catalogue)];
  if (intent?.chain) scene.marks.selected = intent.chain;
  scene.marks.doomed = intent?.victims;
  scene.isClickable =
    intent !== undefined && !("refuse" in intent.effect) && (unit ?? intent.ghost) !== undefined;

  const isCombining =
    selection.kind === "units" && selection.combining && unit?.color === cursor.state.turn;
  if (unit && !isChoosing && !isCombining && !scene.marks.selected?.includes(square)) {
    const { moves, attacks } = cursor.shown.reach(square);
    // What a piece aims at before a line-up will not be there in chess.
    Object.assign(scene.marks, { reach: moves, attacked: cursor.state.lineUp ? [] : attacks });
  }
  const title = unit && !isChoosing ? titleOf(scene, square, cursor.catalogue.unitName(unit)) : "";
  const fingerCue = input.previewed ? t("board-tap-again", { square }) : square;
  const cue = input.isUnderFinger ? fingerCue : (intent?.cue ?? "");
  if (title || cue) scene.label = { square, title, cue };
}
