// The lessons and puzzles, compiled from TypeScript to run on the built engine.

import { fileURLToPath } from "node:url";
import { build } from "vite";
import init from "../../dist/engine.js";

await init();

const engine = new URL("../../dist/engine.js", import.meta.url).href;

async function load(file) {
  const entry = fileURLToPath(new URL(`../../www/learn/${file}`, import.meta.url));
  const resolveId = (id) =>
    id.endsWith("engine/index.ts") ? { id: engine, external: true } : null;
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [{ name: "built-engine", enforce: "pre", resolveId }],
    build: { write: false, minify: false, lib: { entry, formats: ["es"] } },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

export const { EXAMPLE_GAME, LESSONS, PUZZLES } = await load("course.ts");
export const { answerTo, gameOn, judge } = await load("exercise.ts");

/** Plays Black's part of a step, and returns it. */
export function reply(step, game) {
  const replies = [];
  while (game.turn === "black" && step.reply?.(game))
    replies.push(game.play(step.reply(game)).action);
  return replies;
}
