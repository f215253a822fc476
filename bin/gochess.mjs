#!/usr/bin/env node
// `gochess` serves the game. Each other command has a file of its name.

import { fail, isRefusal } from "./command.mjs";

const [name, ...rest] = process.argv.slice(2);
try {
  if (name === "playtest") await (await import("./playtest.mjs")).playtest(rest);
  else if (name === "merge") await (await import("./merge.mjs")).merge(rest);
  else if (name === "analyse") await (await import("./analyse.mjs")).analyse(rest);
  else if (name === "render") await (await import("./render.mjs")).render(rest);
  else if (name === "puzzles") await (await import("./puzzles.mjs")).puzzles(rest);
  else if (name === "uci") await (await import("./uci.mjs")).uci(rest);
  else (await import("./serve.mjs")).serve(process.argv.slice(2));
} catch (error) {
  if (!isRefusal(error)) throw error;
  fail(error.message);
}
