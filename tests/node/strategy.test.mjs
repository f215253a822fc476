// The engine agrees with what the lessons on strategy accept and refuse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOn, judge, PARTS } from "./course.mjs";

const { exercises } = PARTS.find(({ id }) => id === "strategy");
const STEPS = exercises.flatMap(({ steps }) => steps).filter(({ board }) => board);
const stepOf = (id) => STEPS.find((step) => step.id === id);
const stepsIn = (phase) => STEPS.filter(({ board }) => board.phase === phase);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The values of the games after the actions that a step accepts, and after those that it refuses. */
function weigh(step, actionsOf, value) {
  const game = gameOn(step.board);
  const values = { accepted: [], refused: [] };
  for (const action of actionsOf(game)) {
    const list = judge(step, game, action) ? values.refused : values.accepted;
    game.play(action);
    list.push(value(game));
    game.undo();
  }
  assert.ok(values.accepted.length > 0 && values.refused.length > 0, step.id);
  return values;
}

const everyDrop = (game) => game.legalActions().filter((action) => action !== "pass");

/** White's lead in stones when the drops end, as the engine expects or as it is. */
function lead(game) {
  const { units } = game.state();
  const count = (side) => units.filter(({ color }) => color === side).length;
  const { white = count("white"), black = count("black") } =
    game.forecast({ nodes: 500 })?.atoms ?? {};
  return white - black;
}

const bestPlan = (game, options) => game.plans({ nodes: 3000, seed: 1, lines: 1, ...options })[0];

for (const step of stepsIn("drop").filter(({ id }) => id !== "more-wazirs")) {
  test(`${step.id} accepts the best drop, and refuses none that is clearly as good`, () => {
    const { accepted, refused } = weigh(step, everyDrop, lead);
    const found = `${accepted} against ${Math.max(...refused)}`;
    assert.ok(Math.max(...accepted) - Math.max(...refused) >= 0.75, found);
    assert.ok(Math.min(...accepted) - Math.max(...refused) >= -0.5, found);
  });
}

test("more-wazirs accepts the most wazirs, which cost no stone and buy a better army", () => {
  const step = stepOf("more-wazirs");
  const leads = weigh(step, everyDrop, lead);
  assert.deepEqual(new Set([...leads.accepted, ...leads.refused]), new Set([0]));
  const wazirs = weigh(step, everyDrop, (game) => game.state().white.wazirs);
  assert.deepEqual(new Set(wazirs.accepted), new Set([15]));
  assert.ok(Math.max(...wazirs.refused) < 15);
  const scores = weigh(step, everyDrop, (game) => bestPlan(game).score);
  assert.ok(mean(scores.accepted) > mean(scores.refused) + 40, JSON.stringify(scores));
});

test("in count the capture loses, and in safety-first the largest count is wrong", () => {
  const capture = gameOn(stepOf("count").board);
  assert.equal(capture.play("@a4").captured.length, 1);
  assert.ok(lead(capture) < 0);

  const count = (game) => {
    const { units, territory } = game.state();
    return [...units, ...territory].reduce(
      (sum, { color }) => sum + (color === "white" ? 1 : -1),
      0,
    );
  };
  const { accepted, refused } = weigh(stepOf("safety-first"), everyDrop, count);
  assert.ok(Math.max(...refused) > Math.max(...accepted));
});

const everyBuild = (game) => [
  ...game.outlook("white", []).pieces.flatMap(({ ways }) => ways.map(({ action }) => action)),
  "pass",
];

for (const step of stepsIn("combine").filter(({ id }) => !/any-king|shelter/.test(id))) {
  test(`${step.id} asks for a piece without which the engine's best army is worse`, () => {
    const game = gameOn(step.board);
    const { accepted } = weigh(step, everyBuild, (next) => next.history()[0].placed[0]?.code);
    const builds = game.buildable().filter((code) => !accepted.includes(code));
    const [free, barred] = [bestPlan(game), bestPlan(game, { builds })];
    assert.ok(free.army.includes(accepted[0]), free.army.join());
    assert.ok(free.score > barred.score + 40, `${free.score} against ${barred.score}`);
  });
}

test("any-king accepts every king, and the engine finds them within a pawn of each other", () => {
  const scoreAfter = (game) => bestPlan(game).score;
  const { accepted, refused } = weigh(stepOf("any-king"), everyBuild, scoreAfter);
  assert.equal(refused.length, 1, "only the pass");
  assert.ok(accepted.length > 2);
  assert.ok(Math.max(...accepted) - Math.min(...accepted) < 80, accepted.join());
});

test("in shelter nothing is left to build, and the pawns line up around the king's file", () => {
  const game = gameOn(stepOf("shelter").board);
  assert.deepEqual(game.buildable(), []);
  const { pawns } = game.play("pass").lineUp;
  const squares = pawns.filter(({ color }) => color === "white").map(({ square }) => square);
  assert.deepEqual(squares.toSorted(), ["a2", "b2", "c2"]);
});

test("the texts count the stones that are left", () => {
  const left = (id) =>
    gameOn(stepOf(id).board)
      .state()
      .units.filter(({ code, color }) => color === "white" && /^[WF]$/.test(code)).length;
  assert.deepEqual([left("spare-stones"), left("rook-or-pawns")], [12, 8]);
});

for (const step of stepsIn("chess")) {
  test(`${step.id} accepts only moves within a pawn of the engine's best`, () => {
    const game = gameOn(step.board);
    const scoreOf = (options) => game.search({ nodes: 20_000, seed: 1, ...options }).score;
    const accepted = game.legalActions().filter((action) => !judge(step, game, action));
    assert.ok(accepted.length > 0);
    for (const action of accepted)
      assert.ok(scoreOf({ actions: [action] }) > scoreOf() - 100, action);
  });
}
