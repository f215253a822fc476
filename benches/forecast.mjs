// How well `forecast` foretells the lead in atoms, beside a count of the nearest stones.

import { whiteLead } from "./drops.mjs";
import { engine, random, report } from "./engine.mjs";
import { computer } from "./games.mjs";

/** @import { Game } from "./engine.mjs" */

/** Both sides play with this, and a forecast is made before every so many stones. */
const PLAYER = { nodes: 6000 };
const FORECAST_EVERY = 3;

/**
 * The lead if each empty point went to the nearer side now.
 * @param {Game} game
 */
function nearestStones(game) {
  const { territory } = game.state();
  return (
    whiteLead(game) + territory.reduce((sum, { color }) => sum + (color === "white" ? 1 : -1), 0)
  );
}

/** @param {number} games For each preset. */
export async function forecastErrors(games) {
  for (const name of ["starter", "draft", "tournament"]) {
    const player = computer(PLAYER);
    const errors = { forecast: 0, count: 0, positions: 0 };
    let longest = 0;
    for (let number = 0; number < games; number++) {
      const game = new engine.Game(name);
      const rng = random(number);
      const guesses = [];
      for (let stone = 0; game.phase === "drop" && !game.outcome; stone++) {
        const start = performance.now();
        const atoms = stone % FORECAST_EVERY === 0 && game.forecast()?.atoms;
        longest = Math.max(longest, performance.now() - start);
        if (atoms)
          guesses.push({ forecast: atoms.white - atoms.black, count: nearestStones(game) });
        game.play(await player(game, rng));
      }
      const lead = whiteLead(game);
      for (const { forecast, count } of guesses) {
        errors.forecast += Math.abs(forecast - lead);
        errors.count += Math.abs(count - lead);
        errors.positions++;
      }
    }
    const ratio = errors.forecast / errors.count;
    const mean = (/** @type {number} */ sum) => (sum / errors.positions).toFixed(1);
    const figure = `${mean(errors.forecast)} atoms against ${mean(errors.count)}, ${ratio.toFixed(2)}x`;
    report(`the forecast's error, ${name}`, figure, ["0.5x", ratio <= 0.5]);
    report(`the longest forecast, ${name}`, `${longest.toFixed(0)} ms`, ["100 ms", longest <= 100]);
  }
}
