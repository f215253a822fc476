// Plays the games of a match.

import { engine, random } from "./engine.mjs";

/** @import { Game, Random } from "./engine.mjs" */
/** @typedef {(game: Game, rng: Random) => string | Promise<string>} Player */

/**
 * It keeps one engine, as the page does. It never resigns.
 * @param {import("../www/engine/index.ts").SearchOptions} options
 * @param {typeof engine} build
 * @returns {Player}
 */
export function computer(options, build = engine) {
  const thinker = new build.Engine();
  return (game, rng) => {
    thinker.start(game, { ...options, seed: rng.below(1e9) });
    let action = "";
    for (let step = thinker.think(); step; step = thinker.think()) ({ action } = step.advice);
    return action;
  };
}

/**
 * Plays games to their end. Each pair has one start, and the players change colours.
 * @param {number} games
 * @param {(rng: Random) => Game | Promise<Game>} start
 * @param {Player} player
 * @param {Player} opponent
 */
export async function play(games, start, player, opponent) {
  let [wins, draws] = [0, 0];
  for (let number = 0; number < games; number++) {
    const game = await start(random(number >> 1));
    const [color, rng] = [number % 2 ? "black" : "white", random(1000 + number)];
    while (!game.outcome) game.play(await (game.turn === color ? player : opponent)(game, rng));
    wins += Number(game.outcome.winner === color);
    draws += Number(game.outcome.winner === null);
    if (process.env.VERBOSE) console.error(color, game.outcome, game.link());
    game.free();
  }
  const score = (100 * (wins + draws / 2)) / games;
  const text = `${score.toFixed(1)}% (+${wins} =${draws} -${games - wins - draws})`;
  return { score, wins: (100 * wins) / games, text };
}
