import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import {
  answerTo,
  EXERCISES,
  exampleGame,
  FIRST_PART,
  gameOn,
  judge,
  PARTS,
  reply,
  stepWords,
  summaryOf,
  titleOf,
} from "./course.mjs";

const TACTICS = PARTS.find(({ id }) => id === "tactics").exercises;
const STEPS = EXERCISES.flatMap(({ steps }) => steps);

/** No rules let a piece take more stones. */
const LARGEST_COST = 12;

function after(game, action, look) {
  const played = game.play(action);
  const result = look(played);
  game.undo();
  return result;
}

/** Every legal action, with the fusions of every subset of the mover's units that is not too large. */
function everyAction(game) {
  const { units, turn, canCombine } = game.state();
  const own = units.filter(({ color, code }) => canCombine && color === turn && code !== "K");
  const size = (set) => set.reduce((sum, { wazirs, ferzes }) => sum + wazirs + ferzes, 0);
  let subsets = [[]];
  for (const unit of own)
    subsets = subsets
      .flatMap((set) => [set, [...set, unit]])
      .filter((set) => size(set) <= LARGEST_COST);
  const offers = subsets
    .filter((set) => set.length > 1)
    .flatMap((set) => game.combinations(set.map(({ square }) => square)));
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
  const where = `${step.id} in ${game.position()}`;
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
      assert.match(game.whyIllegal(action)?.code, /^(truce|suicide|ko|two-pawns|pawn-drop-mate)$/);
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

for (const { id, steps } of EXERCISES) {
  test(`${id} can be finished after any right answer, and explains every wrong one`, () => {
    assert.ok(steps[0].board);
    for (const index of steps.keys()) if (steps[index].board) walk(steps, index);
  });
}

test("progress has one key for each exercise, and no key gets a new subject", () => {
  const ids = EXERCISES.map(({ id }) => id);
  const released =
    "alchemy archbishop army capture compounds fork general hands hero king largest legs lightning marks mate minister pairs pawn-rules priestess promotion shaman territory trident truce twisted";
  assert.equal(new Set(ids).size, ids.length);
  for (const id of released.split(" ")) assert.ok(ids.includes(id), id);
});

test("the first part is a dozen steps, and every part is played by the rules of its game", () => {
  assert.equal(FIRST_PART.exercises.flatMap(({ steps }) => steps).length, 12);
  for (const { id, exercises, rules } of PARTS.filter(({ id }) => !/tactics|shogi/.test(id))) {
    const boards = exercises.flatMap(({ steps }) => steps.flatMap(({ board }) => board ?? []));
    const games = id === "strategy" ? ["starter", rules] : [rules];
    for (const board of boards) assert.ok(games.includes(board.rules.split(",")[0]), id);
  }
});

test("the lessons accept what they ask for, and nothing else", () => {
  for (const [id, expected] of [
    ["capture-one", "@d4"],
    ["capture-two", "@d6"],
    ["save", "@d4"],
    ["wazir", "@c4 @d3 @d5 @e4"],
    ["build-king", "d1+d2=K@d1 d1+d2=K@d2"],
    ["double-atari", "@d5"],
    ["run-home", "@d3"],
    ["pair-trap", "@d2 @d4"],
    ["gather", "b2-c2 d1-c2"],
    ["jump", "e3-e5"],
    ["step-and-jump", "e3-e6"],
    ["two-jumps", "e3-e7"],
    ["chancellor", "c3-e4"],
    ["lone-mate", "e6-g7"],
    ["over-the-wall", "e7-g9"],
    ["priestess-fork", "f3-e5"],
    ["count", "@f4 @g4 @g5"],
    ["safety-first", "@c4"],
    ["turn", "c3-b5"],
    ["block", "g1-e1"],
  ]) {
    const step = STEPS.find((each) => each.id === id);
    assert.equal(accepted(step, gameOn(step.board)).toSorted().join(" "), expected, id);
  }
});

test("the last stone of the first lesson ends the drops, and only a good one wins them", () => {
  const step = STEPS.find(({ id }) => id === "last-stone");
  const game = gameOn(step.board);
  assert.match(judge(step, game, "@a1").text, /^That gives you 2\d stones to Black’s 3\d\./);
  assert.ok(accepted(step, game).length >= 4);
  assert.equal(game.play(step.answer).newPhase, "combine");
});

const tactics = (...summaries) => TACTICS.filter((each) => summaries.includes(summaryOf(each)));
const [matesInOne, matesInTwo, largest, forks] = [
  tactics("Mate in one", "The piece that mates"),
  tactics("Mate in two"),
  tactics("The largest piece"),
  tactics("The piece that forks"),
];

test("each of the twelve tactics has a proof below", () => {
  assert.deepEqual(
    [TACTICS.length, [matesInOne, matesInTwo, largest, forks].flat().length],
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
  const game = exampleGame();
  const index = game.comments.findIndex((comment) => comment.includes(words));
  assert.ok(index >= 0, words);
  game.branch(index);
  return game;
}

test("the example is a game of starter through all three phases, to mate", () => {
  const game = exampleGame();
  assert.equal(game.rules, new Game("starter").rules);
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
  const lead = (game, kind) =>
    game
      .state()
      .units.filter(({ code }) => code === kind)
      .reduce((sum, { color }) => sum + (color === "white" ? 1 : -1), 0);
  for (const [words, look, expected] of [
    ["on its own", (game) => last(game).placed[0].code, "F"],
    ["its own side", (game) => last(game).placed[0].code, "W"],
    ["h5 has one way", (game) => game.dangers("black").atari, ["h5"]],
    ["cannot run", (game) => game.dangers("black").atari.includes("b3"), true],
    ["cannot run", (game) => game.whyIllegal("@b2").code, "enemy-home"],
    ["Captured.", (game) => squares(last(game).captured), ["h5"]],
    ["four stones", (game) => game.dangers("white").atari.slice(0, 4), ["a3", "a4", "b4", "b5"]],
    ["four stones", (game) => game.undo() && game.whyIllegal("@a2").code, "enemy-home"],
    ["takes b3", (game) => squares(last(game).captured), ["b3"]],
    ["All 34", (game) => [game.history().length, ...stones(game)], [34, 33, 30]],
    ["king must", (game) => last(game).placed[0].code, "K"],
    ["make the Queen", (game) => last(game).placed[0].code, "Q"],
    ["for pawns", (game) => [last(game).kind, last(game).color], ["pass", "black"]],
    ["a Rook more", (game) => [..."QRBNP"].map((kind) => lead(game, kind)), [0, 1, 0, 0, -1]],
    ["wins a Bishop", (game) => last(game).captured[0].code, "B"],
    ["attacks the Queen", (game) => game.reach("f6").attacks.includes("e8"), true],
  ])
    assert.deepEqual(look(exampleAt(words)), expected, words);
});

test("every exercise and step has all its words, and none tells a finger to click", () => {
  const words = [
    ...EXERCISES.flatMap((each) => [titleOf(each), summaryOf(each)]),
    ...STEPS.flatMap((step) =>
      ["task", "text", "hint", "praise"].map((part) => stepWords(step, part)),
    ),
  ];
  assert.doesNotMatch(words.join(" "), /click/i);

  const catalogue = ["lessons", "strategy", "tactics"]
    .map((name) => readFileSync(new URL(`../../www/text/en/page/${name}.ftl`, import.meta.url)))
    .join("\n");
  const named = new Set(STEPS.flatMap(({ id, sharedId }) => (sharedId ? [id, sharedId] : id)));
  const defined = catalogue.match(/(?<=^learn-step-)\S+/gm);
  assert.deepEqual(defined.toSorted(), [...named].toSorted());
});
