import type { Board, Exercise, Goal } from "./exercise.ts";
import { attacks, firstLegal, isAllowed, mates, requires, takes } from "./goals.ts";

const shogi = (units: string, hand = ""): Board => ({
  rules: "size=7,set=shogi,home=2",
  phase: "chess",
  units,
  hand,
});

const promotesTo = (code: string): Goal =>
  requires(({ placed }) => placed[0]?.code === code, "learn-wrong-unpromoted");

const hands: Exercise = {
  id: "hands",
  emblem: "KI",
  steps: [
    {
      id: "take-gold",
      board: shogi("Ka1 GIc3 FUd5 kd7 kid4 fug5"),
      pieces: ["GI"],
      goal: takes("KI"),
      reply: firstLegal("g5-g4"),
    },
    { id: "drop-gold", pieces: ["KI"], goal: mates },
    {
      id: "drop-knight",
      board: shogi("Ka1 kc7 hie7 fuc6 fue6", "KE"),
      pieces: ["KE"],
      goal: attacks("c7", "e7"),
    },
  ],
};

const promotion: Exercise = {
  id: "promotion",
  emblem: "RY",
  steps: [
    {
      id: "promote-pawn",
      board: shogi("Ka1 FUb5 kg7"),
      pieces: ["FU", "TO"],
      goal: promotesTo("TO"),
    },
    {
      id: "promote-rook",
      board: shogi("Ka1 HIb3 kf7 kie7 fuf6"),
      pieces: ["HI", "RY"],
      goal: promotesTo("RY"),
    },
  ],
};

const pawns: Exercise = {
  id: "pawn-rules",
  emblem: "FU",
  steps: [
    {
      id: "two-pawns",
      board: shogi("Ka1 FUc2 GId3 kg7 kac5 kee5", "FU"),
      guides: [{ from: "c4" }],
      forbidden: ["FU@c4"],
      goal: isAllowed,
    },
    {
      id: "free-file",
      goal: requires(({ action }) => action === "FU@e4", "learn-wrong-pawn-elsewhere"),
    },
    {
      id: "pawn-mate",
      board: shogi("Ka1 KIf5 kg7 kef7", "FU KY"),
      guides: [{ from: "g6" }],
      forbidden: ["FU@g6"],
      goal: isAllowed,
    },
    { id: "lance-mate", pieces: ["KY"], goal: mates },
  ],
};

export const SHOGI_LESSONS: readonly Exercise[] = [hands, promotion, pawns];
