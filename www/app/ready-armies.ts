// Armies of about equal strength, for a game that begins at chess.

import type { Color } from "../engine/index.ts";

export const READY_RULES = "size=9,home=2,pawn-steps=2,quiet-turns=50";

/** Each army's back rank, from the a file. A row of pawns stands before it. */
export const READY_ARMIES = {
  familiar: "R N B Q K B C N R",
  cavalry: "M N HP JG K JG HP N M",
  heroes: "LW H O BH K O BH H LW",
  giants: "WM E G AM K FN G E R",
} as const;

export type ReadyArmy = keyof typeof READY_ARMIES;

export function readyPosition({ white, black }: Record<Color, ReadyArmy>): string {
  const rank = (army: ReadyArmy): string =>
    READY_ARMIES[army].replace(/\w+ ?/g, (code) => `{${code.trim()}}`);
  return `${rank(black).toLowerCase()}/ppppppppp/9/9/9/9/9/PPPPPPPPP/${rank(white)} w chess`;
}

/** The ready armies that a position's text has, if it is one of `readyPosition`'s. */
export function readyArmiesIn(position: string): Record<Color, ReadyArmy> | undefined {
  const boardOf = (text: string): string => text.replace(/[{}]| .*/g, "");
  const names = Object.keys(READY_ARMIES) as ReadyArmy[];
  return names
    .flatMap((white) => names.map((black) => ({ white, black })))
    .find((armies) => boardOf(readyPosition(armies)) === boardOf(position));
}
