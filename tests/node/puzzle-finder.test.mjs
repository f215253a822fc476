// `gochess puzzles`, and the puzzles that it found for the page.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { faultOf, GOALS } from "../../bin/puzzles/goals.mjs";
import { idOf } from "../../bin/puzzles/puzzle.mjs";
import init, { Game } from "../../dist/engine.js";

await init();

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const command = (...args) =>
  spawnSync(process.execPath, [path("../../bin/gochess.mjs"), "puzzles", ...args], {
    encoding: "utf8",
  });
const parse = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const shipped = parse(readFileSync(path("../../www/puzzles/puzzles.jsonl"), "utf8"));
const withTheme = (theme) => shipped.filter(({ themes }) => themes.includes(theme));

/** Whether the proof accepts a puzzle made by hand. */
function isProved(rules, position, goal, solution, more = {}) {
  const id = idOf(new Game(rules, position));
  const puzzle = { id, rules, position, goal, solution: solution.split(" "), pieces: [], ...more };
  return faultOf(puzzle) === null;
}

test("the set has puzzles of every phase and theme", () => {
  assert.ok(new Set(shipped.map(({ id }) => id)).size === shipped.length, "an id comes twice");
  assert.ok(shipped.length >= 1000);
  assert.ok(withTheme("drops").length >= 200);
  assert.ok(withTheme("building").length >= 50);
  assert.ok(withTheme("chess").length + withTheme("shogi").length >= 500);
  for (const theme of ["capture", "save", "cut", "largest-point", "army", "deny", "mate", "fork"])
    assert.ok(withTheme(theme).length >= 10, theme);
});

test("every puzzle has the id of its rules and position, and can be played", () => {
  for (const { id, rules, position, solution, also = [] } of shipped) {
    const game = new Game(rules, position);
    assert.equal(idOf(game), id, `the preset ${rules} has changed since the puzzles were found`);
    for (const action of solution.slice(0, -1)) game.play(action);
    for (const action of [solution.at(-1), ...also]) assert.equal(game.whyIllegal(action), null);
    game.free();
  }
});

// Ids are hashes, so those that follow any fixed text are a fair sample.
const SEED = "8";

for (const goal of GOALS.keys())
  test(`a sample of the goal ${goal} is proved again`, () => {
    const sample = shipped.filter((puzzle) => puzzle.goal === goal && puzzle.id > SEED).slice(0, 2);
    assert.deepEqual(sample.map(faultOf), [null, null]);
  });

test("a mate is proved only with every way to give it, and against every defence", () => {
  const twoRooks = "k4/5/1K3/5/3RR w chess";
  assert.ok(isProved("size=5", twoRooks, "mate", "d1-d5", { also: ["e1-e5"] }));
  assert.ok(!isProved("size=5", twoRooks, "mate", "d1-d5"));
  const backRank = (rank) => `${rank}/5ppp/8/8/8/8/4R3/1K2R3 w chess`;
  assert.ok(isProved("size=8", backRank("r5k1"), "mate", "e2-e8 a8-e8 e1-e8"));
  // The second rook guards e8 too.
  assert.ok(!isProved("size=8", backRank("r1r3k1"), "mate", "e2-e8 c8-e8 e1-e8"));
});

test("a capture is proved only by the atari from the right side", () => {
  const position = "9/9/9/9/3W5/3fW4/9/9/9 w drop";
  const marks = ["d4"];
  assert.ok(isProved("draft", position, "capture", "@c4 @a5 @d3", { marks }));
  assert.ok(!isProved("draft", position, "capture", "@d3 @a5 @c4", { marks }));
});

test("a puzzle with another answer than its own is not proved", () => {
  for (const goal of ["save", "point", "material"]) {
    const puzzle = shipped.find((other) => other.goal === goal && !other.also);
    const game = new Game(puzzle.rules, puzzle.position);
    const wrong = game.legalActions().find((action) => action !== puzzle.solution[0]);
    assert.match(faultOf({ ...puzzle, solution: [wrong] }), /solution fails/, goal);
  }
  for (const goal of ["army", "deny"]) {
    const puzzle = shipped.find((other) => other.goal === goal);
    assert.match(faultOf({ ...puzzle, pieces: ["K"] }), /solution fails/, goal);
  }
});

test("a seed finds the same puzzles every time, which --prove accepts until they are spoiled", (t) => {
  const find = (seed) => command("--goals", "mate", "--count", "1", "--seed", seed).stdout;
  const found = find("1");
  assert.equal(find("1"), found);
  assert.notEqual(find("2"), found);

  const folder = mkdtempSync(join(tmpdir(), "gochess-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "puzzles.jsonl");
  const [puzzle] = parse(found);
  const spoiled = [{ ...puzzle, id: "0" }, { ...puzzle, solution: ["@a1"] }, null];
  writeFileSync(file, `${found}${spoiled.map((one) => JSON.stringify(one)).join("\n")}\n{\n`);
  const { stdout, status } = command("--prove", file);
  assert.deepEqual(stdout.match(/^Line \d|^Proved.*/gm), [
    "Line 2",
    "Line 3",
    "Line 4",
    "Line 5",
    "Proved 1 of 5.",
  ]);
  assert.equal(status, 1);
});

test("an unknown goal or piece is refused", () => {
  const { stderr, status } = command("--goals", "mate,fame");
  assert.match(stderr, /no goal “fame”/);
  assert.equal(status, 1);
  assert.match(command("--pieces", "N,XX").stderr, /no piece with the code “XX”/);
});
