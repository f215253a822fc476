// Matches of the drop phase alone, won by whoever has more atoms when it ends.

import { engine, random } from "./engine.mjs";

/** @import { Game } from "./engine.mjs" */
/** @import { Player } from "./games.mjs" */

/** GTP has no file i. */
const GTP_FILES = "abcdefghjklmnopqrst";

/** @param {string} action */
export const toGtp = (action) =>
  action === "pass" ? action : `${GTP_FILES[action.charCodeAt(1) - 97]}${action.slice(2)}`;

/** @param {string} vertex */
export function fromGtp(vertex) {
  const name = vertex.toLowerCase();
  if (name === "pass") return name;
  return `@${String.fromCharCode(97 + GTP_FILES.indexOf(name.charAt(0)))}${name.slice(1)}`;
}

/**
 * How many more atoms White has than Black.
 * @param {Game} game
 */
export function whiteLead(game) {
  const { units } = game.state();
  return units.reduce((lead, { color }) => lead + (color === "white" ? 1 : -1), 0);
}

/**
 * Colours alternate.
 * @param {number} games
 * @param {string} rules
 * @param {Player} player
 * @param {Player} opponent
 */
export async function playDrops(games, rules, player, opponent) {
  const leads = [];
  for (let number = 0; number < games; number++) {
    const game = new engine.Game(rules);
    const color = number % 2 ? "white" : "black";
    const rng = random(number);
    while (game.phase === "drop" && !game.outcome)
      game.play(await (game.turn === color ? player : opponent)(game, rng));
    leads.push(color === "white" ? whiteLead(game) : -whiteLead(game));
    if (process.env.VERBOSE) console.error(color, leads.at(-1), game.link());
    game.free();
  }
  const score = (100 * leads.reduce((sum, lead) => sum + (Math.sign(lead) + 1) / 2, 0)) / games;
  return { score, text: `${score.toFixed(1)}%; leads ${leads.join(" ")}` };
}
