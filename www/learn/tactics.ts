// Mates and forks with pieces that chess lacks.

import type { Board, Exercise, ExerciseStep } from "./exercise.ts";
import { buildsFork, buildsSize, defends, mates, matesInTwo } from "./goals.ts";

const rules = "size=7";
const chess = (units: string): Board => ({ rules, phase: "chess", units });
const building = (units: string): Board => ({ rules, phase: "combine", units });

function oneStep(id: string, emblem: string, step: Omit<ExerciseStep, "id">): Exercise {
  return { id, emblem, steps: [{ id, ...step }] };
}

function mateInOne(id: string, emblem: string, units: string, answer: string): Exercise {
  return oneStep(id, emblem, { sharedId: "mate-in-one", board: chess(units), goal: mates, answer });
}

function mateInTwo(id: string, emblem: string, units: string, answer: string): Exercise {
  const key: ExerciseStep = {
    id,
    sharedId: "mate-in-two",
    board: chess(units),
    goal: matesInTwo,
    answer,
    reply: defends,
  };
  return { id, emblem, steps: [key, { id: `${id}-mate`, sharedId: "now-mate", goal: mates }] };
}

export const TACTICS: readonly Exercise[] = [
  mateInOne("priestess", "HP", "Ke2 HPc3 WMf6 kd7 ee5 pe6 wme7", "c3-b5"),
  mateInOne("lightning", "LW", "Ka1 LWg2 Bf1 kg7 pf6 ef7 hf5", "g2-g4"),
  mateInOne("shaman", "BS", "Ke2 BSf1 Gd6 kf7 pe6 ef6 eg7", "f1-e4"),
  mateInOne("twisted", "TN", "Kb1 TNc5 Rf2 kg7 ef7 pg6 hf5", "c5-d4"),
  oneStep("largest", "F W F F", {
    board: building("Kf1 Wb1 Fb2 Fc3 Wd3 Fe4 Ff3 Fg4 ka7"),
    goal: buildsSize(6),
    answer: "b2+c3+d3+e4+f3+g4=AB@e4",
  }),
  oneStep("fork", "W F W W", {
    board: building("Kg1 Wb3 Wc3 Wd3 Fe4 kg7 rf6 bc4"),
    goal: buildsFork("f6", "c4"),
    answer: "b3+c3+d3+e4=M@e4",
  }),
  oneStep("trident", "F F W F", {
    board: building("Kg1 Fc4 Fc5 Fd4 We3 Fe2 kc7 ra4 be6 md7"),
    goal: buildsFork("a4", "e6", "d7"),
    answer: "c4+c5+d4+e3=HP@c5",
  }),
  oneStep("alchemy", "F F F F", {
    board: {
      rules: "size=7,combine-until=always",
      phase: "chess",
      units: "Kg1 Wb2 Fb3 Fc2 Fc3 Fc4 kg7 pg6 ef7 wmf6",
    },
    goal: mates,
    answer: "b3+c2+c3+c4=O@c3",
  }),
  mateInTwo("minister", "M", "Kc1 Me4 Ed4 kg7 pg6 pf6 wmf5", "d4-f6"),
  mateInTwo("general", "JG", "Kb2 JGe3 Rb5 kg7 pg6 ef7 wmf5", "b5-f5"),
  mateInTwo("archbishop", "AB", "Kb2 ABa5 Hg4 kf7 pe5 pf6 ed7", "a5-c4"),
  mateInTwo("hero", "BH", "Kf1 BHf4 Nc6 kg7 ef7 pf5 ng5", "c6-e5"),
];
