// The review: its reasons for an action and a better one, and its report on a whole game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const { candidatesOfPlans, continuationOf, evaluate, isNearlyBest, reasonsFor, Report } =
  await load(
    "analysis/candidates.ts",
    ...["continuation", "evaluation", "judgement", "reasons/index", "report"].map(
      (name) => `review/${name}.ts`,
    ),
  );

const computer = {
  search: async (game, options) => game.search(options),
  forecast: async (game, options) => game.forecast(options),
  plans: async (game, options) => game.plans(options),
};

/** Each line is played as far as it is given, and then by the computer. */
async function why(rules, position, ...lines) {
  const game = new Game(rules, position);
  const advise = (ahead) => ahead.search({ nodes: 3000, seed: 1 }).line;
  const evaluated = async (line) => {
    const [first, ...rest] = line.split(" ");
    const evaluation = await evaluate(computer, game, [first]);
    const expected = { ...evaluation, line: rest };
    return { evaluation, continuation: await continuationOf(game, first, expected, advise) };
  };
  const [worse, better] = await Promise.all(lines.map(evaluated));
  assert.equal(game.history().length, 0);
  return reasonsFor(game, worse, better).map(({ text }) => text);
}

async function reportOn(rules, position, actions, atOnce = 2) {
  const game = new Game(rules, position);
  for (const action of actions.split(" ")) game.play(action);
  const report = new Report(game.history());
  await report.gather(computer, game.at([]), atOnce, () => {});
  return report;
}

const CHESS = "size=8,home=2";
const GO = "size=5,home=2,drops=single,stones=20";

for (const [expected, ...args] of [
  ["It allows mate in 1.", CHESS, "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 b chess", "a8-a2", "h7-h6"],
  ["It misses mate in 1.", CHESS, "6k1/5ppp/8/8/8/8/5PPP/1R4K1 w chess", "h2-h3", "b1-b8"],
  [/^It draws the game at once. Stalemate/, CHESS, "7k/8/8/6Q1/8/8/8/K7 w chess", "g5-g6", "a1-b2"],
  [
    "It gives the Queen for the Pawn: Black’s Pawn on e6 takes it.",
    CHESS,
    "6k1/8/4p3/3p4/8/8/8/3Q2K1 w chess",
    "d1-d5 e6-d5",
    "d1-d4",
  ],
  [
    "It leaves the Knight on d4 hanging: Black’s Rook on d8 takes it.",
    CHESS,
    "3r2k1/5ppp/8/8/3N4/8/5PPP/6K1 w chess",
    "h2-h3 d8-d4",
    "d4-e2 g8-f8 g1-f1",
  ],
  [
    /^It allows a fork: Black’s Knight goes to e2, and attacks the (Rook and the King|King and the Rook)/,
    CHESS,
    "6k1/5ppp/8/8/3n4/8/5PPP/R5K1 w chess",
    "a1-c1 d4-e2 g1-f1 e2-c1",
    "g1-f1",
  ],
  [
    "The Pào hangs on d7: Black’s King on e8 takes it.",
    `${CHESS},piece.CN=mRcpR,name.CN=Pào,cost.CN=2W`,
    "4k3/p7/8/8/8/8/P7/3{CN}2K1 w chess",
    "d1-d7 e8-d7",
    "g1-f2",
  ],
  [
    "It misses the capture of the Knight on d4.",
    CHESS,
    "6k1/5pp1/7p/8/3n4/8/5PPP/3R2K1 w chess",
    "h2-h3 d4-e6",
    "d1-d4",
  ],
  [
    "It leaves 2 stones on c2 and c3 in atari, and Black captures at c4.",
    GO,
    "5/5/1wWw1/1fFf1/2w2 w drop",
    "@a5 @c4",
    "@c4 @a1 @c5 @e1 @b5 @a2",
  ],
  [
    "It misses the capture of 2 stones on c2 and c3.",
    GO,
    "5/5/1wWw1/1fFf1/2w2 b drop",
    "@a1 @c4 @e1 @c5 @a2 @b5",
    "@c4",
  ],
  [
    "After Re2+, White goes on to lose the Queen on a2.",
    CHESS,
    "4r1k1/5ppp/8/8/8/7P/Q1K5/8 w chess",
    "h3-h4 e8-e2 c2-d1 e2-a2 h4-h5 h7-h6",
    "c2-c3 h7-h6 h3-h4 g8-h8 h4-h5 h8-g8",
  ],
  [
    "It lets Black promote on a1.",
    CHESS,
    "n6k/8/8/8/p7/3K4/8/7N w chess",
    "d3-e3 a4-a3 e3-f3 a3-a2 f3-g3 a2-a1=N",
    "d3-c3 h8-g8 c3-b2 g8-h8 b2-a3 h8-g8",
  ],
  [
    "It builds nothing, when the Rook could be built.",
    "size=8,combine-turns=1",
    "7k/8/8/8/8/8/2WWWW2/K7 w combine",
    "pass",
    "c2+d2+e2+f2=R@c2",
  ],
]) {
  test(`a reason: ${expected}`, async () => {
    const [reason] = await why(...args);
    if (typeof expected === "string") assert.equal(reason, expected);
    else assert.match(reason, expected);
  });
}

