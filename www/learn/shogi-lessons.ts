import type { Board, Exercise } from "./exercise.ts";
import { attacks, firstLegal, mates, requires, takes } from "./goals.ts";

const shogi = (units: string, hand = ""): Board => ({
  phase: "chess",
  units,
  hand,
  rules: "set=shogi,home=2",
});

const hands: Exercise = {
  id: "hands",
  title: "Hands",
  summary: "Captured pieces change sides",
  emblem: "KI",
  steps: [
    {
      board: shogi("Ka1 GIc3 FUd5 kd7 kid4 fug5"),
      task: "Take the Gold General",
      text: "A shogi piece points at its opponent. Yours point up.",
      pieces: ["GI"],
      goal: takes("KI"),
      hint: "The Silver General steps diagonally.",
      praise: "It lies on your stand now, and is yours.",
      reply: firstLegal("g5-g4"),
    },
    {
      task: "Drop it, and mate",
      text: "Instead of moving, pick a piece from your stand and put it on any empty square.",
      pieces: ["KI"],
      goal: mates,
      hint: "Right before the king, where your pawn guards it.",
      praise: "A gold on the king’s head: the oldest mate in shogi.",
    },
    {
      board: shogi("Ka1 kc7 hie7 fuc6 fue6", "KE"),
      task: "Fork king and Rook",
      text: "This Knight jumps only forward.",
      pieces: ["KE"],
      goal: attacks("c7", "e7"),
      hint: "Drop it two ranks below them, on the file between.",
      praise: "From hand, a piece strikes anywhere at once.",
    },
  ],
};

const promotion: Exercise = {
  id: "promotion",
  title: "Promotion",
  summary: "Pieces turn red",
  emblem: "RY",
  steps: [
    {
      board: shogi("Ka1 FUb5 kg7"),
      task: "Promote the pawn",
      text: "A move that begins or ends in your opponent’s home may promote.",
      pieces: ["FU", "TO"],
      goal: requires(
        ({ placed }) => placed[0]?.code === "TO",
        "Step into the shaded rows, and choose the red side.",
      ),
      hint: "One step forward, then pick the Tokin.",
      praise: "It moves as a Gold General now. If taken, it is a pawn again.",
    },
    {
      board: shogi("Ka1 HIb3 kf7 kie7 fuf6"),
      task: "Promote the Rook",
      text: "A Dragon King is a Rook that also steps diagonally.",
      pieces: ["HI", "RY"],
      goal: requires(
        ({ placed }) => placed[0]?.code === "RY",
        "Take the Rook into the shaded rows, and choose the red side.",
      ),
      hint: "Straight up the file.",
      praise: "Rook, Bishop and pawn lose nothing by promoting.",
    },
  ],
};

const pawns: Exercise = {
  id: "pawn-rules",
  title: "The pawn rules",
  summary: "Where a pawn may not be dropped",
  emblem: "FU",
  steps: [
    {
      board: shogi("Ka1 FUc2 GId3 kg7 kac5 kee5", "FU"),
      task: "Try to attack the Bishop",
      text: "Drop your pawn on the ringed square.",
      guides: [{ from: "c4" }],
      forbidden: ["FU@c4"],
      goal: () => ({ text: "That is allowed. Now try the pawn from your stand on c4." }),
      hint: "Pick the pawn on your stand, then c4, though it has no dot.",
      praise: "Refused! You may never have two unpromoted pawns on one file.",
    },
    {
      task: "Attack the Knight instead",
      text: "You have no pawn on its file.",
      goal: requires(({ action }) => action === "FU@e4", "Drop the pawn right before the Knight."),
      hint: "A pawn captures straight ahead.",
      praise: "That file was free.",
    },
    {
      board: shogi("Ka1 KIf5 kg7 kef7", "FU KY"),
      task: "Try to mate with the pawn",
      text: "The king has nowhere to go. Drop your pawn on the ringed square.",
      guides: [{ from: "g6" }],
      forbidden: ["FU@g6"],
      goal: () => ({ text: "That is allowed. But first try the pawn on g6." }),
      hint: "Pick the pawn on your stand, then g6.",
      praise: "Refused! A dropped pawn may give check, but not mate.",
    },
    {
      task: "Mate with the Lance",
      text: "Any other piece may be dropped to mate.",
      pieces: ["KY"],
      goal: mates,
      hint: "Put it where the pawn may not go.",
      praise: "Checkmate. You know goShogi.",
    },
  ],
};

export const SHOGI_LESSONS: readonly Exercise[] = [hands, promotion, pawns];
