import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import {
  answerTo,
  EXAMPLE_GAME,
  gameOn,
  judge,
  LESSONS,
  PUZZLES,
  reply,
  SHOGI_LESSONS,
} from "./course.mjs";

function after(game, action, look) {
  const played = game.play(action);
  const result = look(played);
  game.undo();
  return result;
}

/** Every legal action, with the fusions of every subset of the mover's units. */
function everyAction(game) {
  const { units, turn, canCombine } = game.state();
  const own = units.filter(({ color, code }) => canCombine && color === turn && code !== "K");
  const subsets = own.reduce(
    (sets, { square }) => sets.flatMap((set) => [set, [...set, square]]),
    [[]],
  );
  const offers = subsets.filter((set) => set.length > 1).flatMap((set) => game.combinations(set));
  return [...game.legalActions(), ...offers.flatMap(({ actions }) => actions)];
}

const accepted = (step, game) => everyAction(game).filter((action) => !judge(step, game, action));

/** The actions that mate within so many of the mover's own, against every defence. */
function forcing(game, moves) {
  const loses = (defence) => after(game, defence, () => forcing(game, moves - 1).length > 0);
  const wins = ({ outcome }) =>
    outcome ? outcome.reason === "checkmate" : moves > 1 && everyAction(game).every(loses);
  return everyAction(game).filter((action) => after(game, action, wins));
}

/** Takes every right answer of every step, so that no learner can reach a dead end. */
function walk(steps, index, previous) {
  const step = steps[index];
  if (!step || (previous && step.board)) return;
  const game = previous ?? gameOn(step.board);
  const where = `“${step.task}” in ${game.position()}`;
  assert.deepEqual([game.turn, game.outcome], ["white", null], where);

  for (const action of [...everyAction(game), "resign", "draw"]) {
    const fault = judge(step, game, action);
    if (fault) assert.match(fault.text, /^[A-Z](?!.*undefined).+[.?!]$/, `${action}: ${where}`);
    else assert.ok(action !== "resign" && action !== "draw", where);
    if (fault?.refutation)
      assert.equal(
        after(game, action, () => game.whyIllegal(fault.refutation)),
        null,
      );
  }
  if (step.forbidden) {
    for (const action of step.forbidden)
      assert.match(game.whyIllegal(action)?.code, /^(truce|two-pawns|pawn-drop-mate)$/);
    walk(steps, index + 1, game);
    return;
  }
  const answers = accepted(step, game);
  assert.ok(answers.includes(answerTo(step, game)), `no answer to ${where}`);
  if (step.board && step.answer) assert.ok(answers.includes(step.answer), where);
  for (const action of answers) {
    const next = game.clone();
    next.play(action);
    reply(step, next);
    walk(steps, index + 1, next);
    next.free();
  }
}

for (const { id, steps } of [...LESSONS, ...PUZZLES, ...SHOGI_LESSONS]) {
  test(`${id} can be finished after any right answer, and explains every wrong one`, () => {
    assert.ok(steps[0].board);
    for (const index of steps.keys()) if (steps[index].board) walk(steps, index);
  });
}

test("progress has one key for each exercise, and these never change", () => {
  const ids = [...LESSONS, ...PUZZLES, ...SHOGI_LESSONS].map(({ id }) => id);
  assert.equal(
    ids.toSorted().join(" "),
    "alchemy archbishop army capture fork general hands hero king largest legs lightning marks mate minister pairs pawn-rules priestess promotion shaman territory trident truce twisted",
  );
});

test("the lessons accept what they ask for, and nothing else", () => {
  for (const [id, index, expected] of [
    ["marks", 2, "@c3 @c5 @f3 @f5"],
    ["capture", 0, "@d3"],
    ["capture", 1, "@d6"],
    ["capture", 2, "@d3"],
    ["pairs", 2, "@d2 @d4"],
    ["king", 0, "d1+d2=K@d1 d1+d2=K@d2"],
    ["king", 1, "b2-c2 d1-c2"],
    ["army", 0, "b2+b3=N@b2 b2+b3=N@b3"],
    ["army", 3, "b2+b3=C@b2 b2+b3=C@b3"],
    ["legs", 0, "d2-d4"],
    ["legs", 1, "d2-d5"],
    ["legs", 2, "c3-b5"],
    ["legs", 3, "g1-e1"],
    ["mate", 2, "d4-e6 d4-f5"],
  ]) {
    const step = LESSONS.find((lesson) => lesson.id === id).steps[index];
    assert.equal(accepted(step, gameOn(step.board)).join(" "), expected, `${id}: ${step.task}`);
  }
});

const puzzles = (...summaries) => PUZZLES.filter(({ summary }) => summaries.includes(summary));
const [matesInOne, matesInTwo, largest, forks] = [
  puzzles("Mate in one", "The piece that mates"),
  puzzles("Mate in two"),
  puzzles("The largest piece"),
  puzzles("The piece that forks"),
];

test("each of the twelve puzzles has a proof below", () => {
  assert.deepEqual(
    [PUZZLES.length, [matesInOne, matesInTwo, largest, forks].flat().length],
    [12, 12],
  );
});

for (const {
  id,
  steps: [step],
} of matesInOne) {
  test(`${id} has exactly one mate, and accepts only that`, () => {
    const game = gameOn(step.board);
    assert.deepEqual(forcing(game, 1), [step.answer]);
    assert.deepEqual(accepted(step, game), [step.answer]);
  });
}

