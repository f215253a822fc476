// What the rules `draft` add: shared caps, and pieces that chess lacks.

import type { Board, Exercise } from "./exercise.ts";
import { builds, firstLegal, takes } from "./goals.ts";

const rules = "draft";
const chess = (units: string): Board => ({ rules, phase: "chess", units });

const sharedCaps: Exercise = {
  id: "shared-caps",
  emblem: "R b",
  steps: [
    {
      id: "pick-first",
      board: {
        rules,
        phase: "combine",
        units: "Ke1 Wa2 Wb2 Wc2 Wb3 Wc3 Fg2 Fh3 Fi2 ke9 wa8 wb8 wc8 wb7 wc7 fg8 fh7 fi8",
      },
      goal: builds("R"),
      reply: firstLegal("g8+h7+i8=B@g8"),
    },
    { id: "pick-second", goal: builds("S") },
  ],
};

const legs: Exercise = {
  id: "legs",
  emblem: "LW",
  steps: [
    { id: "jump", board: chess("Ka1 WMe3 Pd3 Pe4 Pf3 ki9 ne5"), pieces: ["WM"], goal: takes("N") },
    { id: "step-and-jump", board: chess("Ka1 He3 ki9 pe5 re6"), pieces: ["H"], goal: takes("R") },
    {
      id: "two-jumps",
      board: chess("Ka1 LWe3 Pe4 ki9 pe6 re7"),
      pieces: ["LW"],
      goal: takes("R"),
    },
  ],
};

export const DRAFT_LESSONS: readonly Exercise[] = [sharedCaps, legs];
