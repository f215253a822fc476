// `gochess playtest`: hands out games to threads, and prints the report.

import { availableParallelism, constants } from "node:os";
import { Worker } from "node:worker_threads";
import init, { Playtest } from "../dist/engine.js";
import { readFlags, wholeNumber } from "./command.mjs";
import { Progress } from "./progress.mjs";
import { OUTPUT_FLAGS, OUTPUT_USAGE, printer } from "./report.mjs";

const MOST = { games: 100_000, threads: 256, number: 2 ** 32 - 1 };

const USAGE = `Usage: gochess playtest [--rules R] [--vs R2] [--games N] [--seed S] [options]

The computer plays itself, and reports what it finds. Ctrl+C reports the games so far.
  --rules R               a preset, options or both, such as quick,grace=2; standard if left out
  --vs R2                 a second set of rules, to stand beside the first
  --games N               games under each set of rules; 100 if left out
  --seed S                names the series of games; 1 if left out
  --nodes N               positions looked at for each action; 2000 if left out
  --level L               1 to 8; 8 if left out
  --challenger-level L    the level of one player, who takes White and Black by turns
  --challenger-builds B   what that player may build: FN+Q, not-FN+Q, none or any
  --threads N             all cores if left out; it never changes the report
${OUTPUT_USAGE}`;

const TEXT = /** @type {const} */ ({ type: "string" });
const FLAGS = {
  rules: TEXT,
  vs: TEXT,
  games: TEXT,
  seed: TEXT,
  nodes: TEXT,
  level: TEXT,
  "challenger-level": TEXT,
  "challenger-builds": TEXT,
  threads: TEXT,
  ...OUTPUT_FLAGS,
};

/** @param {string[]} args */
export async function playtest(args) {
  const { values } = readFlags(USAGE, { args, options: FLAGS });
  const print = printer(values);
  const games = wholeNumber("--games", values.games, 1, MOST.games) ?? 100;
  const seed = wholeNumber("--seed", values.seed, 0, MOST.number) ?? 1;
  const threads = wholeNumber("--threads", values.threads, 1, MOST.threads);
  const options = {
    rules: values.rules,
    vs: values.vs,
    nodes: wholeNumber("--nodes", values.nodes, 1, MOST.number),
    level: wholeNumber("--level", values.level, 1, 8),
    challengerLevel: wholeNumber("--challenger-level", values["challenger-level"], 1, 8),
    challengerBuilds: values["challenger-builds"],
  };
  await init();
  const lab = new Playtest(options);
  await play(lab, { options, seed }, games, Math.min(threads ?? availableParallelism(), games));
  print(lab);
}

/**
 * Ends when all games are in, or at a signal or a thread's failure, which set the exit code.
 * @param {Playtest} lab
 * @param {{ options: import("../dist/engine.js").PlaytestOptions, seed: number }} workerData
 * @param {number} games
 * @param {number} threads
 */
async function play(lab, workerData, games, threads) {
  const script = new URL("./worker.mjs", import.meta.url);
  const workers = Array.from({ length: threads }, () => new Worker(script, { workerData }));
  const progress = new Progress(games);
  let next = 0;

  /** @type {{ why: string, code: number } | undefined} */
  const interruption = await new Promise((finish) => {
    // The handlers stay, because npx passes on a Ctrl+C that this process has had already.
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"]))
      process.on(signal, () => finish({ why: "Stopped", code: 128 + constants.signals[signal] }));
    for (const worker of workers) {
      worker.on("error", (error) => finish({ why: `A thread failed (${error.message})`, code: 1 }));
      worker.on("message", (/** @type {{ index: number, links: string[] }} */ { index, links }) => {
        if (next < games) worker.postMessage(next++);
        lab.add(workerData.seed, index, links);
        if (++progress.done === games) finish(undefined);
      });
      worker.postMessage(next++);
    }
  });
  await Promise.all(workers.map((worker) => worker.terminate()));
  progress.end();
  if (interruption) {
    console.error(`${interruption.why} after ${progress.done} of ${games} games.`);
    process.exitCode = interruption.code;
  }
}
