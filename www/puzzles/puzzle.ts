// What a puzzle is made of. docs/puzzles.md describes the file that holds them.

import * as v from "valibot";
import { Game } from "../engine/index.ts";
import type { PersonalPuzzle } from "./personal.ts";

const Texts = v.array(v.string());

const LineSchema = v.object({
  id: v.string(),
  rules: v.string(),
  position: v.string(),
  /** The actions of both sides. The solver is the side to move. */
  solution: v.pipe(Texts, v.nonEmpty()),
  rating: v.number(),
  /** The first is the phase. */
  themes: Texts,
  goal: v.picklist(["mate", "material", "capture", "save", "point", "army", "deny"]),
  /** The codes of what the solver moves or builds. */
  pieces: Texts,
  /** Other right answers at the last step. */
  also: v.optional(Texts, []),
  /** The stones that are to be captured or saved. */
  marks: v.optional(Texts, []),
  /** The opponent's action that led here. */
  last: v.optional(v.string()),
});

/** One of those that come with the page. */
export type SetPuzzle = v.InferOutput<typeof LineSchema>;

/** A position from the player's own game has no rating, and asks for a better action than `played`. */
export interface Puzzle extends Omit<SetPuzzle, "goal" | "rating"> {
  goal: SetPuzzle["goal"] | "better";
  rating?: number;
  played?: string | undefined;
}

/** It throws unless every line is a puzzle, since a file that is cut short would give another daily one. */
export function readPuzzles(text: string): SetPuzzle[] {
  const lines = text.trim().split("\n");
  return lines.map((line) => v.parse(LineSchema, JSON.parse(line)));
}

export function personalAsPuzzle(id: string, personal: PersonalPuzzle): Puzzle {
  const { rules, position, accepted, played } = personal;
  const answers = { solution: accepted.slice(0, 1), also: accepted.slice(1) };
  return {
    id,
    rules,
    position,
    played,
    ...answers,
    goal: "better",
    themes: [],
    pieces: [],
    marks: [],
  };
}

export function gameOf({ rules, position }: Pick<Puzzle, "rules" | "position">): Game {
  return new Game(rules, position);
}

/** How many turns the solver has. */
export function turnsOf({ solution }: Puzzle): number {
  return Math.ceil(solution.length / 2);
}

/** Whether only the pieces count, and not which stones they are made of. */
export function isAboutBuilding({ goal }: Puzzle): boolean {
  return goal === "army" || goal === "deny";
}
