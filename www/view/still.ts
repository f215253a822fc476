import type { Annotations } from "../board/annotations.ts";
import { readAnnotations } from "../board/annotations.ts";
import type { Look, Scene } from "../board/scene.ts";
import { drawnIn } from "../common/comment.ts";
import type { Played, Unit } from "../engine/index.ts";
import { diagramReach } from "../engine/index.ts";
import { isBeforeChess } from "../engine/words.ts";
import type { Cursor } from "./cursor.ts";
import { pictureOf } from "./picture.ts";

export const squaresOf = (units: readonly Unit[]): string[] => units.map(({ square }) => square);

/** The position on show, without anything that a player is in the middle of. */
export function stillOf(
  cursor: Pick<Cursor, "state" | "lastTurn" | "catalogue">,
  {
    look,
    coordinates,
    orientation,
    tags,
  }: Pick<Scene, "coordinates" | "orientation"> & { look: Look | "auto"; tags?: boolean },
): Scene {
  const { state } = cursor;
  const { lineUp, cleared, filled } = cursor.lastTurn.at(-1) ?? {};
  // After a line-up, nothing stands where the last action left it.
  const lastTurn = lineUp ? [] : cursor.lastTurn;
  const phaseLook = isBeforeChess(state) ? "go" : "chess";
  const king = state[state.turn].king;
  const scene: Scene = {
    ...pictureOf(state, cursor.catalogue, tags),
    orientation,
    look: look === "auto" ? phaseLook : look,
    coordinates,
    turn: state.turn,
    moved: lastTurn.at(-1)?.moved,
    awaitsLineUp: Boolean(state.lineUp),
    linedUp: lineUp?.pieces,
    cleared,
    filled,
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

function touchedSquares({ moved, placed, used }: Played): string[] {
  return [
    ...new Set([...(moved ? [moved.from, moved.to] : []), ...squaresOf([...placed, ...used])]),
  ];
}

/** Draws on the scene of a position. It does not crop. */
export function annotated(
  scene: Scene,
  { shapes, inscriptions, reach }: Omit<Annotations, "crop" | "caption">,
  position: () => [text: string, rules: string | undefined],
): Scene {
  if (!reach) return { ...scene, shapes, inscriptions };
  const [text, rules] = position();
  const { moves, attacks } = diagramReach(text, reach, rules);
  const marks = { ...scene.marks, reach: moves, attacked: attacks };
  return { ...scene, shapes, inscriptions, marks };
}

/** Adds to a scene what the comment on show draws. */
export function commented(scene: Scene, cursor: Cursor): Scene {
  if (!cursor.comment) return scene;
  const annotations = readAnnotations(drawnIn(cursor.comment), scene.size);
  return annotated(scene, annotations, () => [cursor.shown.position(), cursor.shown.rules]);
}
