// What a step may ask for. Each goal reads only what the engine reports.

import { Catalogue } from "../engine/catalogue.ts";
import type { Game, Played } from "../engine/index.ts";
import { describeAction } from "../engine/words.ts";
import { listed } from "../text/index.ts";
import type { ExerciseStep, Goal, Mistake } from "./exercise.ts";
import { afterAction } from "./exercise.ts";

/** A goal with one reply to whatever fails its test. */
export function requires(test: (played: Played, game: Game) => boolean, text: string): Goal {
  return (played, game) => (test(played, game) ? undefined : { text });
}

/** Meets several goals, and reports the first that it misses. */
export function all(...goals: Goal[]): Goal {
  return (played, game) =>
    goals.reduce<Mistake | undefined>((mistake, goal) => mistake ?? goal(played, game), undefined);
}

export const drops = requires(
  ({ kind }) => kind === "drop",
  "Choose an empty point to drop a stone.",
);

export const moves = requires(
  ({ kind }) => kind === "move",
  "This time, move: pick a unit, then a dot.",
);

const fuses = requires(
  ({ kind }) => kind === "combine",
  "Nothing was built. Select touching units one after another, then pick a piece.",
);

export function dropsA(code: string, otherwise: string): Goal {
  return all(
    drops,
    requires(({ placed }) => placed[0]?.code === code, otherwise),
  );
}

export function captures(otherwise: string): Goal {
  return requires(({ captured }) => captured.length > 0, otherwise);
}

/** A drop with which the side to move would capture. */
export function capturingDrop(game: Game): string | undefined {
  return game
    .legalActions()
    .find((action) => afterAction(game, action, ({ captured }) => captured.length > 0));
}

export const savesStones: Goal = (_, game) => {
  const refutation = capturingDrop(game);
  return refutation
    ? { text: `Black fills ${refutation.slice(1)} and captures it.`, refutation }
    : undefined;
};

const nameIn = (game: Game, code = ""): string => Catalogue.of(game.rules).nameOf(code);

export function builds(code: string): Goal {
  return all(fuses, (played, game) =>
    played.placed[0]?.code === code
      ? undefined
      : {
          text: `You built the ${nameIn(game, played.placed[0]?.code)}. This time, go for the ${nameIn(game, code)}.`,
        },
  );
}

export function buildsSize(atoms: number): Goal {
  return all(fuses, (played, game) => {
    const size = played.placed.reduce((sum, { wazirs, ferzes }) => sum + wazirs + ferzes, 0);
    const text = `The ${nameIn(game, played.placed[0]?.code)} uses ${size} stones. There is a larger piece.`;
    return size >= atoms ? undefined : { text };
  });
}

export function takes(code: string): Goal {
  return ({ captured: [victim] }, game) => {
    if (victim?.code === code) return undefined;
    const done = victim ? `That takes the ${nameIn(game, victim.code)}.` : "That takes nothing.";
    return { text: `${done} Go for the ${nameIn(game, code)}.` };
  };
}

/** The unit that moved or was built attacks all of these squares. */
export function attacks(...targets: string[]): Goal {
  return ({ moved, placed: [built] }, game) => {
    const [square, code] = moved ? [moved.to, moved.code] : [built?.square, built?.code];
    if (!square || !code) return { text: "Passing attacks nothing." };
    const reached = game.reach(square).attacks;
    const { units } = game.state();
    const missed = units.filter(
      (unit) => targets.includes(unit.square) && !reached.includes(unit.square),
    );
    const names = listed(missed.map((unit) => `the ${nameIn(game, unit.code)}`));
    return names
      ? { text: `From ${square}, your ${nameIn(game, code)} misses ${names}.` }
      : undefined;
  };
}

export function buildsFork(...targets: string[]): Goal {
  return all(fuses, attacks(...targets));
}

const isMate = ({ outcome }: Played): boolean => outcome?.reason === "checkmate";

function matingMoves(game: Game): string[] {
  return game.legalActions().filter((action) => afterAction(game, action, isMate));
}

/** The defence that leaves the fewest mates, and of those a capture. */
function bestDefence(game: Game): { played: Played; mates: number } | undefined {
  const weigh = (played: Played) => ({ played, mates: matingMoves(game).length });
  return game
    .legalActions()
    .map((action) => afterAction(game, action, weigh))
    .toSorted(
      (a, b) => a.mates - b.mates || b.played.captured.length - a.played.captured.length,
    )[0];
}

export const defends: ExerciseStep["reply"] = (game) => bestDefence(game)?.played.action;

const DRAWN: Mistake = { text: "That only draws: Black is not in check, and the game is over." };

export const mates: Goal = (played, game) => {
  if (isMate(played)) return undefined;
  if (played.outcome) return DRAWN;
  const defence = played.check ? bestDefence(game)?.played : undefined;
  return defence
    ? {
        text: `Check, but not mate: ${describeAction(defence, Catalogue.of(game.rules))}`,
        refutation: defence.action,
      }
    : { text: "That is not check. Mate attacks the king, and leaves it no way out." };
};

export const matesInTwo: Goal = (played, game) => {
  const defence = bestDefence(game);
  if (!defence) return isMate(played) ? undefined : DRAWN;
  const text = `${describeAction(defence.played, Catalogue.of(game.rules))}, and now you have no mate.`;
  return defence.mates > 0 ? undefined : { text, refutation: defence.played.action };
};

/** Black plays the first of these that is legal. */
export function firstLegal(...actions: string[]): ExerciseStep["reply"] {
  return (game) => actions.find((action) => !game.whyIllegal(action));
}
