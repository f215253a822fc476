// The cursor, variations, and getting work back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { linesOf } from "../model/keeping.mjs";
import { page } from "./browser.mjs";

const { Match, ONE_SCREEN, View, promptOf } = page;

const text = (line) => line.map(({ action }) => action).join(" ");

function inFull(steps) {
  for (const step of steps)
    assert.deepEqual({ ...step.played, ...step, played: 0 }, { ...step.played, played: 0 });
  return steps.map(({ played }) => played);
}

function asTheEngineHasIt({ at, steps, comments, variations }) {
  return { at, actions: inFull(steps), comments, variations: variations.map(asTheEngineHasIt) };
}

function viewOf(t, record) {
  const view = new View(new Match(Game.open(record), ONE_SCREEN));
  t.after(() => view.dispose());
  return view;
}

test("no random walk through the tree loses a line, or shows the wrong position", (t) => {
  const view = viewOf(t, '[Rules "size=5,drops=single"] @a1 @a5');
  const { match, cursor } = view;
  let seed = 5;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const replay = (actions) => Game.fromRecord(`[Rules "${match.game.rules}"] ${actions}`);
  for (let step = 0; step < 400; step++) {
    const [before, history] = [linesOf(match.game.record()), text(match.history)];
    const [path, choice, wasLive] = [text(cursor.path), below(11), cursor.isAtEnd];
    const [action] = cursor.shown.legalActions().slice(below(3));
    if (choice < 5 && action) view.play(action);
    else if (choice < 8) cursor.showPath(replay([...before.keys()][below(before.size)]).history());
    else if (choice === 8) page.playOnFromHere(view);
    else if (choice === 9) match.addLine(cursor.path, `${cursor.comment} ${step}`);
    else if (cursor.isInVariation) {
      page.deleteVariation(view);
      assert.equal(linesOf(match.game.record()).has(path), false);
      page.undo(view);
      assert.equal(text(cursor.path), path);
    }

    const after = linesOf(match.game.record());
    for (const [line, comment] of before) assert.ok(after.get(line)?.startsWith(comment), line);
    assert.equal(replay(text(cursor.path)).position(), cursor.shown.position());
    assert.equal(cursor.comment, after.get(text(cursor.path)) ?? match.comments[0]);
    assert.deepEqual(inFull(match.history), match.game.history());
    assert.deepEqual(match.variations.map(asTheEngineHasIt), match.game.variations());
    if (!wasLive) assert.equal(text(match.history), choice === 8 ? path : history);
  }
  assert.ok(linesOf(match.game.record()).size > 60);
});

test("undo in a variation works on the variation, and never on the game", (t) => {
  const view = viewOf(t, '[Rules "quick"] @a9 @b9 @a1 resign');
  const lines = () => [...linesOf(view.match.game.record()).keys()];
  const game = lines();
  view.cursor.show(1);
  for (const action of ["@c9", "@c1"]) view.play(action);
  for (const _ of [1, 2, 3, 4]) page.undo(view);
  assert.deepEqual([lines(), view.undoRedo.canUndo], [game, false]);
  for (const _ of [1, 2]) page.redo(view);
  assert.deepEqual([text(view.cursor.path), lines().length], ["@a9 @c9 @c1", 6]);
});

test("a variation's result says that it is not the game's", (t) => {
  const view = viewOf(t, '[Position "k4/5/K4/5/4R w chess"] e1-e2 (e1-e5)');
  view.cursor.showPath(view.match.variations[0].steps);
  assert.deepEqual(promptOf(view), {
    headline: "Variation: White wins",
    task: "Checkmate. That holds in this variation only.",
  });
});

test("a comment leaves the selection and the cursor as they are", (t) => {
  const view = viewOf(t, "k4/5/5/5/KR3 w chess");
  view.input.click("b1", false);
  view.match.addLine([], "Hm.");
  assert.deepEqual([view.input.selection.squares, view.cursor.comment], [["b1"], "Hm."]);
});

test("a sweep follows the rules' idea of touching", (t) => {
  for (const [touch, swept] of [
    ["any", ["b2", "c3"]],
    ["orthogonal", ["b2"]],
  ]) {
    const { input } = viewOf(
      t,
      `[Rules "size=5,touch=${touch}"] [Position "k4/5/2F2/1F3/K4 w combine"]`,
    );
    input.startDrag("b2");
    input.dragThrough("c3");
    assert.deepEqual(input.selection.squares, swept);
  }
});