test("a build is faulted with the stones that it wastes, and the better army", async () => {
  const position = "7k/8/8/8/8/8/2WWWW2/K7 w combine";
  const [cause, army] = await why(
    "size=8,combine-turns=1",
    position,
    "c2+d2=D@c2",
    "c2+d2+e2+f2=R@c2",
  );
  assert.equal(cause, "It uses up c2 and d2, which could have gone into the Rook.");
  assert.match(
    army,
    /^White’s best army now has the Dabbaba.* in place of the Rook: about \d pawns less/,
  );
});

test("a drop is faulted with the stones that both sides can expect", async () => {
  const lines = ["@a5 @c4", "@c4 @a1 @c5 @e1 @b5 @a2"];
  const [, stones] = await why(GO, "5/5/1wWw1/1fFf1/2w2 w drop", ...lines);
  const [ours, theirs, oursBetter, theirsBetter] = stones.match(/\d+/g).map(Number);
  assert.ok(ours - theirs < oursBetter - theirsBetter, stones);
});

test("an atari is not blamed where the better action loses those stones too", async () => {
  const reasons = await why(GO, "5/5/1wWw1/1fFf1/2w2 w drop", "@a5 @c4", "@e5 @c4");
  assert.doesNotMatch(reasons.join(), /atari/);
});

test("an action with nothing to point at gets no reason", async () => {
  const lines = ["g1-h1 g8-h8 h1-g1 h8-g8 a2-a3 a7-a6", "g1-f1 g8-h8 f1-e2 h8-g8 a2-a3 a7-a6"];
  assert.deepEqual(await why(CHESS, "6k1/p7/8/8/8/8/P7/6K1 w chess", ...lines), []);
});

test("the graph does not swing on the first stones", async () => {
  const { curve, mistakes } = await reportOn("starter", undefined, "@g4 @b5 @e4 @c4 @b6 @c5");
  assert.equal(curve.length, 7);
  assert.ok(Math.max(...curve) - Math.min(...curve) < 4, curve.join());
  assert.deepEqual(mistakes, []);
});

const ROOKS = "3r2k1/6pp/8/8/3R4/8/6PP/6K1 w chess";

test("a report gives each side's accuracy, and is the same however many actions are judged at once", async () => {
  const report = await reportOn(CHESS, ROOKS, "h2-h3 d8-d4 resign", 1);
  assert.deepEqual(
    report.decidingMoments.map(({ at }) => at),
    [0],
  );
  assert.ok(report.accuracy("white", "chess") < 10);
  assert.equal(report.accuracy("black", "chess"), 100);
  assert.equal(report.accuracy("white", "drop"), undefined);
  assert.deepEqual(await reportOn(CHESS, ROOKS, "h2-h3 d8-d4 resign", 8), report);
});

test("of many mistakes, three decided the game", async () => {
  const position = "6k1/5ppp/8/r1n1b1q1/8/R1N1B1Q1/5PPP/6K1 w chess";
  const report = await reportOn(CHESS, position, "h2-h3 h7-h6 g3-g4 a5-a4 c3-d5 e5-f4 resign");
  const { mistakes, decidingMoments } = report;
  assert.ok(mistakes.length > 3);
  assert.equal(decidingMoments.length, 3);
  const losers = mistakes.filter(({ at }) => at % 2 === 0);
  assert.ok(
    decidingMoments.includes(losers.toSorted((first, second) => second.loss - first.loss)[0]),
  );
});

test("a second go may be any action that is nearly as good as the best", async () => {
  const position = "6k1/5ppp/8/3q4/8/2N5/5PPP/3R2K1 w chess";
  const [mistake] = (await reportOn(CHESS, position, "h2-h3")).mistakes;
  const isAccepted = async (action) =>
    isNearlyBest(mistake, await evaluate(computer, new Game(CHESS, position), [action]));
  assert.deepEqual(await Promise.all(["c3-d5", "d1-d5", "g2-g3"].map(isAccepted)), [
    true,
    true,
    false,
  ]);
});

test("in building, the analysis ranks actions by the armies that they leave", async () => {
  const game = new Game("size=8,combine-turns=2", "7k/8/2ww4/8/8/8/2WWWW2/K7 w combine");
  const candidates = await candidatesOfPlans(computer, game, 5000);
  assert.deepEqual(candidates[0].evaluation.armies.white.army.toSorted(), ["BH", "K"]);
  const chances = candidates.map(({ evaluation }) => evaluation.chances);
  assert.deepEqual(
    chances,
    chances.toSorted((first, second) => second - first),
  );
});
