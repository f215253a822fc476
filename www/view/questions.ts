// What is asked before it is done.

import { capitalized } from "../common/text.ts";
import type { Color, State } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";

export interface Question {
  text: string;
  /** Besides "Keep playing". */
  answers: readonly { label: string; action: string }[];
  /** Whether it still stands after the opponent has acted. */
  outlastsTurn: boolean;
}

type PassRisk = NonNullable<State["passRisk"]>;

const PASS_WARNINGS: Record<PassRisk, string> = {
  loses: "If you pass now, the phase ends and you lose: you cannot show a king.",
  draws: "If you pass now, the phase ends with no king on either side, and the game is drawn.",
  "at-opponents-mercy":
    "If you pass and your opponent passes too, the phase ends before you can have a king.",
};

export function passQuestion(risk: PassRisk): Question {
  const answers = [{ label: "Pass anyway", action: "pass" }];
  return { text: PASS_WARNINGS[risk], answers, outlastsTurn: false };
}

export function resignQuestion(side: Color, isOtherHere: boolean): Question {
  const other = opposite(side);
  const answers = [{ label: "Resign", action: `resign-${side}` }];
  if (isOtherHere)
    answers.push({ label: `${capitalized(other)} gives up instead`, action: `resign-${other}` });
  return { text: `Resign this game for ${capitalized(side)}?`, answers, outlastsTurn: true };
}
