// One thread of `gochess playtest`. It is sent a game's index, and answers with its links.
// On the way it may put questions to the outside engine, or report its fault.

import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import init, { Game, Playtest } from "../dist/engine.js";
import { refusal, refusalData } from "../www/common/refusal.mjs";

/** @import { RefusalData } from "../www/common/refusal.mjs" */

/** @typedef {{ illegal: string, cause: RefusalData, link: string }} IllegalAction */

/**
 * @typedef {{ index: number, links: string[] }
 *   | { question: import("./uci/client.mjs").Question }
 *   | IllegalAction} Message
 */

/** In the lab nobody resigns, and one player cannot agree a draw. */
const UNPLAYED = /^(resign|draw|0000$|\(none\)$|$)/i;

await init();
const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
const { options, seed } = workerData;
const lab = new Playtest(options);

/**
 * Sends a message, and waits for the answer.
 * @param {Message} message
 */
async function exchange(message) {
  port.postMessage(message);
  return (await once(port, "message"))[0];
}

/**
 * @param {string} rules
 * @param {number} index
 */
async function playEngine(rules, index) {
  const { position } = options;
  const game = new Game(rules, position);
  for (let isNewGame = true; lab.playOn(seed, index, game); isNewGame = false) {
    const actions = game.history().map(({ action }) => action);
    const action = await exchange({ question: { rules, position, actions, isNewGame } });
    const cause = UNPLAYED.test(action)
      ? refusal("must-play-on", "It has to play on.")
      : game.whyIllegal(action);
    // No answer comes to this message: the main thread ends this one.
    if (cause) await exchange({ illegal: action, cause: refusalData(cause), link: game.link() });
    game.play(action);
  }
  const link = game.link();
  game.free();
  return link;
}

/** @param {number} index */
async function play(index) {
  if (!options.challengerEngine) return lab.play(seed, index);
  const links = [];
  for (const { rules } of lab.report().trials) links.push(await playEngine(rules, index));
  return links;
}

let [index] = await once(port, "message");
for (;;) index = await exchange({ index, links: await play(index) });
