#!/usr/bin/env node
// `gochess` serves the game. `gochess playtest` and `gochess merge` are the playtest lab.

import { fail } from "./command.mjs";

const [name, ...rest] = process.argv.slice(2);
try {
  if (name === "playtest") await (await import("./playtest.mjs")).playtest(rest);
  else if (name === "merge") await (await import("./merge.mjs")).merge(rest);
  else (await import("./serve.mjs")).serve(process.argv.slice(2));
} catch (error) {
  // The engine's refusals have a code, and a message for the user. Anything else is a fault.
  if (!(error instanceof Error && "code" in error)) throw error;
  fail(error.message);
}
