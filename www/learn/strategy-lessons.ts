// How to play well. docs/strategy.md has the figure behind each piece of advice.

import { t } from "../text/index.ts";
import type { Board, Exercise, Goal } from "./exercise.ts";
import {
  all,
  attacks,
  builds,
  drops,
  dropsOn,
  mates,
  passes,
  savesStones,
  winsTheDrops,
} from "./goals.ts";

/** Each stone on the board has been one drop, unless `dropped` says otherwise. */
function dropping(units: string, dropped = units.split(" ").length): Board {
  return { rules: "starter", phase: "drop", units, counters: `stones=${dropped}` };
}

const lastDrop = (units: string): Board => dropping(units, 33);
const building = (units: string): Board => ({ rules: "starter", phase: "combine", units });
const draftChess = (units: string): Board => ({ rules: "draft", phase: "chess", units });

const corners: Exercise = {
  id: "corners",
  emblem: "F",
  steps: [
    {
      id: "open-middle",
      board: dropping("fc6"),
      goal: dropsOn("b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 g5", "learn-wrong-not-middle"),
      answer: "@f5",
    },
    {
      id: "open-side",
      board: dropping("We4 Wf4 Fg4 Wh4 we5 wf5 fg5 wh5 fh3"),
      goal: dropsOn("b4 c4 b5 c5", "learn-wrong-small-point"),
      answer: "@c5",
    },
  ],
};

const connection: Exercise = {
  id: "connection",
  emblem: "F W f F",
  steps: [
    {
      id: "connect",
      board: dropping("Fb5 Wd4 Fd5 Fg4 wa4 fb4 wc4 fe4 ff5"),
      goal: dropsOn("c5", "learn-wrong-split", "@c5"),
    },
    {
      id: "cut",
      board: dropping("Fb4 Wc5 Fd5 Wf4 Fg4 fb5 wb6 fd6 fe4 ff5 wg5"),
      goal: dropsOn("e5", "learn-wrong-joined", "@e5"),
    },
  ],
};

function endsWithWazirs(wanted: number): Goal {
  return (_, game) => {
    const count = game.state().white.wazirs;
    return count >= wanted ? undefined : { text: t("learn-wrong-few-wazirs", { count, wanted }) };
  };
}

const whichMark: Exercise = {
  id: "which-mark",
  emblem: "F W W W",
  steps: [
    {
      id: "stretch",
      board: dropping("Fb4 Wc4 fb5 wc5 wd5"),
      goal: dropsOn("f4 g4 f5 g5", "learn-wrong-slow"),
      answer: "@g5",
    },
    {
      id: "more-wazirs",
      board: lastDrop(
        "Fa4 Wb4 Fc4 Wd4 Fe4 Wf4 Fg4 Wh4 fa5 wb5 fc5 wd5 fe5 wf5 fg5 wh5 wa6 wb6 wc6 wd6 we6 wf6 wg6 wh6",
      ),
      goal: all(drops, endsWithWazirs(15)),
      answer: "@g2",
    },
  ],
};

const counting: Exercise = {
  id: "counting",
  emblem: "W W W w",
  steps: [
    {
      id: "count",
      board: lastDrop("Fb3 Fb5 Fc4 fb4 wc5 fd5 ff5"),
      goal: all(drops, winsTheDrops),
      answer: "@g5",
    },
    {
      id: "safety-first",
      board: dropping("Fb4 Fc5 Wd5 Fd3 fb5 fc6 wd6 fd4 fe5"),
      goal: all(drops, savesStones),
    },
  ],
};

const spending: Exercise = {
  id: "spending",
  emblem: "Q",
  steps: [
    {
      id: "buy-knight",
      board: building("Kg1 Fb2 Fc3 Fd2 Fe3 Wc2 Wd3 kg8 nb7 nc7 wd7 fe6"),
      goal: builds("N"),
    },
    {
      id: "buy-queen",
      board: building(
        "Kd1 Nb1 Ng1 Ra1 Rh1 Wc2 Wd2 Wc3 Wd3 Fe2 Ff3 Fe4 Fg2 Fa2 Fa3 Fa4 Wh4 Wh5 Wg5 kd8 qe8 nb8 ng8 ra8 rh8 fa6 fa7 fc6 wf7 wh7 wg7",
      ),
      goal: builds("Q"),
    },
  ],
};

const pawns: Exercise = {
  id: "pawns",
  emblem: "P P P R",
  steps: [
    {
      id: "spare-stones",
      board: building(
        "Kg1 Qd1 Nb1 Nc1 Re1 Rf1 Fa2 Fb3 Fc2 Fd3 Wa5 Wb5 We5 Wf5 Wh3 Wh2 Ff3 Fh5 kg8 qd8 nb8 nc8 re8 rf8 ba8 wa7 fb7 wc7 fd7 we7 ff7 wg7 fh7",
      ),
      goal: builds("B"),
    },
    {
      id: "rook-or-pawns",
      board: building(
        "Kg1 Qd1 Nb1 Nc1 Wa2 Wb2 Wa3 Wb3 Fd4 Ff3 Fh2 Fh4 kg8 qd8 nb8 nc8 fa6 fb7 wd7 wd6 ff7 ff5 wh7 wh6",
      ),
      goal: builds("R"),
    },
  ],
};

const kingsPlace: Exercise = {
  id: "kings-place",
  emblem: "P P K P",
  steps: [
    {
      id: "any-king",
      board: building(
        "Wa3 Wb3 Wa4 Wb4 Fc4 Wh1 Fg1 Fa1 Fc1 Fe1 Fe3 Fe4 Fg3 Fh4 wa6 wb6 wa5 wb5 fc5 wh8 fg8 fa8 fc8 fe8 fe6 fe5 fg6 fh5",
      ),
      goal: builds("K"),
      answer: "g1+h1=K@g1",
    },
    {
      id: "shelter",
      board: {
        ...building("Kb3 Qe2 Rf1 Wh3 Wh4 Wg4 kg6 qd7 rc8 wa6 wa5 wb5"),
        counters: "passes=1",
      },
      goal: passes,
      answer: "pass",
    },
  ],
};

const compounds: Exercise = {
  id: "compounds",
  emblem: "C AB JG HP",
  steps: [
    {
      id: "chancellor",
      board: draftChess("Kb1 Cc3 ke9 bg5"),
      pieces: ["C"],
      goal: attacks("e9", "g5"),
    },
    { id: "lone-mate", board: draftChess("Ka1 ABe6 ki9 pb7"), pieces: ["AB"], goal: mates },
    {
      id: "over-the-wall",
      board: draftChess("Ka1 JGe7 ki9 ph8 pi8 sh9"),
      pieces: ["JG"],
      goal: mates,
    },
    {
      id: "priestess-fork",
      board: draftChess("Kb1 HPf3 Pa2 Pb2 Pc2 kg7 qd7 ph7 pi7"),
      pieces: ["HP"],
      goal: attacks("g7", "d7"),
    },
  ],
};

export const STRATEGY_LESSONS: readonly Exercise[] = [
  corners,
  connection,
  whichMark,
  counting,
  spending,
  pawns,
  kingsPlace,
  compounds,
];
