// The drops of `tournament` against KataGo, which knows the closed homes but not how we score.

import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fail, root } from "../scripts/lib/process.mjs";
import { fromGtp, playDrops, toGtp } from "./drops.mjs";
import { report } from "./engine.mjs";
import { computer } from "./games.mjs";

/** @import { Game } from "./engine.mjs" */

const VISITS = 16;
/** The small network that conda-forge's package holds. */
const NETWORK =
  "etc/conda/test-files/katago/0/cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz";
const CONFIG = "numAnalysisThreads=1\nnumSearchThreadsPerAnalysisThread=1\nnnMaxBatchSize=1\n";

function startKataGo() {
  const folder =
    process.env.KATAGO ??
    fail('Run `micromamba create -p DIR -c conda-forge "katago=*=cpu*"`, and set KATAGO to DIR.');
  const config = join(root, "build", "katago.cfg");
  mkdirSync(join(root, "build"), { recursive: true });
  writeFileSync(config, CONFIG);
  const options = ["analysis", "-config", config, "-model", join(folder, NETWORK)];
  const child = spawn(join(folder, "bin", "katago"), options, {
    stdio: ["pipe", "pipe", "ignore"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** @param {object} query */
    async ask(query) {
      child.stdin.write(`${JSON.stringify(query)}\n`);
      const answer = JSON.parse((await lines.next()).value);
      if (!answer.moveInfos) throw new Error(`KataGo answered ${JSON.stringify(answer)}`);
      return /** @type {{ move: string }[]} */ (answer.moveInfos);
    },
    stop: () => child.stdin.end(),
  };
}

/**
 * The game as KataGo's query, with every point that our rules forbid left out.
 * @param {Game} game
 */
function queryFor(game) {
  const { size } = game.state();
  const side = (/** @type {string} */ color) => (color === "white" ? "W" : "B");
  const points = Array.from(
    { length: size * size },
    (_, index) => `@${String.fromCharCode(97 + (index % size))}${1 + Math.floor(index / size)}`,
  );
  const legal = new Set(game.legalActions());
  const forbidden = points.filter((point) => !legal.has(point)).map(toGtp);
  return {
    id: "game",
    moves: game.history().map(({ color, action }) => [side(color), toGtp(action)]),
    rules: "chinese",
    komi: 0,
    boardXSize: size,
    boardYSize: size,
    maxVisits: VISITS,
    avoidMoves: [{ player: side(game.turn), moves: forbidden, untilDepth: VISITS }],
  };
}

/** @param {number} games */
export async function againstKataGo(games) {
  const katago = startKataGo();
  /** @param {Game} game */
  const opponent = async (game) => fromGtp((await katago.ask(queryFor(game)))[0]?.move ?? "pass");
  const { score, text } = await playDrops(games, "tournament", computer({ ms: 500 }), opponent);
  katago.stop();
  report(`KataGo at ${VISITS} visits, tournament`, text, ["80%", score >= 80]);
}
