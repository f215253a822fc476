// A game's line and variations, read from the engine so that a long game costs little.

import type { Game, Outline, Played } from "../engine/index.ts";

type Brief = Pick<Played, "action" | "kind" | "color" | "phase" | "endsPair">;

/** One action of a line. */
export interface Step extends Brief {
  /** All that it did. */
  readonly played: Played;
}

/** Another continuation from a point of the game's line, or of another variation. */
export interface Variation {
  /** The index of the action that it replaces, counted from the start of the game. */
  at: number;
  steps: Step[];
  /** The comment after each of its steps. */
  comments: string[];
  variations: Variation[];
}

export function stepOf(played: Played): Step {
  const { action, kind, color, phase, endsPair } = played;
  return { action, kind, color, phase, endsPair, played };
}

class OutlinedStep implements Step {
  readonly action: string;
  readonly kind: Step["kind"];
  readonly color: Step["color"];
  readonly phase: Step["phase"];
  readonly endsPair: boolean;
  /** The garbage collector frees the outline with the last of its steps. */
  #outline: Outline;
  #index: number;
  #played: Played | undefined;

  constructor(row: string, outline: Outline, index: number) {
    const fields = row.split(" ") as [string, Step["kind"], Step["color"], Step["phase"], string];
    [this.action, this.kind, this.color, this.phase] = fields;
    this.endsPair = fields[4] === "true";
    this.#outline = outline;
    this.#index = index;
  }

  get played(): Played {
    this.#played ??= this.#outline.played(this.#index);
    return this.#played;
  }
}

export function treeOf(game: Game): Pick<Variation, "steps" | "variations"> {
  const outline = game.outline();
  const { text, comments } = outline;
  const root: Variation = { at: 0, steps: [], comments: [], variations: [] };
  const open = [root];
  let index = 0;
  for (const row of text.split("\n")) {
    const line = open.at(-1) ?? root;
    if (row === ")") {
      open.pop();
    } else if (row.startsWith("( ")) {
      const variation = { at: Number(row.slice(2)), steps: [], comments: [], variations: [] };
      line.variations.push(variation);
      open.push(variation);
    } else if (row) {
      if (line !== root) line.comments.push(comments[index - root.steps.length] ?? "");
      line.steps.push(new OutlinedStep(row, outline, index++));
    }
  }
  return root;
}
