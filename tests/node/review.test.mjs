// The review's reasons, for an action and a better one in given positions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const { continuationOf, forWhite, reasonsFor } = await load(
  "review/continuation.ts",
  "review/reasons.ts",
  "view/adviser.ts",
);

/** Each line is played as far as it is given, and then by the computer. */
async function why(rules, position, ...lines) {
  const game = new Game(rules, position);
  const search = (ahead) => ahead.search({ nodes: 3000, seed: 1 });
  const evaluated = async (line) => {
    const [first, ...rest] = line.split(" ");
    const ahead = game.clone();
    const { outcome } = ahead.play(first);
    const evaluation = outcome
      ? { score: { white: 1, black: -1 }[outcome.winner] ?? 0, mate: outcome.winner ? 0 : null }
      : forWhite(search(ahead), ahead.turn);
    const expected = { ...evaluation, line: rest };
    return {
      evaluation,
      continuation: await continuationOf(game, first, expected, (at) => search(at).line),
    };
  };
  const [worse, better] = await Promise.all(lines.map(evaluated));
  assert.equal(game.history().length, 0);
  return reasonsFor(game, worse, better).map(({ text }) => text);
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
    /^The stone stands apart/,
    GO,
    "4w/5/5/5/W4 w drop",
    "@d2 @d5 @b1 @c5 @c2 @b5",
    "@b1 @d5 @d2 @c5 @c2 @b5",
  ],
  [
    /^It uses up c2 and d2, which could have gone into the Rook/,
    "size=8,combine-turns=2",
    "7k/8/8/8/8/8/2WWWW2/K7 w combine",
    "c2+d2=D@c2",
    "c2+d2+e2+f2=R@c2",
  ],
  [
    "It gives up a turn with 4 stones still loose.",
    "size=8,combine-turns=2",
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

test("stones that become pawns are not called wasted", async () => {
  const rules = "size=5,home=2,atoms=removed,line-up=yes";
  const reasons = (board) => why(rules, `${board} w combine`, "pass", "a3+b3+c3+d3=R@a3");
  assert.doesNotMatch((await reasons("4k/5/WWWW1/5/K4")).join(), /stone/);
  assert.equal(
    (await reasons("4k/5/WWWW1/5/K1FFF"))[0],
    "It gives up a turn with 2 stones more than the rank of pawns can use.",
  );
});

const TERRITORY = `${GO},territory=filled`;

test("under territory, no reason counts only the stones on the board", async () => {
  for (const [position, ...lines] of [
    // A lone ferz in place of the wazir that a king needs, a second ferz, and a pass.
    ["4f/5/5/5/F4 w drop", "@c1 @d5 @e1 @c5 @c3 @b5", "@b1 @d5 @e1 @c5 @c3 @b5"],
    ["4f/5/5/5/FW3 w drop", "@d1 @d5 @a3 @c5 @c3 @b5", "@c1 @d5 @a3 @c5 @c3 @b5"],
    ["4f/5/5/5/FW3 w drop", "pass @d5 @a3 @c5 @c3 @b5", "@c1 @d5 @a3 @c5 @c3 @b5"],
  ]) {
    const counting = /short of a King|stands apart|rather add|adds to the army/;
    assert.match((await why(GO, position, ...lines)).join(), counting);
    assert.doesNotMatch((await why(TERRITORY, position, ...lines)).join(), counting);
  }
});

test("under territory, a drop is faulted for the ground that it leaves", async () => {
  const position = "4f/5/5/5/FW3 w drop";
  const stonesAfter = (action) => {
    const game = new Game(TERRITORY, position);
    game.play(action);
    return game.state().territory.filter(({ color }) => color === "white").length;
  };
  assert.equal(stonesAfter("@c3") - stonesAfter("@a2"), 1);
  assert.deepEqual(
    await why(TERRITORY, position, "@a2 @d5 @c1 @e4 @d1 @c5", "@c3 @d5 @c1 @e4 @d1 @c5"),
    ["It holds less ground: as the board stands, White gets 1 stone fewer to build from."],
  );
});
