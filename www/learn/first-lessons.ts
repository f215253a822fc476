// All that a chess player needs for a first game, under the rules `starter`.

import type { Board, Exercise } from "./exercise.ts";
import {
  all,
  builds,
  captures,
  drops,
  dropsA,
  firstLegal,
  mates,
  passes,
  requires,
  savesStones,
  winsTheDrops,
} from "./goals.ts";

const rules = "starter";

/** Without territory, whose marks would only distract from the stones. */
export function stonesOnly(units: string, counters?: string): Board {
  return { rules: "starter,territory=none,safe-home=no", phase: "drop", units, counters };
}

const leavesHome = requires(
  ({ placed: [stone] }, game) => Number(stone?.square.slice(1)) > game.state().home,
  "learn-wrong-own-home",
);

const territory: Exercise = {
  id: "territory",
  emblem: "W W F w",
  steps: [
    {
      id: "claim",
      board: stonesOnly("fc6"),
      goal: all(drops, leavesHome),
      answer: "@e4",
    },
    {
      id: "last-stone",
      board: {
        rules,
        phase: "drop",
        units: "Fa4 Wb4 Wc4 Wd4 Fe3 fa5 wb5 wc5 wd5 ff4",
        counters: "stones=33",
      },
      goal: all(drops, winsTheDrops),
      answer: "@g5",
    },
  ],
};

const capture: Exercise = {
  id: "capture",
  emblem: "F f W F",
  steps: [
    { id: "capture-one", board: stonesOnly("Fc5 Fd6 Fe5 fd5"), goal: captures },
    {
      id: "capture-two",
      board: stonesOnly("Fc4 Wc5 Fe4 We5 Fd3 fd4 wd5 fe6 fg4"),
      goal: captures,
    },
    { id: "save", board: stonesOnly("Fd5 Fg3 fc5 fd6 fe5"), goal: all(drops, savesStones) },
  ],
};

const touchesOwn = requires(({ placed: [stone] }, game) => {
  const others = game.state().units.filter(({ color }) => color === "white");
  return others.some(({ square }) => stone && areDiagonal(square, stone.square));
}, "learn-wrong-too-far");

function areDiagonal(first: string, second: string): boolean {
  const files = first.charCodeAt(0) - second.charCodeAt(0);
  const ranks = Number(first.slice(1)) - Number(second.slice(1));
  return Math.abs(files) === 1 && Math.abs(ranks) === 1;
}

const marks: Exercise = {
  id: "marks",
  emblem: "W F",
  steps: [
    {
      id: "wazir",
      board: stonesOnly("Fd4 fg6"),
      goal: dropsA("W", "learn-wrong-ferz"),
      answer: "@e4",
      reply: firstLegal("@g5"),
    },
    { id: "ferz", goal: all(dropsA("F", "learn-wrong-wazir"), touchesOwn) },
  ],
};

const army: Exercise = {
  id: "army",
  emblem: "R",
  steps: [
    {
      id: "build-king",
      board: {
        rules,
        phase: "combine",
        units: "Wa2 Wa3 Wb2 Wb3 Fd1 Wd2 Ff2 Fg1 Fg3 Fh2 fe8 we7 fb7 wb6 fg7 wg6",
      },
      goal: builds("K"),
      reply: firstLegal("e7+e8=K@e8"),
    },
    { id: "build-rook", goal: builds("R"), reply: firstLegal("b6+b7=N@b7") },
    { id: "build-bishop", goal: builds("B") },
  ],
};

const lineUp: Exercise = {
  id: "mate",
  emblem: "K P",
  steps: [
    {
      id: "line-up",
      board: {
        rules,
        phase: "combine",
        units: "Kg3 Ra4 Bd2 Wb2 Wb3 Ff2 Wh2 kg6 nh7 fe6 wc7 wd7",
        counters: "passes=1",
      },
      goal: passes,
      answer: "pass",
    },
    { id: "first-mate", goal: mates },
  ],
};

export const FIRST_LESSONS: readonly Exercise[] = [territory, capture, marks, army, lineUp];
