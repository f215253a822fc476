// Games of Go against GNU Go, won by whoever has more stones when the drops end.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { engine, report } from "./engine.mjs";

const SIZE = 9;
/** GTP has no file i. */
const FILES = "abcdefghj";
// It then takes dead stones off the board, as goChess rewards.
const OPTIONS = "--mode gtp --level 10 --chinese-rules --capture-all-dead --never-resign --komi 0";

/** @param {number} seed */
async function startGnuGo(seed) {
  // Debian keeps it among the games.
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const options = [...OPTIONS.split(" "), "--boardsize", `${SIZE}`, "--seed", `${seed}`];
  const child = spawn("gnugo", options, { env, stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn").catch(() => {
    throw new Error("This match needs GNU Go: install the package gnugo.");
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** @param {string} command */
    async ask(command) {
      child.stdin.write(`${command}\n`);
      const [{ value }] = [await lines.next(), await lines.next()];
      if (!value?.startsWith("=")) throw new Error(`GNU Go answered ${command} with ${value}`);
      return /** @type {string} */ (value.slice(1).trim().toLowerCase());
    },
    stop: () => child.stdin.end(),
  };
}

/** @param {string} action */
const toGtp = (action) =>
  action === "pass" ? action : `${FILES[action.charCodeAt(1) - 97]}${action.slice(2)}`;

/** @param {string} vertex */
const fromGtp = (vertex) =>
  vertex === "pass"
    ? vertex
    : `@${String.fromCharCode(97 + FILES.indexOf(vertex.charAt(0)))}${vertex.slice(1)}`;

/**
 * GNU Go passes once its territory is safe, but here only stones count. So that it loses nothing
 * by that, it fills its own empty points for as long as it judges all its stones alive after it.
 * @param {Awaited<ReturnType<typeof startGnuGo>>} gnugo
 * @param {import("./engine.mjs").Game} game
 */
async function fillTerritory(gnugo, game) {
  const own = (await gnugo.ask(`list_stones ${game.turn}`)).split(" ");
  const isSafe = async (/** @type {string} */ vertex) =>
    (await gnugo.ask(`unconditional_status ${vertex}`)) === "alive";
  const wasSafe = [];
  for (const stone of own) if (stone && (await isSafe(stone))) wasSafe.push(stone);
  for (const action of game.legalActions().filter((one) => one !== "pass")) {
    await gnugo.ask(`play ${game.turn} ${toGtp(action)}`);
    let holds = await isSafe(toGtp(action));
    for (const stone of wasSafe) holds &&= await isSafe(stone);
    holds ||= await livesAnyway(gnugo, toGtp(action), wasSafe.length < own.length);
    if (holds) return action;
    await gnugo.ask("undo");
  }
  await gnugo.ask(`play ${game.turn} pass`);
  return "pass";
}

/**
 * A group with wide eyes is not yet unconditionally alive.
 * @param {Awaited<ReturnType<typeof startGnuGo>>} gnugo
 * @param {string} vertex
 * @param {boolean} hasWideEyes
 */
async function livesAnyway(gnugo, vertex, hasWideEyes) {
  return (
    hasWideEyes &&
    (await gnugo.ask(`dragon_status ${vertex}`)) === "alive" &&
    Number(await gnugo.ask(`countlib ${vertex}`)) > 3
  );
}

/**
 * @param {number} games
 * @param {import("../www/engine/index.ts").SearchOptions} [options]
 */
export async function againstGnuGo(games, options = { ms: 1000 }) {
  let [points, wipeOuts] = [0, 0];
  const leads = [];
  for (let number = 0; number < games; number++) {
    const gnugo = await startGnuGo(number + 1);
    const game = new engine.Game(`size=${SIZE},drops=single,stones=none`);
    const us = number % 2 ? "white" : "black";
    while (game.phase === "drop" && !game.outcome) {
      if (game.turn === us) {
        const { action } = game.search({ ...options, seed: number });
        await gnugo.ask(`play ${us} ${toGtp(action)}`);
        game.play(action);
        continue;
      }
      const action = fromGtp(await gnugo.ask(`genmove ${game.turn}`));
      if (action === "pass") await gnugo.ask("undo");
      game.play(action === "pass" ? await fillTerritory(gnugo, game) : action);
    }
    gnugo.stop();
    const { units } = game.state();
    const ours = units.filter(({ color }) => color === us).length;
    const lead = 2 * ours - units.length;
    points += (Math.sign(lead) + 1) / 2;
    wipeOuts += Number(ours === 0);
    leads.push(lead);
    if (process.env.VERBOSE) console.error(us, lead, game.link());
  }
  const score = (100 * points) / games;
  const text = `${score.toFixed(1)}%, wiped out in ${wipeOuts} of ${games}; leads ${leads.join(" ")}`;
  report("GNU Go level 10, 9x9", text, ["50%, never wiped out", score >= 50 && wipeOuts === 0]);
}
