// What wins more stones in the drops.

import type { Exercise } from "./exercise.ts";
import { stonesOnly } from "./first-lessons.ts";
import { all, captures, drops, firstLegal, isAllowed, requires, savesStones } from "./goals.ts";

const doubleAtari: Exercise = {
  id: "double-atari",
  emblem: "f F F f",
  steps: [
    {
      id: "double-atari",
      board: stonesOnly("Fb5 Fc6 Fe6 Ff5 fc5 fe5 fg4"),
      goal: requires((_, game) => game.dangers("black").atari.length > 1, "learn-wrong-one-threat"),
      reply: firstLegal("@c4"),
    },
    { id: "take-the-other", goal: captures },
  ],
};

const homes: Exercise = {
  id: "homes",
  emblem: "F f",
  steps: [
    {
      id: "drive-home",
      board: stonesOnly("Fc3 Fe3 fd3 fc6"),
      goal: requires(({ action }) => action === "@d4", "learn-wrong-runs"),
      reply: firstLegal("@f6"),
    },
    { id: "take-at-home", goal: captures },
    {
      id: "run-home",
      board: stonesOnly("Fd4 Fg3 fc3 wc4 fd5 fe4 we3"),
      goal: all(drops, savesStones),
    },
  ],
};

const ko: Exercise = {
  id: "ko",
  emblem: "F f f F",
  steps: [
    {
      id: "suicide",
      board: stonesOnly("Fg3 fc5 fd4 fd6 fe5"),
      guides: [{ from: "d5" }],
      forbidden: ["@d5"],
      goal: isAllowed,
    },
    {
      id: "ko",
      board: stonesOnly("Fe4 Fe6 Ff5 fc5 fd4 fd6 fe5", "ko=d5-e5"),
      guides: [{ from: "d5" }],
      forbidden: ["@d5"],
      goal: isAllowed,
    },
    { id: "ko-elsewhere", goal: drops, answer: "@c4", reply: firstLegal("@a3", "@h3") },
    { id: "ko-retake", goal: captures },
  ],
};

export const GO_LESSONS: readonly Exercise[] = [doubleAtari, homes, ko];