for (const {
  id,
  steps: [key, finish],
} of matesInTwo) {
  test(`${id} has one key, no shorter mate, and a true refutation of every other try`, () => {
    const game = gameOn(key.board);
    assert.deepEqual(forcing(game, 1), []);
    assert.deepEqual(forcing(game, 2), [key.answer]);
    assert.deepEqual(accepted(key, game), [key.answer]);
    for (const action of everyAction(game).filter((other) => other !== key.answer)) {
      const { refutation } = judge(key, game, action);
      after(game, action, ({ outcome }) => {
        if (!outcome)
          assert.deepEqual(
            after(game, refutation, () => forcing(game, 1)),
            [],
            action,
          );
      });
    }
    game.play(key.answer);
    for (const defence of everyAction(game))
      after(game, defence, () => assert.deepEqual(accepted(finish, game), forcing(game, 1)));
  });
}

/** The fusions that score best, which must all make one kind of piece. */
function bestFusions(game, score) {
  const scores = everyAction(game).map((action) => [
    action,
    after(game, action, ({ kind, placed }) => (kind === "combine" ? score(placed[0]) : 0)),
  ]);
  const best = Math.max(...scores.map(([, value]) => value));
  const actions = scores.filter(([, value]) => value === best).map(([action]) => action);
  assert.equal(new Set(actions.map((action) => /=(\w+)/.exec(action)[1])).size, 1);
  return { best, actions };
}

for (const {
  id,
  steps: [step],
} of largest) {
  test(`${id} accepts exactly the fusions that use the most stones`, () => {
    const game = gameOn(step.board);
    const { actions } = bestFusions(game, ({ wazirs, ferzes }) => wazirs + ferzes);
    assert.deepEqual(accepted(step, game), actions);
  });
}

for (const {
  id,
  steps: [step],
} of forks) {
  test(`${id} accepts exactly the fusions that attack every black piece but the king`, () => {
    const game = gameOn(step.board);
    const targets = game
      .state()
      .units.filter(({ color, code }) => color === "black" && code !== "K");
    const { best, actions } = bestFusions(game, ({ square }) => game.reach(square).attacks.length);
    assert.equal(best, targets.length);
    assert.deepEqual(accepted(step, game), actions);
  });
}

/** The example game as it stands at the comment with these words. */
function exampleAt(words) {
  const game = Game.fromRecord(EXAMPLE_GAME);
  const index = game.comments.findIndex((comment) => comment.includes(words));
  assert.ok(index >= 0, words);
  game.branch(index);
  return game;
}

test("the example is a sprint through all three phases, to mate", () => {
  const game = Game.fromRecord(EXAMPLE_GAME);
  assert.equal(game.rules, new Game("sprint").rules);
  assert.deepEqual(
    [...new Set(game.history().map(({ phase }) => phase))],
    ["drop", "combine", "chess"],
  );
  assert.deepEqual(game.outcome, { winner: "white", reason: "checkmate" });
});

test("the example's comments are true of their positions", () => {
  const last = (game) => game.history().at(-1);
  const squares = (units) => units.map(({ square }) => square).toSorted();
  const stones = (game) =>
    ["white", "black"]
      .map((color) => game.state()[color])
      .map(({ wazirs, ferzes }) => wazirs + ferzes);
  const army = (game, side) =>
    game
      .state()
      .units.filter(({ color }) => color === side)
      .map(({ code }) => code);
  for (const [words, look, expected] of [
    ["on its own", (game) => last(game).placed[0].code, "F"],
    ["Beside a friend", (game) => last(game).placed[0].code, "W"],
    ["never fill it", (game) => game.dangers("white").atari, ["c4"]],
    ["never fill it", (game) => game.undo() && game.whyIllegal("@c3").code, "enemy-home"],
    ["Atari:", (game) => game.dangers("black").atari, ["c5", "d4", "d5", "e4"]],
    ["cannot run", (game) => game.undo() && game.whyIllegal("@e3").code, "enemy-home"],
    ["Captured.", (game) => squares(last(game).captured), ["c5", "d4", "d5", "e4"]],
    ["Two more", (game) => last(game).captured.length, 2],
    ["All 48", (game) => [game.phase, game.turn, ...stones(game)], ["combine", "white", 46, 32]],
    ["already eyes", (game) => game.reach("i4").attacks.includes("h3"), true],
    ["loose stones leave", (game) => squares(last(game).cleared), ["d7", "e4", "h2"]],
    [
      "cannot match",
      (game) =>
        army(game, "white")
          .filter((code) => !army(game, "black").includes(code))
          .toSorted(),
      ["AB", "Q", "R"],
    ],
    ["takes the Chancellor", (game) => last(game).captured[0].code, "C"],
    ["first check", (game) => game.history().filter(({ check }) => check).length, 1],
    ["by way of e7", (game) => last(game).moved.via, "e7"],
  ])
    assert.deepEqual(look(exampleAt(words)), expected, words);
});

test("no lesson tells a finger to click", () => {
  const words = JSON.stringify([LESSONS, PUZZLES]);
  assert.match(words, /Select/);
  assert.doesNotMatch(words, /click/i);
});
