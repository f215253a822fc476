import type { Board, Exercise } from "./exercise.ts";
import { mates, moves, requires, takes } from "./goals.ts";

const chess = (units: string): Board => ({ phase: "chess", units });

export const legs: Exercise = {
  id: "legs",
  title: "Two-leg pieces",
  summary: "A step and a jump",
  emblem: "BH",
  steps: [
    {
      board: chess("Ka1 WMd2 Wc3 Wd3 We3 kg7 nd4"),
      task: "Take the Knight",
      text: "Most new pieces step one square or jump two. A jump clears anything.",
      pieces: ["WM"],
      goal: takes("N"),
      hint: "Jump straight over your own stone.",
      praise: "No wall stops a jump.",
    },
    {
      board: chess("Ka1 Hd2 kg7 wd4 rd5"),
      task: "Take the Rook",
      text: "A Hero can step and jump in one move. Those are its two legs.",
      pieces: ["H"],
      goal: takes("R"),
      hint: "Pick the Hero, then the Rook. It steps to d3 and jumps from there.",
      praise: "A step to an empty square, then a jump.",
    },
    {
      board: chess("Ka1 BHc3 Wb3 Wc4 We3 kg7 rb5 re4"),
      task: "Take one of the Rooks",
      text: "A Bent Hero may turn between its legs, but only on an empty square.",
      pieces: ["BH"],
      goal: takes("R"),
      hint: "Your own stones shut both ways to e4. Jump to c5, and turn.",
      praise: "It turned on c5, the one open way.",
    },
    {
      board: chess("Kd1 Rg1 Wd3 kb7 bhe3"),
      task: "Block the check",
      text: "Black’s Bent Hero attacks your king. Fill the square where it turns.",
      pieces: ["BH"],
      goal: requires(
        ({ moved }) => moved?.code !== "K",
        "That escapes too. Can you do it without moving the king?",
      ),
      hint: "It jumps to e1, then steps to your king. Get there first.",
      praise: "With no empty square to turn on, it cannot get through.",
    },
  ],
};

export const mate: Exercise = {
  id: "mate",
  title: "Checkmate",
  summary: "How the game is won",
  emblem: "Q",
  steps: [
    {
      board: chess("Ke1 Gb2 kb7 re5"),
      task: "Get out of check",
      text: "An attacked king must be saved at once.",
      goal: moves,
      hint: "Step off the Rook’s column.",
      praise: "Safe. A king that cannot be saved is checkmated.",
    },
    {
      board: chess("Ke1 Rb2 kf7 pe6 pf6 pg6"),
      task: "Mate with the Rook",
      text: "Black’s own pawns shut the king in.",
      goal: mates,
      hint: "Attack along the top row.",
      praise: "Checkmate, just as in chess.",
    },
    {
      board: chess("Ka1 Md4 kg7 wf7 ff6 wg6"),
      task: "Mate with the Minister",
      text: "In the standard game loose stones stay. They move and block, but never capture.",
      pieces: ["M"],
      goal: mates,
      hint: "A knight’s leap clears the wall.",
      praise: "Checkmate. Drop, build, mate: that is the whole game.",
    },
  ],
};
