// `gochess playtest`: hands out games to threads, and prints the report.

import { availableParallelism, constants } from "node:os";
import { Worker } from "node:worker_threads";
import init, { Playtest } from "../dist/engine.js";
import { fail, readFlags, TEXT, wholeNumber } from "./command.mjs";
import { openGame, readRules } from "./orthodox.mjs";
import {
  ENGINE_FLAGS,
  ENGINE_USAGE,
  engineLabel,
  illegalAction,
  readEngine,
} from "./outside-engine.mjs";
import { Progress } from "./progress.mjs";
import { OUTPUT_FLAGS, OUTPUT_USAGE, printer } from "./report.mjs";
import { Client } from "./uci/client.mjs";

const MAX = { games: 100_000, threads: 256, number: 2 ** 32 - 1 };

const USAGE = `Usage: gochess playtest [--rules R] [--vs R2] [--games N] [--seed S] [options]

The computer plays itself, and reports what it finds. Ctrl+C reports the games so far.
  --rules R               a preset, options or both, such as "quick,grace=2"; standard if left out
  --vs R2                 a second set of rules, to stand beside the first
  --sweep S               instead, a trial for each value of an option: "grace=1,2,3"
  --sweep phases          what each phase is worth: a challenger plays just that one at level 1
  --sweep kinds           the best one-kind army: a challenger for each kind builds only that
  --position P            where every game begins; --rules chess has the orthodox start
  --games N               games in each trial; 100 if left out
  --seed S                names the series of games; 1 if left out
  --nodes N               positions looked at for each action; 2000 if left out
  --level L               1 to 8; 8 if left out
  --challenger-level L    the level of one player, who takes White and Black by turns
  --challenger-phase P    the only phase in which it has that level: drop, combine or chess
  --challenger-builds B   what that player may build: FN+Q, not-FN+Q, none or any
${ENGINE_USAGE}
  --threads N             all cores if left out; it never changes the report
${OUTPUT_USAGE}`;

const FLAGS = {
  rules: TEXT,
  vs: TEXT,
  sweep: TEXT,
  position: TEXT,
  games: TEXT,
  seed: TEXT,
  nodes: TEXT,
  level: TEXT,
  "challenger-level": TEXT,
  "challenger-phase": TEXT,
  "challenger-builds": TEXT,
  threads: TEXT,
  ...ENGINE_FLAGS,
  ...OUTPUT_FLAGS,
};

/** @param {string[]} args */
export async function playtest(args) {
  const { values } = readFlags(USAGE, { args, options: FLAGS });
  const print = printer(values);
  const games = wholeNumber("--games", values.games, 1, MAX.games) ?? 100;
  const seed = wholeNumber("--seed", values.seed, 0, MAX.number) ?? 1;
  const threads = wholeNumber("--threads", values.threads, 1, MAX.threads);
  await init();
  const options = {
    ...readStart(values),
    nodes: wholeNumber("--nodes", values.nodes, 1, MAX.number),
    level: wholeNumber("--level", values.level, 1, 8),
    challengerLevel: wholeNumber("--challenger-level", values["challenger-level"], 1, 8),
    sweep: values.sweep,
    challengerPhase: /** @type {import("../dist/engine.js").Phase} */ (values["challenger-phase"]),
    challengerBuilds: values["challenger-builds"],
  };
  // This also refuses bad options before any engine is started.
  const engine = readEngine(values, new Playtest(options).report().trials[0]?.nodes);
  const count = Math.min(threads ?? availableParallelism(), games);
  const clients = engine ? Array.from({ length: count }, () => new Client(engine)) : [];
  const stopped = signalled();
  try {
    await Promise.race([Promise.all(clients.map((client) => client.greet())), stopped]);
    const challengerEngine = engine && clients[0] && engineLabel(clients[0].name, engine);
    const workerData = { options: { ...options, challengerEngine }, seed };
    const lab = new Playtest(workerData.options);
    await play(lab, { workerData, games, threads: count, clients, stopped });
    print(lab);
  } finally {
    for (const client of clients) client.close();
  }
}

/**
 * A position without rules gets those that fit it.
 * @param {{ rules?: string, vs?: string, position?: string }} flags
 */
function readStart({ rules, vs, position }) {
  if (position?.includes("/") === false)
    fail(`--position must be a position or a FEN, not “${position}”.`);
  if (position !== undefined) rules ??= openGame(position).rules;
  const first = readRules(rules ?? "");
  const second = vs === undefined ? undefined : readRules(vs);
  position ??= first.position ?? second?.position;
  return { rules: first.rules, vs: second?.rules, position };
}

/** @typedef {{ why: string, code: number, detail?: string }} Interruption */

/** @returns {Promise<Interruption>} */
function signalled() {
  return new Promise((finish) => {
    // The handlers stay, because npx passes on a Ctrl+C that this process has had already.
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"]))
      process.on(signal, () => finish({ why: "Stopped", code: 128 + constants.signals[signal] }));
  });
}

/**
 * Ends when all games are in, or at a signal or a failure, which set the exit code.
 * @param {Playtest} lab
 * @param {object} run
 * @param {{ options: import("../dist/engine.js").PlaytestOptions, seed: number }} run.workerData
 * @param {number} run.games
 * @param {number} run.threads
 * @param {Client[]} run.clients an outside engine for each thread, or none
 * @param {Promise<Interruption>} run.stopped
 */
async function play(lab, { workerData, games, threads, clients, stopped }) {
  const script = new URL("./worker.mjs", import.meta.url);
  const workers = Array.from({ length: threads }, () => new Worker(script, { workerData }));
  const progress = new Progress(games);
  let next = 0;

  /** @type {Interruption | undefined} */
  const interruption = await new Promise((finish) => {
    stopped.then(finish);
    for (const [thread, worker] of workers.entries()) {
      const client = clients[thread];
      const blame = (/** @type {Error} */ { message }) =>
        finish({ why: "Stopped", code: 1, detail: message });
      worker.on("error", (error) => finish({ why: `A thread failed (${error.message})`, code: 1 }));
      worker.on("message", (/** @type {import("./worker.mjs").Message} */ message) => {
        if ("links" in message) {
          if (next < games) worker.postMessage(next++);
          lab.add(workerData.seed, message.index, message.links);
          if (++progress.done === games) finish(undefined);
        } else if ("question" in message) {
          client?.choose(message.question).then((action) => worker.postMessage(action), blame);
        } else if (client) blame(illegalAction(client, message));
      });
      worker.postMessage(next++);
    }
  });
  await Promise.all(workers.map((worker) => worker.terminate()));
  progress.end();
  if (interruption) {
    if (interruption.detail) console.error(interruption.detail);
    console.error(`${interruption.why} after ${progress.done} of ${games} games.`);
    process.exitCode = interruption.code;
  }
}
