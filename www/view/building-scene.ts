// What building shows on the board: the stones of a piece, a planned army, and unsafe squares.

import type { Scene } from "../board/scene.ts";
import type { State, Unit, Way } from "../engine/index.ts";
import type { Cursor } from "./cursor.ts";
import { newUnit } from "./intent.ts";
import { attackedSquares, isLoose } from "./outlook.ts";
import { paletteOf } from "./palette.ts";
import { named } from "./picture.ts";
import { unitsOf } from "./selection.ts";
import type { View } from "./view.ts";

export function addBuilding(scene: Scene, view: View): void {
  const { cursor, input, planner } = view;
  const { selection } = input;
  // Stones that are chosen by hand bring up the workshop in the palette's place.
  const palette = unitsOf(selection) ? undefined : paletteOf(view);
  if (palette?.way || isPlacing(view))
    scene.marks.threatened = attackedSquares(cursor, palette?.side ?? cursor.state.turn);
  if (!palette) return;

  const { outlook, after, way, code } = palette;
  if (planner.page === "draft") addArmy(scene, cursor, outlook.state);
  else if (after && typeof planner.pointed === "object") addArmy(scene, cursor, after.state);
  if (selection.kind === "sites" && selection.code === code)
    scene.marks.candidate = selection.sites.map(({ square }) => square);
  // Over a ringed stone, the pointer shows the way to build there.
  if (way && code && !input.intent?.chain)
    addWay(scene, cursor, way, { ...newUnit(cursor, code, way.square), color: palette.side });
}

/** Whether the player is choosing the square on which a piece will begin chess. */
function isPlacing({ cursor, input: { selection } }: View): boolean {
  if (selection.kind === "placing" || selection.kind === "bench") return true;
  if (selection.kind !== "units" || cursor.state.phase !== "combine") return false;
  const unit = cursor.unitAt(selection.squares[0] ?? "");
  return unit !== undefined && !isLoose(unit) && (selection.options?.moves.length ?? 0) > 0;
}

function addWay(scene: Scene, { catalogue }: Cursor, way: Way, piece: Unit): void {
  const { marks, ghosts = [], faded = [] } = scene;
  marks.selected = way.inputs;
  marks.catalyst = way.catalysts;
  marks.candidate = marks.candidate?.filter((square) => !way.inputs.includes(square));
  scene.faded = [...faded, way.square];
  scene.ghosts = [...ghosts.filter(({ square }) => square !== way.square), named(piece, catalogue)];
}

/** Fades the units that are not in `planned`, and shows those that only it has. */
function addArmy(scene: Scene, { state, catalogue }: Cursor, planned: State): void {
  const missingFrom =
    ({ units }: State) =>
    (unit: Unit): boolean =>
      !units.some(({ square, code }) => square === unit.square && code === unit.code);
  scene.faded = state.units.filter(missingFrom(planned)).map(({ square }) => square);
  scene.ghosts = planned.units.filter(missingFrom(state)).map((unit) => named(unit, catalogue));
}
