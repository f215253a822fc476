// `gochess uci`: the computer as an engine for chess programs.

import { createInterface } from "node:readline";
import init from "../dist/engine.js";
import { quitWithReader, readFlags } from "./command.mjs";
import { Server } from "./uci/server.mjs";

const USAGE = `Usage: gochess uci

Speaks the Universal Chess Interface on stdin and stdout. It plays orthodox chess,
or any game of goChess after a line such as "setoption name Rules value quick".`;

/** @param {string[]} args */
export async function uci(args) {
  readFlags(USAGE, { args });
  await init();
  quitWithReader();
  const server = new Server((line) => process.stdout.write(`${line}\n`));
  for await (const line of createInterface({ input: process.stdin })) {
    await server.obey(line);
    if (server.hasQuit) break;
  }
  await server.close();
  process.stdin.destroy();
}
