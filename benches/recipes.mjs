// Ways to reach chess under `standard` without a look at the opponent. Each is written for White:
// the points to fill, in their order, and then what to build. Whatever is illegal is skipped.

/** @import { Game } from "./engine.mjs" */

const FILES = [..."abcdefghijklmnopqrs"];

/**
 * @param {string} file
 * @param {number} height
 */
const column = (file, height) => Array.from({ length: height }, (_, rank) => `${file}${rank + 1}`);

/**
 * @param {string[]} points
 * @param {string} code It goes on the first of them.
 */
const fusion = (points, code) => `${points.join("+")}=${code}@${points[0]}`;

/**
 * @param {string[]} points
 * @param {string[]} builds
 * @returns {(game: Game) => string}
 */
function recipe(points, builds) {
  const spare = FILES.flatMap((file) => column(file, 5));
  const drops = [...points, ...spare].map((point) => `@${point}`);
  return (game) => {
    /** @param {string} action */
    const turned = (action) =>
      game.turn === "white" ? action : action.replace(/\d+/g, (rank) => `${20 - Number(rank)}`);
    const actions = (game.phase === "drop" ? drops : builds).map(turned);
    const hasKing = game.state()[game.turn].king;
    const planned = actions.find((action) => !game.whyIllegal(action));
    // Even a blind player would not lose for want of a king.
    if (!planned && !hasKing && game.phase === "combine")
      return game.search({ nodes: 1000, seed: 1 }).action;
    return planned ?? "pass";
  };
}

const block = FILES.slice(0, 15).flatMap((file) => column(file, 4));
const rooks = FILES.slice(1, 15).map((file) => fusion(column(file, 4), "R"));
const cornerKing = fusion(["a1", "a2"], "K");

export const RECIPES = {
  "14 rooks": recipe(block, [cornerKing, ...rooks]),
  "14 rooks and a guard": recipe(block, [cornerKing, ...rooks, fusion(["a3", "a4"], "WM")]),
  // A column that is filled apart from its neighbours begins with a ferz.
  chancellors: recipe(
    [
      ...["s"].flatMap((file) => column(file, 2)),
      ...[..."acegikmoq"].flatMap((file) => column(file, 6)),
      "r2",
      "r3",
      "r4",
      "r5",
    ],
    [
      fusion(["s1", "s2"], "K"),
      ...[..."acegikmoq"].map((file) => fusion(column(file, 6), "C")),
      fusion(["r2", "r3", "r4", "r5"], "R"),
    ],
  ),
  "flexible knights": recipe(
    ["a1", "a2", ...FILES.slice(1, 13).flatMap((file) => column(file, 5))],
    [cornerKing, ...FILES.slice(1, 13).map((file) => fusion(column(file, 5), "FN"))],
  ),
};
