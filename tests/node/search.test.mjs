import assert from "node:assert/strict";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import init, { Engine, Game, presets } from "../../dist/engine.js";

await init();

const LADDER = ["size=8", "7k/8/8/8/8/8/R7/1R2K3 w chess"];

test("advice has the documented shape", () => {
  const { action, score, mate, chances, depth, nodes, line, ...rest } = new Game(...LADDER).search({
    nodes: 20_000,
  });
  assert.deepEqual(rest, {});
  assert.deepEqual([mate, chances], [2, 100]);
  assert.deepEqual([line[0], line.length], [action, 3]);
  assert.ok(score > 100_000 && depth >= 3 && nodes > 0 && nodes <= 20_000);
  assert.equal(new Game("quick").search({ nodes: 100 }).mate, null);
});

test("lines gives the best few actions", () => {
  const { action, score, mate, line, lines } = new Game(...LADDER).search({
    nodes: 9000,
    lines: 3,
  });
  assert.deepEqual(lines[0], { action, score, mate, line });
  assert.deepEqual([lines.length, lines[0].mate, lines[1].mate], [3, 2, 2]);
});

test("the parts of a search share out the moves, and the best of them finds the mate", () => {
  const game = new Game(...LADDER);
  const parts = [0, 1, 2].map((index) =>
    game.search({ nodes: 9000, seed: 1, lines: 99, part: { index, count: 3 } }),
  );
  const searched = parts.flatMap(({ lines }) => lines.map(({ action }) => action));
  assert.deepEqual(searched.sort(), game.legalActions().sort());
  assert.equal(parts.sort((first, second) => second.score - first.score)[0].mate, 2);
});

test("the options may be left out, whole or one by one", () => {
  const unset = { level: undefined, ms: null, nodes: undefined, seed: null };
  for (const options of [undefined, null, {}, unset]) {
    assert.equal(new Game(...LADDER).search(options).mate, 2);
  }
});

test("a time limit ends a search that would otherwise go on", () => {
  const game = new Game("size=8", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w chess");
  const advice = game.search({ ms: 0.5, nodes: 4_000_000_000 });
  assert.equal(game.whyIllegal(advice.action), null);
  assert.ok(advice.nodes < 1_000_000);
});

test("it plays a whole game of every preset, and searching changes nothing", () => {
  for (const { name } of presets()) {
    const game = new Game(`${name},size=7,home=2,stones=20,quiet-turns=10`);
    for (let turn = 0; !game.outcome; turn++) {
      const before = game.record();
      const { action } = game.search({ level: 1 + (turn % 8), nodes: 300, seed: turn });
      assert.equal(game.record(), before);
      game.play(action);
    }
    assert.notEqual(game.outcome.reason, "no-king", name);
  }
});

test("a game, its link and its position all get the same advice", () => {
  const game = new Game("quick");
  const options = { nodes: 1000, seed: -7 };
  while (!game.outcome && game.history().length < 60) {
    const advice = game.search(options);
    assert.deepEqual(Game.fromLink(game.link()).search(options), advice);
    // A position's text leaves out what counts towards a repetition.
    if (game.phase !== "chess")
      assert.deepEqual(new Game("quick", game.position()).search(options), advice);
    game.play(advice.action);
  }
});

test("without a seed the games differ", () => {
  const firstDrops = Array.from({ length: 30 }, () => new Game().search({ nodes: 200 }).action);
  assert.ok(new Set(firstDrops).size > 1);
});

test("an engine thinks in steps, and a refused search leaves the last one going", () => {
  const game = new Game("size=8", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w chess");
  const engine = new Engine();
  assert.equal(engine.think(), null);
  engine.start(game, { nodes: 60_000, lines: 2 });
  const first = engine.think();
  assert.throws(() => engine.start(game, { level: 9 }), { code: "bad-level" });
  const last = engine.think();
  assert.deepEqual([first.isFinished, last.isFinished, engine.think()], [false, true, null]);
  assert.ok(first.spent < last.spent && last.advice.lines.length === 2);
  assert.equal(game.whyIllegal(first.advice.action), null);
});

test("a kind's worth depends on the board", () => {
  const [small, large] = [new Game("size=8"), new Game()];
  const knightsToARook = (game) => game.worth("R") / game.worth("N");
  assert.ok(knightsToARook(small) < 2 && knightsToARook(large) > 3);
  assert.throws(() => small.worth("XYZ"), { code: "bad-argument" });
});

test("it takes a style, the pieces to build and a clock", () => {
  const game = new Game("size=9,piece.X=R2,cost.X=4W", "k8/9/9/9/9/9/9/9/K1WWWW3 w combine");
  const built = (options) => game.search({ nodes: 3000, seed: 1, ...options }).action;
  assert.match(built({ builds: ["x"] }), /=X@/);
  assert.match(built({ builds: ["R", "LW"], style: "cavalry" }), /=LW@/);
  assert.throws(() => built({ builds: ["Y"] }), { code: "bad-argument" });
  const hurried = new Game("quick").search({ clock: { left: 0 } });
  assert.ok(hurried.nodes < 20_000 && hurried.chances > 20 && hurried.chances < 80);
});

test("it thinks in a worker", async () => {
  const engine = new URL("../../dist/engine.js", import.meta.url).href;
  const worker = new Worker(
    `import(${JSON.stringify(engine)}).then(async ({ default: init, Game }) => {
      await init();
      require("node:worker_threads").parentPort.postMessage(new Game("quick").search({ ms: 5 }));
    })`,
    { eval: true },
  );
  const advice = await new Promise((resolve, reject) =>
    worker.on("message", resolve).on("error", reject),
  );
  assert.equal(new Game("quick").whyIllegal(advice.action), null);
});

test("bad options and finished games are refused with a code and a cause", () => {
  const game = new Game("quick");
  const bad = {
    level: [0, 9, 1.5, "3", 264, Number.NaN],
    ms: [0, -1, "100", Number.NaN, Number.POSITIVE_INFINITY, 3_600_001],
    nodes: [0, -1, 2.5, 2 ** 32, "9"],
    seed: [0.5, "x", 2 ** 53],
    lines: [0, -1, 1.5, "2"],
    style: ["bold", 1],
    builds: ["R", {}],
    clock: [5, {}, { left: -1 }, { left: "9" }, { left: 9, turns: 0 }, { left: 9, bonus: 1 }],
    part: [
      3,
      {},
      { index: 0 },
      { index: 2, count: 2 },
      { index: -1, count: 2 },
      { index: 0, count: 256 },
    ],
    depth: [3],
  };
  const codes = {
    level: "bad-level",
    ms: "bad-time",
    nodes: "bad-nodes",
    lines: "bad-lines",
    clock: "bad-clock",
    part: "bad-part",
  };
  for (const [key, values] of Object.entries(bad)) {
    for (const value of values) {
      assert.throws(() => game.search({ [key]: value }), {
        code: codes[key] ?? "bad-argument",
        message: new RegExp(`“(options\\.)?${key}”`),
      });
    }
  }
  assert.throws(() => game.search({ builds: "R" }), { message: /expected an array/ });
  for (const options of [3, "fast", true, [8]]) {
    assert.throws(() => game.search(options), { code: "bad-argument" });
  }
  game.play("resign");
  assert.throws(() => game.search(), { code: "game-over" });
});
