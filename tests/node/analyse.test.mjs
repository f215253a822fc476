import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import init, { Game } from "../../dist/engine.js";

await init();

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const analyse = (args, input) =>
  spawnSync(process.execPath, [path("../../bin/gochess.mjs"), "analyse", ...args], {
    input,
    encoding: "utf8",
  });

test("a link gets the library's lines, at every position if asked", () => {
  const game = Game.fromLink("rules=quick&actions=@e8,@e7");
  const flags = ["--all", "--json", "--lines", "2", "--nodes", "900"];
  const { stdout } = analyse([`https://example.org/#${game.link()}`, ...flags]);
  const findings = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    findings.map(({ at, turn, played }) => `${at} ${turn} ${played}`),
    ["0 black @e8", "1 black @e7", "2 white null"],
  );
  assert.deepEqual(findings[2].lines, game.search({ lines: 2, nodes: 900, seed: 1 }).lines);
});

test("a finished record is looked at before its last action", () => {
  const { stdout } = analyse(["-", "--nodes", "900"], "1. f3 e5 2. g4 Qh4# 0-1\r\n");
  assert.match(stdout, /^After 3 actions: .*\nScores are for black.*\n +1\. +wins in 1 +d8-h4\n/m);
  assert.match(stdout, /\n +3\. .*\nPlayed: d8-h4\n\nResult: black wins \(checkmate\)\n$/);
});

test("a FEN keeps its castling rights", () => {
  const { stdout } = analyse(["4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", "--nodes", "900"]);
  assert.match(stdout, /wins in 1 +e1-g1\n/);
});

test("a mistake is named, without a stack trace", () => {
  for (const [args, message] of [
    [["missing.pgn"], /^There is no file “missing.pgn”\.\n$/],
    [["my games/1. e4.pgn"], /^There is no file “my games\/1. e4.pgn”\.\n$/],
    [["games/first"], / Nor is there such a file\.\n$/],
    [[path(".")], /cannot be read: it is a folder\.\n$/],
    [[path("../released/v1/playtest.json")], /does not begin a link[^\n]*\n$/],
    [["@k17 @k16", "--at", "3"], /^--at must be a whole number from 0 to 2, not “3”\.\n$/],
  ]) {
    const { status, stdout, stderr } = analyse(args);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});
