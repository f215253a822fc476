import type { Game } from "../engine/index.ts";
import type { Board, Exercise } from "./exercise.ts";
import {
  all,
  captures,
  capturingDrop,
  drops,
  dropsA,
  firstLegal,
  requires,
  savesStones,
} from "./goals.ts";

const singly = (units: string): Board => ({ phase: "drop", units, rules: "drops=single" });
const inPairs = (units: string): Board => ({ phase: "drop", units });

const CORNERS = ["c3", "c5", "f3", "f5"];

export const marks: Exercise = {
  id: "marks",
  title: "Two kinds of stone",
  summary: "Wazirs and ferzes",
  emblem: "W F",
  steps: [
    {
      board: singly(""),
      task: "Drop a stone anywhere",
      text: "The game begins like Go. You are White.",
      goal: drops,
      hint: "Choose any point where two lines meet.",
      answer: "@d4",
      praise: "A stone on its own is a ferz, marked ×.",
      reply: firstLegal("@b6", "@f6"),
    },
    {
      task: "Drop one right beside it",
      text: "Above, below, left or right of your stone.",
      goal: dropsA("W", "That is a ferz again: no line joins it to your first stone."),
      hint: "Go one step along a line from your stone.",
      praise: "A stone beside one of yours is a wazir, marked +.",
    },
    {
      board: singly("Fd4 We4 fb6 wc6"),
      task: "Add a ferz that touches yours",
      text: "Touching stones will fuse into chess pieces, so you want both kinds close together.",
      goal: all(
        dropsA("F", "A line joins that one to yours, so it is a wazir. Try a diagonal."),
        requires(
          ({ placed }) => CORNERS.includes(placed[0]?.square ?? ""),
          "That is a ferz, but too far away. Come one diagonal step from your stones.",
        ),
      ),
      hint: "A diagonal neighbour touches, and is still a ferz.",
      answer: "@c3",
      praise: "Diagonal neighbours touch, and stay ferzes.",
    },
  ],
};

export const capture: Exercise = {
  id: "capture",
  title: "Surround and capture",
  summary: "As in Go",
  emblem: "F f W F",
  steps: [
    {
      board: singly("Fc4 Fd5 Fe4 fd4"),
      task: "Capture the black stone",
      text: "A stone is captured when every line out of it is shut.",
      goal: captures("It still has a way out. Fill the empty point next to it."),
      hint: "Three of its sides are shut. Shut the fourth.",
      praise: "One stone fewer for Black’s army.",
    },
    {
      board: singly("Fc4 Wc5 Fe4 We5 Fd3 Fb1 fd4 wd5 fe6 fb2"),
      task: "Capture two at once",
      text: "Stones joined by a line live or die together.",
      goal: captures("Nothing is surrounded yet. Find the pair with one way out."),
      hint: "Look at the pair in the middle. Diagonals do not join stones.",
      praise: "Both are gone.",
    },
    {
      board: singly("Fd4 Ff2 fc4 fd5 fe4"),
      task: "Save your stone",
      text: "Black is one drop from capturing it.",
      goal: all(drops, savesStones),
      hint: "Join a new stone to it, on its one open side.",
      praise: "Together they have three ways out.",
    },
  ],
};

const forTerritory = (units: string): Board => ({
  phase: "drop",
  units,
  rules: "drops=single,territory=filled",
});

const owns = (game: Game, square: string): boolean =>
  game.state().territory.some((atom) => atom.square === square && atom.color === "white");

export const territory: Exercise = {
  id: "territory",
  title: "Territory",
  summary: "Empty points count too",
  emblem: "W W F w",
  steps: [
    {
      board: forTerritory("Fb2 fd5"),
      task: "Claim the corner g1 and the point g4",
      text: "In the tournament game, each empty point goes to the nearer side. The small squares show whose it is.",
      goal: requires(
        (_, game) => owns(game, "g1") && owns(game, "g4"),
        "Black is still as near to one of them. Count steps along the lines.",
      ),
      hint: "Drop on the right side, near the middle.",
      answer: "@f3",
      praise: "When the drops end, each of your squares becomes an atom.",
    },
    {
      board: forTerritory("Fa3 Wb3 Wc3 Fe3 Wf3 Wg3 fd4 wd5 fb5 ff5"),
      task: "Close your wall",
      text: "What you have surrounded is yours. Black is about to come through the gap.",
      goal: requires(({ placed }) => placed[0]?.square === "d3", "Black can still walk in."),
      hint: "There is one gap in the third row.",
      answer: "@d3",
      praise: "Fourteen points behind the wall: atoms for three or four pieces.",
    },
  ],
};

export const pairs: Exercise = {
  id: "pairs",
  title: "Pairs and home",
  summary: "Two stones a turn",
  emblem: "f w F W",
  steps: [
    {
      board: inPairs("fd7 wd6"),
      task: "Drop a stone in the middle",
      text: "On the large boards, a turn is two stones. The first may go anywhere.",
      goal: all(
        drops,
        requires(
          (_, game) => game.state().stone === "second-home",
          "That is allowed, but it is in your home rows. Go further out first.",
        ),
      ),
      hint: "Anywhere above the two lowest rows.",
      answer: "@d4",
      praise: "That is the first of your pair.",
    },
    {
      task: "Drop the second at home",
      text: "One stone of each pair must go in your home: the outlined rows nearest you.",
      goal: drops,
      hint: "Any point in the two lowest rows.",
      answer: "@d2",
      praise: "One away and one at home, in either order.",
      reply: firstLegal("@b6", "@f6", "@f5", "@b7"),
    },
    {
      board: inPairs("Fc3 Fe3 fd3 fd7 wd6 fb6"),
      task: "Trap the intruder",
      text: "It has two ways out, and you have two stones.",
      goal: all(
        drops,
        requires(
          (_, game) => capturingDrop(game) !== undefined,
          "It still has two ways out, and you would have one stone left.",
        ),
      ),
      hint: "Shut either open side of the stone on d3.",
      praise: "One way out is left.",
    },
    {
      task: "Finish the capture",
      text: "It is still your turn.",
      goal: captures("It got away. Fill its last open side."),
      hint: "Fill the last empty point next to d3.",
      praise: "With pairs, two ways out are not enough. Watch your own stones too.",
    },
  ],
};
