// One thread of `gochess playtest`. It is sent a game's index, and answers with its links.

import { parentPort, workerData } from "node:worker_threads";
import init, { Playtest } from "../dist/engine.js";

await init();
const lab = new Playtest(workerData.options);
parentPort?.on("message", (/** @type {number} */ index) =>
  parentPort?.postMessage({ index, links: lab.play(workerData.seed, index) }),
);
