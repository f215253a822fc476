// A player that looks no further than its own action: it takes the most that it can, and otherwise
// fuses the largest piece that it can. It knows the game only through the public API.

import { engine } from "./engine.mjs";

/** @typedef {import("./engine.mjs").Game} Game */
/** @typedef {import("./engine.mjs").Random} Random */
/** @typedef {import("../www/engine/index.ts").State} State */

/** @param {string} square */
const pointOf = (square) => ({ x: square.charCodeAt(0) - 97, y: Number(square.slice(1)) - 1 });

/**
 * In orthogonal steps.
 * @param {string} from
 * @param {string} to
 */
export function distance(from, to) {
  const [a, b] = [pointOf(from), pointOf(to)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/**
 * One of the items with the highest score.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score
 * @param {Random} rng
 */
export function best(items, score, rng) {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return rng.pick(items.filter((_, index) => scores[index] === top));
}

/**
 * The drop that captures most; else one that gives the king an atom, or touches a friend.
 * It never fills its own eye.
 * @param {Game} game
 * @param {State} state
 * @param {Random} rng
 */
function drop(game, state, rng) {
  const own = state.units
    .filter(({ color }) => color === state.turn)
    .map(({ square }) => pointOf(square));
  const friends = new Set(own.map(({ x, y }) => x * 32 + y));
  const { kingShortfall } = state[state.turn];
  const options = game.legalActions().flatMap((action) => {
    if (!action.startsWith("@")) return [];
    const { x, y } = pointOf(action.slice(1));
    const { drop, captures } = game.optionsAt(action.slice(1));
    /** @param {number[]} steps */
    const friendsAt = (steps) => steps.filter((step) => friends.has(x * 32 + y + step)).length;
    const edges = [x, y].filter((line) => line === 0 || line === state.size - 1).length;
    if (friendsAt([-32, -1, 1, 32]) + edges === 4) return [];
    const touches = friendsAt([-33, -32, -31, -1, 1, 31, 32, 33]) > 0;
    const needed = (drop === "W" ? kingShortfall.wazirs : kingShortfall.ferzes) > 0;
    return [{ action, captures: captures.length, liking: 2 * Number(needed) + Number(touches) }];
  });
  return best(options, ({ captures, liking }) => 4 * captures + liking, rng);
}

/**
 * The largest piece that can be fused now, and of those the one with the most ways to move.
 * @param {Game} game
 * @param {Random} rng
 */
function fusion(game, rng) {
  const buildable = game.buildable();
  const piece = best(
    engine.catalogue(game.rules).filter(({ code }) => buildable.includes(code)),
    ({ wazirs, ferzes, paths }) => 1000 * (wazirs + ferzes) + paths.length,
    rng,
  );
  const site = piece && rng.pick(game.sites(piece.code));
  const offers = site ? game.combinations(site.inputs) : [];
  return rng.pick(offers.find(({ outputs }) => outputs.join() === piece?.code)?.actions ?? []);
}

/**
 * A move that brings a wazir nearer to a ferz, so that there can be a king.
 * @param {State} state
 * @param {string[]} moves
 * @param {Random} rng
 */
function walkForKing(state, moves, rng) {
  const own = state.units.filter(({ color }) => color === state.turn);
  const ferzes = own.filter(({ code }) => code === "F");
  const wazirMoves = moves.filter((move) =>
    own.some((unit) => unit.code === "W" && move.startsWith(`${unit.square}-`)),
  );
  /** @param {string} move */
  const gap = (move) =>
    Math.min(...ferzes.map(({ square }) => distance(square, move.split("-")[1] ?? "")));
  return best(wazirMoves, (move) => -gap(move), rng);
}

/**
 * @param {Game} game
 * @param {Random} rng
 * @returns {string}
 */
export function greedyAction(game, rng) {
  const [state, legal] = [game.state(), game.legalActions()];
  const moves = legal.filter((action) => action.includes("-"));
  const sizes = new Map(state.units.map((unit) => [unit.square, unit.wazirs + unit.ferzes]));
  /** @param {string} move */
  const booty = (move) => sizes.get(move.split(/[-=]/)[1] ?? "") ?? 0;
  const stone = state.stone ? drop(game, state, rng) : undefined;
  const capture = best(moves.filter(booty), booty, rng);

  const action =
    (stone && stone.captures > (capture ? booty(capture) : 0) ? stone.action : capture) ??
    (state.canCombine ? fusion(game, rng) : undefined) ??
    stone?.action ??
    (state[state.turn].king ? undefined : walkForKing(state, moves, rng)) ??
    (state.canPass ? "pass" : rng.pick(legal));
  if (!action) throw new Error(`No legal action in ${game.position()}`);
  return action;
}
