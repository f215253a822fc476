// Games of Go against GNU Go, won by whoever has more stones when the drops end.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fromGtp, playDrops, toGtp } from "./drops.mjs";
import { report } from "./engine.mjs";
import { computer } from "./games.mjs";

/** @import { Player } from "./games.mjs" */

/** The least score on each size of board. */
const TARGETS = new Map([
  [9, 90],
  [13, 50],
]);
// It then takes dead stones off the board, as goChess rewards.
const OPTIONS = "--mode gtp --level 10 --chinese-rules --capture-all-dead --never-resign --komi 0";

/** @param {number} size */
async function startGnuGo(size) {
  // Debian keeps it among the games.
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const options = [...OPTIONS.split(" "), "--boardsize", `${size}`, "--seed", "1"];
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
 * @param {number} games For each size of board.
 * @param {string[]} sizes
 */
export async function againstGnuGo(games, sizes = ["9", "13"]) {
  for (const size of sizes.map(Number)) {
    const gnugo = await startGnuGo(size);
    /** @type {Player} */
    const opponent = async (game) => {
      const history = game.history();
      if (history.length < 2) await gnugo.ask("clear_board");
      const last = history.at(-1);
      if (last) await gnugo.ask(`play ${last.color} ${toGtp(last.action)}`);
      const action = fromGtp(await gnugo.ask(`genmove ${game.turn}`));
      if (action !== "pass") return action;
      await gnugo.ask("undo");
      return fillTerritory(gnugo, game);
    };
    const rules = `size=${size},drops=single,stones=none`;
    const { score, text } = await playDrops(games, rules, computer({ ms: 1000 }), opponent);
    gnugo.stop();
    const target = TARGETS.get(size) ?? 50;
    report(`GNU Go level 10, ${size}x${size}`, text, [`${target}%`, score >= target]);
  }
}
