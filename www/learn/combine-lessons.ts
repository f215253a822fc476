import type { Board, Exercise } from "./exercise.ts";
import { afterAction } from "./exercise.ts";
import { all, attacks, builds, firstLegal, moves, requires, takes } from "./goals.ts";

const building = (units: string, rules?: string): Board => ({ phase: "combine", units, rules });

export const king: Exercise = {
  id: "king",
  title: "Build your king",
  summary: "Always your first piece",
  emblem: "K",
  steps: [
    {
      board: building("Fd1 Wd2 fd7 wd6"),
      task: "Fuse the two into a King",
      text: "When the drops end, you build. Select both stones, pick the King, then its square.",
      goal: builds("K"),
      hint: "Select one white stone, then the other. The King appears among your choices.",
      answer: "d1+d2=K@d1",
      praise: "One wazir and one ferz make a king.",
      reply: firstLegal("d6+d7=K@d7"),
    },
    {
      board: building("Wb2 Fd1 kd7"),
      task: "Move them together",
      text: "Only touching stones fuse. Instead of building, you may move one.",
      pieces: ["W", "F"],
      goal: all(
        moves,
        requires(
          (_, game) => afterAction(game, "pass", () => game.buildable().includes("K")),
          "They do not touch yet. Side by side or corner to corner will do.",
        ),
      ),
      hint: "Either stone can step to c2.",
      praise: "Now they touch.",
      reply: firstLegal("pass"),
    },
    {
      task: "Build your King",
      text: "It must come before any other piece.",
      goal: builds("K"),
      hint: "Select both stones, then pick the King.",
      praise: "Build it early: with no king when building ends, you lose.",
    },
  ],
};

export const army: Exercise = {
  id: "army",
  title: "Build an army",
  summary: "More stones, larger pieces",
  emblem: "R",
  steps: [
    {
      board: building("Kd1 Fb2 Wb3 kd7"),
      task: "Build a Knight",
      text: "The same stones can become different pieces. You choose.",
      goal: builds("N"),
      hint: "Select both stones, then find the card named just “Knight”.",
      answer: "b2+b3=N@b3",
      praise: "Each card shows how its piece moves.",
    },
    {
      board: building("Kd1 Wa2 Wb2 Wb3 Wc3 kd7"),
      task: "Build a Rook from all four",
      text: "Wazirs make pieces that move straight. Drag across stones to select them quickly.",
      goal: builds("R"),
      hint: "Select all four wazirs before you pick a piece.",
      answer: "a2+b2+b3+c3=R@b2",
      praise: "Four wazirs, one Rook.",
    },
    {
      board: building("Kd1 Rb2 Fd3 Fe2 Ff3 Fg2 kd7"),
      task: "Build a Bishop",
      text: "Ferzes make pieces that move diagonally.",
      goal: builds("B"),
      hint: "Corner to corner counts as touching. Select all four ferzes.",
      answer: "d3+e2+f3+g2=B@f3",
      praise: "Four ferzes, one Bishop.",
    },
    {
      board: building("Kd1 Rb2 Nb3 Bf3 kd7"),
      task: "Fuse the Rook and the Knight",
      text: "Pieces fuse too, as the stones that they hold.",
      goal: builds("C"),
      hint: "Select the Rook, then the Knight.",
      answer: "b2+b3=C@b3",
      praise: "A Chancellor moves as both. There is no chart to learn: select stones and see.",
    },
  ],
};

export const truce: Exercise = {
  id: "truce",
  title: "The truce",
  summary: "From building to chess",
  emblem: "K k",
  steps: [
    {
      board: building("Kd1 Rb2 Wg1 kd7 nf5 fa6", "atoms=removed"),
      task: "Try to attack the king",
      text: "You are still building. Move your Rook along the arrow.",
      guides: [{ from: "b2", to: "d2" }],
      goal: () => ({ text: "That is allowed. Now try the Rook on d2, facing the king." }),
      forbidden: ["b2-d2", "b2-b7"],
      hint: "Pick the Rook, then d2, though it has no dot.",
      praise: "Refused! Kings cannot move yet, so a truce protects them.",
    },
    {
      task: "Aim at the Knight instead",
      text: "The truce covers only kings. You cannot capture yet, but you can get ready.",
      goal: attacks("f5"),
      hint: "Put the Rook on the Knight’s row or column.",
      praise: "Your Rook is ready. Black passes.",
      reply: firstLegal("pass"),
    },
    {
      task: "Pass to begin chess",
      text: "Building ends after two passes in a row, or when its turns run out.",
      goal: requires(({ kind }) => kind === "pass", "Your army is ready. Press Pass."),
      hint: "Press the Pass button.",
      answer: "pass",
      praise: "Chess! Here loose stones leave. In some games they become pawns.",
    },
    {
      task: "Take the Knight",
      text: "White moves first. Neither side may give check on its first move.",
      goal: takes("N"),
      hint: "Your Rook is already aiming at it.",
      praise: "Before you pass, look at what the enemy is aiming at.",
    },
  ],
};
