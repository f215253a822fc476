// Joe Joyce's game as the rules `full` have it, on a board that is small enough to learn on.

import type { Phase } from "../engine/index.ts";
import type { Board, Exercise } from "./exercise.ts";
import { afterAction } from "./exercise.ts";
import {
  all,
  attacks,
  builds,
  captures,
  capturingDrop,
  drops,
  firstLegal,
  isAllowed,
  moves,
  passes,
  requires,
  takes,
} from "./goals.ts";

const board = (phase: Phase, units: string): Board => ({
  rules: "full,size=7,home=2",
  phase,
  units,
});

const pairs: Exercise = {
  id: "pairs",
  emblem: "f w F W",
  steps: [
    {
      id: "pair-away",
      board: board("drop", "fd7 wd6"),
      goal: all(
        drops,
        requires((_, game) => game.state().stone === "second-home", "learn-wrong-home-first"),
      ),
      answer: "@d4",
    },
    { id: "pair-home", goal: drops, answer: "@d2", reply: firstLegal("@b6", "@f6") },
    {
      id: "pair-trap",
      board: board("drop", "Fc3 Fe3 fd3 fd7 wd6 fb6"),
      goal: all(
        drops,
        requires((_, game) => capturingDrop(game) !== undefined, "learn-wrong-two-ways"),
      ),
    },
    { id: "pair-capture", goal: captures },
  ],
};

const king: Exercise = {
  id: "king",
  emblem: "K",
  steps: [
    {
      id: "gather",
      board: board("combine", "Wb2 Fd1 kd7"),
      pieces: ["W", "F"],
      goal: all(
        moves,
        requires(
          (_, game) => afterAction(game, "pass", () => game.buildable().includes("K")),
          "learn-wrong-apart",
        ),
      ),
      reply: firstLegal("pass"),
    },
    { id: "place-king", goal: builds("K") },
  ],
};

const truce: Exercise = {
  id: "truce",
  emblem: "K k",
  steps: [
    {
      id: "truce",
      board: board("combine", "Kd1 Rb2 Wg1 kd7 nf5 fa6"),
      guides: [{ from: "b2", to: "d2" }],
      forbidden: ["b2-d2"],
      goal: isAllowed,
    },
    { id: "aim", goal: attacks("f5"), reply: firstLegal("pass") },
    { id: "begin-chess", goal: passes, answer: "pass" },
    { id: "strike", goal: takes("N") },
  ],
};

const bent: Exercise = {
  id: "bent",
  emblem: "BH",
  steps: [
    {
      id: "turn",
      board: board("chess", "Ka1 BHc3 Pb3 Nc4 Pe3 kg7 rb5 re4"),
      pieces: ["BH"],
      goal: takes("R"),
    },
    {
      id: "block",
      board: board("chess", "Kd1 Rg1 Pd3 kb7 bhe3"),
      pieces: ["BH"],
      goal: requires(({ moved }) => moved?.code !== "K", "learn-wrong-king-moved"),
    },
  ],
};

export const FULL_LESSONS: readonly Exercise[] = [pairs, king, truce, bent];
