// What a step may ask for. Each goal reads only what the engine reports.

import { Catalogue } from "../engine/catalogue.ts";
import type { Game, Played } from "../engine/index.ts";
import { describeAction, piecesInWords } from "../engine/words.ts";
import { t } from "../text/index.ts";
import type { ExerciseStep, Goal, Mistake } from "./exercise.ts";
import { afterAction } from "./exercise.ts";

/** A goal with one reply, the id of a message, to whatever fails its test. */
export function requires(test: (played: Played, game: Game) => boolean, otherwise: string): Goal {
  return (played, game) => (test(played, game) ? undefined : { text: t(otherwise) });
}

/** Meets several goals, and reports the first that it misses. */
export function all(...goals: Goal[]): Goal {
  return (played, game) =>
    goals.reduce<Mistake | undefined>((mistake, goal) => mistake ?? goal(played, game), undefined);
}

export const drops = requires(({ kind }) => kind === "drop", "learn-wrong-no-drop");
export const moves = requires(({ kind }) => kind === "move", "learn-wrong-no-move");
export const passes = requires(({ kind }) => kind === "pass", "learn-wrong-no-pass");
export const captures = requires(({ captured }) => captured.length > 0, "learn-wrong-no-capture");
const fuses = requires(({ kind }) => kind === "combine", "learn-wrong-no-build");

/** For a step that asks for a forbidden action, so that any legal one misses the point. */
export const isAllowed = requires(() => false, "learn-wrong-allowed");

export function dropsA(code: string, otherwise: string): Goal {
  return all(
    drops,
    requires(({ placed }) => placed[0]?.code === code, otherwise),
  );
}

/** Drops on one of some points, such as "c4 d5". Black answers any other drop with `refutation`. */
export function dropsOn(points: string, otherwise: string, refutation?: string): Goal {
  return all(drops, ({ placed: [stone] }) => {
    if (stone && points.split(" ").includes(stone.square)) return undefined;
    return { text: t(otherwise), ...(refutation && { refutation }) };
  });
}

export const winsTheDrops: Goal = (_, game) => {
  const { white, black } = game.state();
  const stones = { white: white.wazirs + white.ferzes, black: black.wazirs + black.ferzes };
  return stones.white > stones.black ? undefined : { text: t("learn-wrong-behind", stones) };
};

/** A drop with which the side to move would capture. */
export function capturingDrop(game: Game): string | undefined {
  return game
    .legalActions()
    .find((action) => afterAction(game, action, ({ captured }) => captured.length > 0));
}

export const savesStones: Goal = (_, game) => {
  const refutation = capturingDrop(game);
  return refutation
    ? { text: t("learn-wrong-captured", { square: refutation.slice(1) }), refutation }
    : undefined;
};

const nameIn = (game: Game, code = ""): string => Catalogue.of(game.rules).nameOf(code);

export function builds(code: string): Goal {
  return all(fuses, ({ placed: [built] }, game) => {
    if (built?.code === code) return undefined;
    const names = { built: nameIn(game, built?.code), wanted: nameIn(game, code) };
    return { text: t("learn-wrong-piece", names) };
  });
}

export function buildsSize(stones: number): Goal {
  return all(fuses, ({ placed }, game) => {
    const count = placed.reduce((sum, { wazirs, ferzes }) => sum + wazirs + ferzes, 0);
    if (count >= stones) return undefined;
    return { text: t("learn-wrong-small", { built: nameIn(game, placed[0]?.code), count }) };
  });
}

export function takes(code: string): Goal {
  return ({ captured: [victim] }, game) => {
    if (victim?.code === code) return undefined;
    const wanted = nameIn(game, code);
    if (!victim) return { text: t("learn-wrong-takes-nothing", { wanted }) };
    return { text: t("learn-wrong-victim", { victim: nameIn(game, victim.code), wanted }) };
  };
}

/** The unit that moved or was built attacks all of these squares. */
export function attacks(...targets: string[]): Goal {
  return ({ moved, placed: [built] }, game) => {
    const [square, code] = moved ? [moved.to, moved.code] : [built?.square, built?.code];
    if (!square || !code) return { text: t("learn-wrong-attacks-nothing") };
    const reached = game.reach(square).attacks;
    const { units } = game.state();
    const missed = units.filter(
      (unit) => targets.includes(unit.square) && !reached.includes(unit.square),
    );
    if (missed.length === 0) return undefined;
    const names = {
      piece: nameIn(game, code),
      missed: piecesInWords(missed, Catalogue.of(game.rules)),
    };
    return { text: t("learn-wrong-misses", { ...names, square }) };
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

const drawn = (): Mistake => ({ text: t("learn-wrong-drawn") });

/** A mistake that Black's defence shows up. */
function refuted(id: string, defence: Played, game: Game): Mistake {
  const text = t(id, { defence: describeAction(defence, Catalogue.of(game.rules)) });
  return { text, refutation: defence.action };
}

export const mates: Goal = (played, game) => {
  if (isMate(played)) return undefined;
  if (played.outcome) return drawn();
  const defence = played.check ? bestDefence(game)?.played : undefined;
  if (!defence) return { text: t("learn-wrong-no-check") };
  return refuted("learn-wrong-only-check", defence, game);
};

export const matesInTwo: Goal = (played, game) => {
  const defence = bestDefence(game);
  if (!defence) return isMate(played) ? undefined : drawn();
  return defence.mates > 0 ? undefined : refuted("learn-wrong-no-mate", defence.played, game);
};

/** Black plays the first of these that is legal. */
export function firstLegal(...actions: string[]): ExerciseStep["reply"] {
  return (game) => actions.find((action) => !game.whyIllegal(action));
}
