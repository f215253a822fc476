// The manual's JavaScript examples run on the built package, and give the values that they claim.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { mock, test } from "node:test";
import init, * as engine from "gochess";

await init();

const root = new URL("../../", import.meta.url);
const read = (page) => readFileSync(new URL(page, root), "utf8");
const pages = ["README.md", ...readdirSync(new URL("docs", root)).map((name) => `docs/${name}`)];

const EXAMPLE = /^```(?:js|javascript|ts|typescript)\n(.*?)^```/gms;
/** A line such as `game.turn; // => "white"`. */
const CLAIM = /^(.+); \/\/ => (.+)$/gm;

const examples = pages
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) => {
    const text = read(page);
    return [...text.matchAll(EXAMPLE)].map(({ 1: code, index }) => {
      const before = text.slice(0, index);
      const [, heading] = [...before.matchAll(/^#+ (.*)/gm)].at(-1);
      return { place: `${page}:${before.split("\n").length}`, heading, code };
    });
  });

const MODULES = {
  '"gochess"': import.meta.resolve("gochess"),
  '"./pkg/gochess.js"': new URL("build/wasm/gochess.js", root),
};

// Node cannot fetch a file, which wasm-pack's package does to get its wasm.
mock.method(globalThis, "fetch", async (url) => {
  return new Response(readFileSync(url), { headers: { "Content-Type": "application/wasm" } });
});

/** Runs an example as a module, with each claim as an assertion. Returns what it printed. */
async function run(code) {
  const checked = code.replace(CLAIM, "assert.deepEqual($1, $2);");
  assert.doesNotMatch(checked, /\/\/\s*=>/, "a claim must follow an expression, on its line");
  const source = checked.replace(
    /"gochess"|"\.\/pkg\/gochess\.js"/,
    (name) => `"${MODULES[name]}"`,
  );

  // An example that leaves out the import may use the package's names, and a game in progress.
  const isFragment = !code.includes("import ");
  const given = { assert, ...(isFragment && { ...engine, game: new engine.Game("quick") }) };
  Object.assign(globalThis, given);
  const log = mock.method(console, "log", () => {});
  try {
    await import(`data:text/javascript,${encodeURIComponent(source)}`);
    return log.mock.calls.map((call) => call.arguments);
  } finally {
    log.mock.restore();
    for (const name of Object.keys(given)) delete globalThis[name];
  }
}

const bot = examples.find(({ heading }) => heading === "A bot");

for (const { place, heading, code } of examples.filter((example) => example !== bot))
  test(`the example at ${place} (${heading}) does what it says`, () => run(code));

test("the manual's bot has ten lines at most, and finishes a game", async () => {
  assert.ok(bot.code.trimEnd().split("\n").length <= 10);
  const [[outcome, link]] = await run(bot.code);
  const game = engine.Game.fromLink(link);
  assert.notEqual(outcome, null);
  assert.deepEqual([game.phase, game.outcome], ["chess", outcome]);
});
