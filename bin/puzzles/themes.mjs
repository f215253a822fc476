// Names for what happens in a line of chess or shogi.

import { after, replay, themesWhere } from "./puzzle.mjs";

/** @import { Game, Played } from "../../dist/engine.js" */

const ORTHODOX = ["K", "Q", "R", "B", "N", "P"];
/** A loss of less than this is an exchange, and a gain of less is not worth a threat. */
const MINOR_PIECE = 150;

/**
 * The pieces that the solver moves in a line, and the themes, after the phase and those given.
 * @param {Game} game
 * @param {string[]} solution
 * @param {string[]} given
 */
export function describeLine(game, solution, given) {
  const played = replay(game, solution);
  const own = played.filter((_, index) => index % 2 === 0);
  const pieces = [...new Set(own.map(({ moved, placed }) => moved?.code ?? placed[0]?.code ?? ""))];
  const tricks = own.slice(1).flatMap((_, turn) => {
    const before = solution.slice(0, 2 * turn);
    return after(game, before, () => tricksOf(game, played.slice(2 * turn)));
  });
  const [first] = played;
  const manner = themesWhere({
    sacrifice: own.slice(1).some((next, turn) => {
      const sofar = played.slice(0, 2 * turn + 2);
      const isRecapture = next.moved?.to === sofar.at(-1)?.moved?.to;
      return gainOf(game, sofar) < -MINOR_PIECE && !isRecapture;
    }),
    "quiet-move": !first?.check && first?.captured.length === 0,
    promotion: own.some(({ moved, placed }) => moved && placed.length > 0),
    "from-hand": own.some(({ kind }) => kind === "hand"),
  });
  const phase = isShogi(game) ? "shogi" : "chess";
  const themes = [phase, ...given, ...new Set(tricks), ...manner, ...fairyThemes(game, pieces)];
  return { pieces, themes };
}

/**
 * @param {Game} game
 * @param {string[]} pieces
 */
export function fairyThemes(game, pieces) {
  const isFairy = !isShogi(game) && pieces.some((code) => !ORTHODOX.includes(code));
  return isFairy ? ["fairy-piece"] : [];
}

/**
 * The worth of what the side that begins a line captures in it, less what it loses.
 * @param {Game} game
 * @param {Played[]} played
 */
export function gainOf(game, played) {
  let gain = 0;
  for (const { color, captured } of played)
    for (const { code } of captured)
      gain += (color === played[0]?.color ? 1 : -1) * game.worth(code);
  return gain;
}

/**
 * How the first of three moves prepares the capture that the third makes.
 * @param {Game} game
 * @param {Played[]} played
 */
function tricksOf(game, [first, reply, next]) {
  const square = first?.moved?.to ?? first?.placed[0]?.square;
  const victim = next?.captured[0]?.square;
  if (!first || !square || !reply || !next?.moved || !victim || reply.moved?.to === victim)
    return [];
  const taker = next.moved.from;
  const wasAttacked = taker !== square && game.reach(taker).attacks.includes(victim);
  return after(game, [first.action], () => {
    const { units, checkers } = game.state();
    const attacked = game.reach(square).attacks;
    const prizes = units.filter(
      (unit) =>
        attacked.includes(unit.square) &&
        (unit.code === "K" || game.worth(unit.code) > MINOR_PIECE),
    );
    const fled = reply.moved?.from ?? "";
    const isUncovered =
      taker !== square && !wasAttacked && game.reach(taker).attacks.includes(victim);
    return themesWhere({
      fork: taker === square && prizes.length > 1 && attacked.includes(victim),
      skewer:
        taker === square &&
        attacked.includes(fled) &&
        !attacked.includes(victim) &&
        isBetween(square, fled, victim),
      "discovered-attack": isUncovered || checkers.some((checker) => checker !== square),
    });
  });
}

/**
 * @param {string} from
 * @param {string} middle
 * @param {string} to
 */
function isBetween(from, middle, to) {
  const bearing = (/** @type {string} */ start, /** @type {string} */ end) =>
    Math.atan2(
      end.charCodeAt(0) - start.charCodeAt(0),
      Number(end.slice(1)) - Number(start.slice(1)),
    );
  return Math.abs(bearing(from, middle) - bearing(middle, to)) < 1e-9;
}

/** @param {Game} game */
function isShogi(game) {
  return game.state().hands !== undefined;
}
