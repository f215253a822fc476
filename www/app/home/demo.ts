// The game that the first screen plays over and over.

import type { Scene } from "../../board/scene.ts";
import { Catalogue } from "../../engine/catalogue.ts";
import { Game, type Phase, type Played, type State } from "../../engine/index.ts";
import { stillOf } from "../../view/still.ts";
import record from "./demo-game.txt?raw";

/** The computer played it against itself, as Black more weakly once chess had begun. */
export const DEMO_RECORD: string = record;

export interface Frame {
  scene: Scene;
  phase: Phase;
  isMate: boolean;
  /** How long it stays on show. */
  ms: number;
}

const ACTION_MS: Record<Phase, number> = { drop: 130, combine: 420, chess: 600, together: 600 };
const NEW_PHASE_MS = 1700;
const MATE_MS = 3000;

function durationOf(state: State, played: Played | undefined): number {
  if (state.outcome) return MATE_MS;
  return played?.newPhase ? NEW_PHASE_MS : ACTION_MS[state.phase];
}

/** The empty board, and the position after each action. */
export function demoFrames(): Frame[] {
  const whole = Game.fromRecord(DEMO_RECORD);
  const game = whole.at([]);
  const catalogue = Catalogue.of(game.rules);
  const frameAfter = (played?: Played): Frame => {
    const state = game.state();
    const moment = { state, catalogue, lastTurn: played ? [played] : [] };
    const scene = stillOf(moment, { look: "auto", coordinates: false, orientation: "white" });
    return {
      // Marks that nobody has explained would only flicker.
      scene: { ...scene, homes: undefined, marks: { check: scene.marks.check } },
      phase: state.phase,
      isMate: state.outcome?.reason === "checkmate",
      ms: durationOf(state, played),
    };
  };
  const start = frameAfter();
  const later = whole.history().map(({ action }) => frameAfter(game.play(action)));
  whole.free();
  game.free();
  return [start, ...later];
}

/** The frame that tells most when it stands alone: late in the building, with stones and pieces. */
export function posterIndex(frames: readonly Frame[]): number {
  return frames.findLastIndex(({ phase }) => phase === "combine") - 4;
}
