// The lab with a start position, and with an outside player.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import init, { Game, Playtest } from "../../dist/engine.js";

await init();

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const BIN = path("../../bin/gochess.mjs");
const SMALL = "size=7,stones=20,quiet-turns=15";
const ROOKS = "r2k2r/ppp4/7/7/7/4PPP/R2K2R w chess";

const playtest = (...flags) =>
  new Promise((resolve) => {
    const args = [BIN, "playtest", "--nodes", "64", "--threads", "1", ...flags];
    execFile(process.execPath, args, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

test("games from a position begin there, differ, and merge only with their like", () => {
  const options = { rules: SMALL, nodes: 300 };
  const lab = new Playtest({ ...options, position: ROOKS });
  for (let index = 0; index < 6; index++) lab.add(1, index, lab.play(1, index));
  const report = lab.report();
  const [{ position, games }] = report.trials;
  assert.equal(position, ROOKS);
  for (const { link, white } of games) {
    assert.equal(Game.fromLink(link).at([]).position(), ROOKS);
    assert.deepEqual(white.army, { P: 3, R: 2 });
  }
  assert.ok(new Set(games.map(({ link }) => link)).size > 3);
  assert.deepEqual(Playtest.fromReport(JSON.stringify(report)).report(), report);
  const [headings, row] = lab.csv().split("\r\n");
  const last = "opening_captures,white_atoms,white_pawns,black_atoms,black_pawns";
  assert.ok(headings.endsWith(`,position,challenger_engine,${last}`), headings);
  assert.match(row, /,"r2k2r[^"]*",""(,\d*){5}$/);

  const plain = new Playtest(options);
  assert.throws(() => plain.merge(report), { code: "different-trials", message: /start/ });
  assert.throws(() => lab.add(2, 0, plain.play(2, 0)), { code: "foreign-game" });
  assert.doesNotMatch(JSON.stringify(plain.report()) + plain.csv(), /position|engine/i);
  const bareKings = { rules: SMALL, position: "k6/7/7/7/7/7/K6 w chess" };
  assert.throws(() => new Playtest(bareKings), { code: "finished-start" });
});

test("any function can be the challenger, on its own turns only", () => {
  const options = { rules: SMALL, nodes: 300, challengerEngine: "Chance" };
  const lab = new Playtest(options);
  for (const [index, side] of ["white", "black"].entries()) {
    const [game, turns] = [new Game(SMALL), new Set()];
    while (lab.playOn(1, index, game)) turns.add(game.play(game.randomAction(1)).color);
    assert.deepEqual([...turns], [side]);
    lab.add(1, index, [game.link()]);
  }
  const report = lab.report();
  assert.deepEqual(Playtest.fromReport(JSON.stringify(report)).report(), report);
  const other = new Playtest({ ...options, challengerEngine: "Other" });
  assert.throws(() => other.merge(report), { code: "different-trials", message: /challenger/ });
  assert.throws(() => lab.play(1, 2), { code: "outside-challenger" });
  assert.throws(() => lab.playOn(1, 2, new Game()), { code: "foreign-game" });
  assert.throws(() => new Playtest({ ...options, challengerLevel: 3 }), { code: "bad-argument" });
});

test("a name cannot run as a formula in a spreadsheet", () => {
  for (const name of ["=1+1", "+A1", "-A1", "@SUM(A1)"]) {
    const lab = new Playtest({ rules: SMALL, nodes: 100, challengerEngine: name });
    const game = new Game(SMALL);
    while (lab.playOn(1, 0, game)) game.play(game.randomAction(1));
    lab.add(1, 0, [game.link()]);
    assert.equal(lab.csv().split(",").at(-6), `"'${name}"`);
  }
});

test("the command plays a UCI engine, under each set of rules", async () => {
  const { status, stdout } = await playtest(
    ...["--rules", "chess,quiet-turns=2", "--vs", "chess,quiet-turns=2,pawn-steps=1"],
    ...["--engine", `"${process.execPath}" "${BIN}" uci`, "--engine-option", "Level=1"],
    ...["--games", "2", "--json"],
  );
  assert.equal(status, 0);
  const { trials } = JSON.parse(stdout);
  assert.equal(trials.length, 2);
  for (const { position, challengerEngine, games } of trials) {
    assert.match(position, /^rnbqkbnr/);
    assert.match(challengerEngine, /^goChess \S+ \(go nodes 64, Level=1\)$/);
    assert.deepEqual(
      games.map(({ challenger }) => challenger),
      ["white", "black"],
    );
  }
});

test("an engine's fault is named, and costs no finished game", async () => {
  const check = async ([fault, message]) => {
    const { status, stdout, stderr } = await playtest(
      ...["--rules", SMALL, "--json", "--engine-timeout", fault === "hang" ? "2" : "60"],
      ...["--engine", `"${process.execPath}" "${path("faulty-engine.mjs")}" ${fault}`],
    );
    assert.match(stderr, message);
    assert.match(stderr, /Stopped after 1 of 100 games/);
    assert.deepEqual([status, JSON.parse(stdout).trials[0].games.length], [1, 1]);
  };
  const faults = [
    ["crash", /“Faulty” ended \(code 3\)\. It said: Out of ideas/],
    ["hang", /“Faulty” gave no “bestmove” within 2 s/],
    ["cheat", /“Faulty” played “a1a1”\. .+\nThe game: v1/],
    ["draw", /“Faulty” played “draw”/],
  ];
  await Promise.all(faults.map(check));
});

test("an engine that cannot be used is refused before any game", async () => {
  for (const [flags, message] of [
    [["--engine", "./no-such-engine"], /^The engine “.\/no-such-engine” ended/],
    [["--engine-go", "depth 1"], /^--engine-go needs --engine/],
  ]) {
    const { status, stdout, stderr } = await playtest(...flags);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});
