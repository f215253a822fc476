// The line-up, in the API and in what the page makes of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chartMarkdown, Game } from "../../dist/engine.js";
import { page } from "./browser.mjs";

const { banSentences, handoverQuestion, Match, motionBetween, ONE_SCREEN, stillOf, View } = page;

const RULES = "size=8,home=2,atoms=removed,line-up=yes";

function viewOf(t, rules, position) {
  const view = new View(new Match(new Game(rules, position), ONE_SCREEN));
  t.after(() => view.dispose());
  return view;
}

test("lineUp() foretells the position in which chess begins", () => {
  for (const [board, before, after] of [
    [
      "size=8,home=2",
      "k1f3w1/1r4ww/2f2n2/2qw4/2R1WF2/1WN2B2/2K1FW2/W1R4F",
      "krq2n2/pppppp2/8/8/8/8/PPPPPPP1/1NKRRB2",
    ],
    [
      "size=9,home=3",
      "f3k3w/1w2{c}4/4n2f1/4r4/9/3W{3F}4/1R1{AB}5/1N7/1K5W1",
      "3nkr3/4c4/2pppp3/9/9/9/PPPPP4/1N7/1KR{AB}5",
    ],
  ]) {
    const rules = `${board},atoms=removed,combine=both`;
    const game = new Game(`${rules},line-up=yes`, `${before} w combine`);
    const foretold = game.lineUp();
    const { lineUp } = game.state();
    assert.equal(foretold.split(" ")[0], after);
    assert.equal(game.play("pass").lineUp, null);
    assert.deepEqual(game.play("pass").lineUp, lineUp);
    assert.deepEqual([game.position(), game.lineUp()], [foretold, null]);
  }
  assert.equal(new Game().lineUp(), null);
});

test("each of two rooks glides to its own square, and back on undo", (t) => {
  const view = viewOf(t, RULES, "7k/8/8/8/4R3/8/1R6/K1W5 w combine");
  const scene = () => stillOf(view.cursor, { look: "auto" });
  const ways = (motion) => [...motion.gliding.values()].map((way) => way.join("-")).sort();
  view.play("pass");
  const before = scene();
  view.play("pass");
  const after = scene();
  const forward = motionBetween(before, after);
  assert.deepEqual(ways(forward), ["a1-a1", "b2-b1", "e4-e1", "h8-h8"]);
  assert.deepEqual([...forward.appearing], ["a2"]);
  assert.deepEqual(ways(motionBetween(after, before)), ["a1-a1", "b1-b2", "e1-e4", "h8-h8"]);
});

test("the last look names a piece where it stands, before it lines up", (t) => {
  const view = viewOf(t, RULES, "7k/8/8/3n4/8/3R4/8/K7 w combine");
  view.play("pass");
  const { text, hanging } = handoverQuestion(view.cursor, "pass");
  assert.match(text, /your Knight on d5 hanging once the armies line up\.$/);
  assert.deepEqual(hanging, ["d5"]);
});

test("the pawn of a line-up is in the game whatever its cap, and many bans are one sentence", (t) => {
  const shogi = "set=shogi,atoms=removed,line-up=yes,shared-caps=yes,max.HI=1,max.FU=0,max.KY=0";
  const bans = (rules) => banSentences(viewOf(t, rules).cursor.catalogue);
  assert.deepEqual(bans(shogi), ["The Lance is banned."]);
  assert.deepEqual(bans(`${shogi},max.KE=0,max.GI=0,max.KI=0,max.KA=0`), [
    "Only these pieces: King, Pawn and Rook.",
  ]);
  const chart = chartMarkdown(shogi);
  assert.match(chart, /Pawn \| from leftover stones/);
  assert.match(chart, /Rook \| .*at most 1 \(shared\)/);
});
