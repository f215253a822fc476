// Puzzles of building. Any stones and any order will do, as long as the right pieces come of them.

import { describeRules } from "../../dist/engine.js";
import { NODES } from "./margin.mjs";
import { after, areSame, replay } from "./puzzle.mjs";
import { rating } from "./rating.mjs";
import { fairyThemes } from "./themes.mjs";

/** @import { Color, Game, Unit } from "../../dist/engine.js" */
/** @import { Goal } from "./puzzle.mjs" */
/**
 * @typedef {{ code: string, size: number }} Kind
 * @typedef {{ action: string, atoms: number }} Way `atoms` has a bit for each loose atom used
 * @typedef {Kind & { ways: Way[] }} Option
 */

/** More loose atoms than this are a chore to look through. */
const MOST_ATOMS = 17;
/** Larger pieces have too many ways to list, and leave too little for the others. */
const LARGEST = 5;
/** Nobody minds losing a smaller piece. */
const WORTH_TAKING = 4;
/** A piece that can be built in more ways is never the hard part of an army. */
const MOST_WAYS = 40;
/** How often, at most, building without looking ahead may come out right. */
const MOST_LUCK = 0.4;

/** @type {Goal} */
export const army = {
  phase: "combine",

  isLikely({ game }) {
    const { king, turnsLeft, wazirs, ferzes } = game.state()[game.turn];
    return king !== null && (turnsLeft ?? Infinity) >= 2 && wazirs + ferzes <= MOST_ATOMS;
  },

  find({ game }) {
    const atoms = looseAtoms(game, game.turn);
    const options = optionsOf(game, atoms).filter(({ ways }) => ways.length <= MOST_WAYS);
    const armies = [...subsets(options, 2), ...subsets(options, 3)]
      .filter((wanted) => sizeOf(wanted) <= atoms.length)
      .sort((one, other) => sizeOf(other) - sizeOf(one));
    for (const wanted of armies) {
      const luck = luckOf(wanted, 0);
      if (luck === 0 || luck > MOST_LUCK) continue;
      const solution = buildsOf(wanted, 0)
        .flatMap((action) => ["pass", action])
        .slice(1);
      const task = { solution, pieces: wanted.map(({ code }) => code) };
      if (!isLegal(game, solution)) continue;
      const themes = ["building", "army", ...fairyThemes(game, task.pieces)];
      return { ...task, themes, rating: rating(0.8 - 2 * luck, wanted.length, themes) };
    }
    return null;
  },

  prove(game, { solution, pieces }) {
    const played = replay(game, solution);
    const isLoose = played.every(({ used }) => used.every(isAtom));
    const built = played.flatMap(({ placed }) => placed.map(({ code }) => code));
    return isLoose && areSame(built, pieces);
  },
};

/** @type {Goal} */
export const deny = {
  phase: "combine",

  isLikely: ({ game }) =>
    game.state().taken.length > 0 &&
    looseAtoms(game, opponentOf(game)).length <= MOST_ATOMS + LARGEST,

  find({ game }) {
    const wanted = neededByOpponent(game);
    if (!wanted || wanted.size < WORTH_TAKING) return null;
    const own = buildable(game, game.turn);
    // Building one's own largest piece must not be the answer.
    if (own.length < 3 || !own.some(({ size }) => size > wanted.size)) return null;
    if (!own.some(({ code }) => code === wanted.code)) return null;
    const { action } = game.search({ nodes: NODES, seed: 1 });
    const task = { solution: [action], pieces: [wanted.code] };
    if (!deny.prove(game, task)) return null;
    const themes = ["building", "deny", ...fairyThemes(game, task.pieces)];
    return { ...task, themes, rating: rating(Math.min(own.length / 14, 1), 1, themes) };
  },

  prove(game, task) {
    const code = neededByOpponent(game)?.code ?? "";
    const isTaken = after(game, task.solution, () => game.state().taken.includes(code));
    return isTaken && areSame([code], task.pieces);
  },
};

/**
 * The largest piece that the opponent could build next, unless another is as large.
 * @param {Game} game
 */
function neededByOpponent(game) {
  const opponent = opponentOf(game);
  if (game.state()[opponent].turnsLeft === 0) return undefined;
  const [largest, next] = buildable(game, opponent);
  return largest && next && largest.size > next.size ? largest : undefined;
}

/**
 * The kinds that a side could build now, the largest first.
 * @param {Game} game
 * @param {Color} color
 */
function buildable(game, color) {
  const prospects = game.outlook(color, []).pieces.filter(({ ways }) => ways.length > 0);
  return describeRules(game.rules)
    .pieces.filter(({ code }) => prospects.some((prospect) => prospect.code === code))
    .map(({ code, wazirs, ferzes }) => ({ code, wazirs, ferzes, size: wazirs + ferzes }))
    .sort((one, other) => other.size - one.size);
}

/**
 * Every set of loose atoms from which each kind can be built.
 * @param {Game} game
 * @param {Unit[]} atoms
 * @returns {Option[]}
 */
function optionsOf(game, atoms) {
  const marked = (/** @type {string} */ mark) => atoms.filter(({ code }) => code === mark);
  const kinds = buildable(game, game.turn).filter(({ size }) => size <= LARGEST);
  return kinds.map(({ code, size, wazirs, ferzes }) => {
    const sets = subsets(marked("W"), wazirs).flatMap((some) =>
      subsets(marked("F"), ferzes).map((others) => [...some, ...others]),
    );
    const ways = sets.map((set) => ({
      action: `${set.map(({ square }) => square).join("+")}=${code}@${set[0]?.square}`,
      atoms: set.reduce((bits, atom) => bits | (1 << atoms.indexOf(atom)), 0),
    }));
    return { code, size, ways: ways.filter(({ action }) => !game.whyIllegal(action)) };
  });
}

/**
 * The chance of building all these from atoms taken at random, in the luckiest order.
 * @param {Option[]} wanted
 * @param {number} used
 * @returns {number}
 */
function luckOf(wanted, used) {
  if (wanted.length === 0) return 1;
  const chances = wanted.map((option) => {
    const rest = wanted.filter((other) => other !== option);
    const ways = option.ways.filter(({ atoms }) => !(atoms & used));
    const sum = ways.reduce((total, { atoms }) => total + luckOf(rest, used | atoms), 0);
    return sum / Math.max(ways.length, 1);
  });
  return Math.max(...chances);
}

/**
 * @param {Option[]} wanted
 * @param {number} used
 * @returns {string[]}
 */
function buildsOf([first, ...rest], used) {
  const way = first?.ways.find(({ atoms }) => !(atoms & used) && luckOf(rest, used | atoms) > 0);
  return way ? [way.action, ...buildsOf(rest, used | way.atoms)] : [];
}

/**
 * @param {Game} game
 * @param {string[]} actions
 * @returns {boolean}
 */
function isLegal(game, [first, ...rest]) {
  if (first === undefined) return true;
  return !game.whyIllegal(first) && after(game, [first], () => isLegal(game, rest));
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} count
 * @returns {Item[][]}
 */
function subsets(items, count) {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** @param {Kind[]} kinds */
function sizeOf(kinds) {
  return kinds.reduce((total, { size }) => total + size, 0);
}

/**
 * @param {Game} game
 * @param {Color} side
 */
function looseAtoms(game, side) {
  return game.state().units.filter((unit) => unit.color === side && isAtom(unit));
}

/** @param {Unit} unit */
function isAtom({ code }) {
  return code === "W" || code === "F";
}

/** @param {Game} game */
function opponentOf(game) {
  return game.turn === "white" ? "black" : "white";
}
