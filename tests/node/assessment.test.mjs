// Glyphs, scores and results, as records give them and as the page shows them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const page = await load(
  "common/assessment.ts",
  "common/comment.ts",
  "match/match.ts",
  "match/seats.ts",
  "view/view.ts",
  "view/prompt.ts",
);
const { glyphsIn, scoreIn, withGlyphs, wordsOf } = page;

const signs = (comment) => glyphsIn(comment).map(({ sign }) => sign);

test("glyphs and scores are told from the words of a comment", () => {
  for (const [written, ...expected] of [
    ["$2", ["?"], undefined, ""],
    ["?! {Too soon.}", ["?!"], undefined, "Too soon."],
    ["$14 $1 $1 {[%eval 0.2] Good.}", ["!", "+="], "+0.2", "Good."],
    ["{Fine.} +/- $146", ["±", "N"], undefined, "Fine."],
    ["{[%cal Ge2e4] $4\nOh. [%clk 0:03:00]}", ["??"], undefined, "Oh."],
    ["{The prize was $2}", [], undefined, "The prize was $2"],
    ["{N} $250", [], undefined, "N\n$250"],
    ["{[%eval -1.26,20]}", [], "-1.3", ""],
    ["{[%eval 25,18]}", [], "+0.3", ""],
    ["{[%eval -0.02]}", [], "0.0", ""],
    ["{[%eval #-3]}", [], "#-3", ""],
  ]) {
    const record = Game.open(`1. e4 ${written} e5 *`).record();
    const comment = Game.open(record).comments[1];
    assert.deepEqual([signs(comment), scoreIn(comment), wordsOf(comment)], expected, written);
  }
});

test("changing the glyphs keeps the words and commands, and the other way round", () => {
  const comment = "[%eval 0.2] $2\nIt costs $2.\n$23";
  const [mistake, zugzwang] = glyphsIn(comment);
  const words = withGlyphs(comment, []);
  assert.equal(words, "[%eval 0.2]\nIt costs $2.");
  assert.equal(withGlyphs(comment, [zugzwang]), `$23\n${words}`);
  assert.equal(withGlyphs("New.", [mistake, zugzwang]), "$2\n$23\nNew.");
});

test("a result that the moves do not show is told at the end, until play goes on", (t) => {
  const view = new page.View(new page.Match(Game.open("1. e4 e5 0-1"), page.ONE_SCREEN));
  t.after(() => view.dispose());
  assert.deepEqual(page.promptOf(view), {
    headline: "Black wins",
    task: "The record gives the result as 0-1. White can still play on.",
  });
  view.cursor.show(1);
  assert.equal(page.promptOf(view).headline, "Black to play");
  view.cursor.showLatest();
  view.play("Nf3");
  assert.equal(page.promptOf(view).headline, "Black to play");
});
