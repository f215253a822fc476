import type { Exercise, ExerciseStep } from "./exercise.ts";
import { buildsFork, buildsSize, defends, mates, matesInTwo } from "./goals.ts";

interface Mate
  extends Pick<Exercise, "id" | "title" | "emblem">,
    Pick<ExerciseStep, "hint" | "praise" | "answer"> {
  units: string;
}

function mateInOne({ units, hint, praise, answer, ...card }: Mate): Exercise {
  const step: ExerciseStep = {
    board: { phase: "chess", units },
    task: "Mate in one",
    text: "White to move.",
    goal: mates,
    hint,
    answer,
    praise,
  };
  return { ...card, summary: step.task, steps: [step] };
}

function mateInTwo({ units, hint, praise, answer, ...card }: Mate): Exercise {
  const key: ExerciseStep = {
    board: { phase: "chess", units },
    task: "Mate in two",
    text: "Find the move after which every defence loses.",
    goal: matesInTwo,
    hint,
    answer,
    praise: "That is the key.",
    reply: defends,
  };
  const finish: ExerciseStep = {
    task: "Now mate",
    text: "Black has done what it could.",
    goal: mates,
    hint: "Look at every check that you have.",
    praise,
  };
  return { ...card, summary: key.task, steps: [key, finish] };
}

export const PUZZLES: readonly Exercise[] = [
  mateInOne({
    id: "priestess",
    title: "Out of reach",
    emblem: "HP",
    units: "Ke2 HPc3 WMf6 kd7 ee5 pe6 wme7",
    answer: "c3-b5",
    hint: "Find a square from which the High Priestess also guards c6, c7 and d6.",
    praise: "She checks by a jump, and guards all three ways out.",
  }),
  mateInOne({
    id: "lightning",
    title: "Two roads",
    emblem: "LW",
    units: "Ka1 LWg2 Bf1 kg7 pf6 ef7 hf5",
    answer: "g2-g4",
    hint: "From three squares away there are two ways in: step and jump, or jump and step.",
    praise: "Black can block g5 or g6, but not both.",
  }),
  mateInOne({
    id: "shaman",
    title: "Round the corner",
    emblem: "BS",
    units: "Ke2 BSf1 Gd6 kf7 pe6 ef6 eg7",
    answer: "f1-e4",
    hint: "The Bent Shaman turns on its way there, and again on its way to the king.",
    praise: "It gets through by d5 or by g6, and one block cannot stop both.",
  }),
  mateInOne({
    id: "twisted",
    title: "The long diagonal",
    emblem: "TN",
    units: "Kb1 TNc5 Rf2 kg7 ef7 pg6 hf5",
    answer: "c5-d4",
    hint: "Check from where the Twisted Knight has two different squares to rest on.",
    praise: "It gets through by e5 or by f6, and one block cannot stop both.",
  }),
  {
    id: "largest",
    title: "Waste little",
    summary: "The largest piece",
    emblem: "F W F F",
    steps: [
      {
        board: { phase: "combine", units: "Kf1 Wb1 Fb2 Fc3 Wd3 Fe4 Ff3 Fg4 ka7" },
        task: "Build the largest piece",
        text: "Which piece uses the most of this chain?",
        goal: buildsSize(6),
        hint: "No piece takes all seven. Leave out a wazir, but keep the chain whole.",
        answer: "b2+c3+d3+e4+f3+g4=AB@e4",
        praise: "The Archbishop uses six of the seven.",
      },
    ],
  },
  {
    id: "fork",
    title: "Born to fork",
    summary: "The piece that forks",
    emblem: "W F W W",
    steps: [
      {
        board: { phase: "combine", units: "Kg1 Wb3 Wc3 Wd3 Fe4 kg7 rf6 bc4" },
        task: "Build a piece that attacks both",
        text: "One new piece must attack the Rook and the Bishop.",
        goal: buildsFork("f6", "c4"),
        hint: "One is a knight’s leap from e4, and the other a straight jump.",
        answer: "b3+c3+d3+e4=M@e4",
        praise: "Only the Minister reaches both. Where you build matters as much as what.",
      },
    ],
  },
  {
    id: "trident",
    title: "Three at once",
    summary: "The piece that forks",
    emblem: "F F W F",
    steps: [
      {
        board: { phase: "combine", units: "Kg1 Fc4 Fc5 Fd4 We3 Fe2 kc7 ra4 be6 md7" },
        task: "Build a piece that attacks three",
        text: "One new piece must attack the Rook, the Bishop and the Minister.",
        goal: buildsFork("a4", "e6", "d7"),
        hint: "All three are a knight’s leap from one stone, which is two steps from your only wazir.",
        answer: "c4+c5+d4+e3=HP@c5",
        praise: "A long chain carries the wazir to where the piece is wanted.",
      },
    ],
  },
  {
    id: "alchemy",
    title: "Out of thin air",
    summary: "The piece that mates",
    emblem: "F F F F",
    steps: [
      {
        board: {
          phase: "chess",
          units: "Kg1 Wb2 Fb3 Fc2 Fc3 Fc4 kg7 pg6 ef7 wmf6",
          rules: "combine-until=always",
        },
        task: "Build a piece that mates",
        text: "Some rules, such as Alchemy, let you build during chess.",
        goal: mates,
        hint: "The king is two diagonal jumps from c3.",
        answer: "b3+c2+c3+c4=O@c3",
        praise: "The Oliphant jumps to e5, and again onto the king.",
      },
    ],
  },
  mateInTwo({
    id: "minister",
    title: "A gift",
    emblem: "M",
    units: "Kc1 Me4 Ed4 kg7 pg6 pf6 wmf5",
    answer: "d4-f6",
    hint: "Offer the Elephant, to draw a defender away.",
    praise: "The Elephant opened the way for the Minister.",
  }),
  mateInTwo({
    id: "general",
    title: "Remove the guard",
    emblem: "JG",
    units: "Kb2 JGe3 Rb5 kg7 pg6 ef7 wmf5",
    answer: "b5-f5",
    hint: "One black piece guards both squares from which the Jumping General could check.",
    praise: "With the Warmachine gone, the Jumping General gets in.",
  }),
  mateInTwo({
    id: "archbishop",
    title: "Crossfire",
    emblem: "AB",
    units: "Kb2 ABa5 Hg4 kf7 pe5 pf6 ed7",
    answer: "a5-c4",
    hint: "Begin with a check from a distance.",
    praise: "A block allows the Archbishop’s mate, and a flight the Hero’s.",
  }),
  mateInTwo({
    id: "hero",
    title: "Your move, Black",
    emblem: "BH",
    units: "Kf1 BHf4 Nc6 kg7 ef7 pf5 ng5",
    answer: "c6-e5",
    hint: "No check yet. Bring the Knight closer, and let Black spoil its own defence.",
    praise: "Black had to move, and every move let the Bent Hero in.",
  }),
];
