import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const {
  Cursor,
  handoverAddress,
  openDrawnLink,
  stepInAddress,
  lineOfStep,
  messageOf,
  refuseAttribute,
  refuseOption,
  Match,
  ONE_SCREEN,
  Puzzle,
  showLine,
  stepAt,
} = await load(
  "common/bad-value.ts",
  "embed/puzzle.ts",
  "match/drawn-link.ts",
  "match/envelope.ts",
  "match/match.ts",
  "match/seats.ts",
  "text/index.ts",
  "view/cursor.ts",
  "view/step.ts",
);

const matchOf = (record) => new Match(Game.open(record), ONE_SCREEN);
const actionsOf = (line) => line.map(({ action }) => action).join(" ");

/** A puzzle whose replies come as soon as `play` has been judged. */
function solving(t, record, start = 0) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const puzzle = new Puzzle(matchOf(record), start);
  const wait = () => {
    for (let tick = 0; tick < 4; tick++) t.mock.timers.tick(1100);
  };
  const play = (action) => {
    puzzle.view.play(action);
    wait();
    return [puzzle.verdict, puzzle.comments.filter(Boolean), actionsOf(puzzle.view.match.history)];
  };
  return { puzzle, play, wait };
}

const MATE = `[Position "6k1/5ppp/8/8/8/8/r3RPPP/4R1K1 w - - 0 1"]
  {Mate.} e2-e7 {Slow. [%csl Ge7]} (e2-a2 {Greedy.} g8-f8 {It runs.} a2-a7) a2-a3 {Forced.} e7-e8 {Done.}`;

test("a puzzle tells right from wrong, with the author's comments and refutation", (t) => {
  const { puzzle, play } = solving(t, MATE);
  assert.deepEqual([puzzle.side, puzzle.comments], ["white", ["Mate."]]);
  assert.doesNotMatch(puzzle.view.match.game.record(), /e7|Slow/);
  assert.deepEqual(play("h2-h3"), ["wrong", [], ""]);
  assert.deepEqual(play("e2-a2"), ["wrong", ["Greedy.", "It runs."], ""]);
  assert.deepEqual(play("Re7"), ["right", ["Slow. [%csl Ge7]", "Forced."], "e2-e7 a2-a3"]);
  assert.deepEqual(play("e7-d8"), ["right", ["Slow. [%csl Ge7]", "Forced."], "e2-e7 a2-a3"]);
  assert.match(puzzle.view.messages.notice.text, /does not reach d8/);
  assert.deepEqual(play("e7-e8"), ["solved", ["Done."], "e2-e7 a2-a3 e7-e8"]);
  assert.equal(puzzle.view.isPlayable, false);
});

test("a mate that the author has missed solves a puzzle", (t) => {
  assert.deepEqual(solving(t, MATE).play("e2-e8"), ["solved", [], "e2-e8"]);
});

test("a puzzle begins at its step, takes no action during a reply, and asks for no resignation", (t) => {
  const record = '[Rules "size=8,pawn-steps=2"][Position "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1"]';
  const { puzzle, play, wait } = solving(t, `${record} a4 a5 Kd1 Kd8 Kc1 resign`, 1);
  assert.equal(puzzle.side, "black");
  puzzle.view.play("a7-a5");
  puzzle.view.play("e1-f1");
  puzzle.stop();
  wait();
  assert.equal(actionsOf(puzzle.view.match.history), "a2-a4 a7-a5");
  puzzle.start();
  wait();
  assert.deepEqual(play("Kd8"), ["solved", [], "a2-a4 a7-a5 e1-d1 e8-d8 d1-c1"]);
  assert.throws(() => new Puzzle(matchOf(record), 0), { code: "no-solution", args: { step: 0 } });
});

test("a pair of stones may be found in either order", (t) => {
  const { play } = solving(t, "@c18 @k18 @c2 @k2");
  assert.deepEqual(play("@k18"), ["right", [], "@k18"]);
  assert.deepEqual(play("@c18"), ["solved", [], "@k18 @c18 @c2 @k2"]);
});

test("a step names any position, in the game, in a variation or in neither", () => {
  const match = matchOf("1. e4 e5 (1... c5 2. Nf3) 2. Nc3");
  const cursor = new Cursor(match);
  const show = (step) => {
    showLine(cursor, lineOfStep(match.game, match.history, step));
    return [actionsOf(cursor.path), stepAt(cursor, match.history)];
  };
  assert.deepEqual(show("0"), ["", "0"]);
  assert.deepEqual(show("99"), ["e2-e4 e7-e5 b1-c3", ""]);
  assert.deepEqual(show("1.e4 e5"), ["e2-e4 e7-e5", "2"]);
  assert.deepEqual(show("1 1... c5 2. Nf3!"), ["e2-e4 c7-c5 g1-f3", "1 c7-c5 g1-f3"]);
  assert.deepEqual(show("1, d5"), ["e2-e4 d7-d5", "1 d7-d5"]);
  assert.equal(match.variations.length, 1);
  assert.throws(() => show("1 e4"));
});

test("the address of Full page holds the whole record, and refuses to give half of it", () => {
  const match = matchOf('[White "Zoë"] 1. e4 {See &drawn=x.} e5 (1... c5)');
  const address = handoverAddress("https://example.org/?step=9", match, "1 c7-c5");
  assert.equal(stepInAddress(address), "1 c7-c5");
  assert.equal(Game.fromLink(address).link(), match.game.link());
  const wrapped = `${address.slice(0, -30)}\n> ${address.slice(-30)}. See you!`;
  for (const text of [address, wrapped, address.replace("&record", "&re\n> cord")]) {
    const game = openDrawnLink(text);
    assert.deepEqual([game.tags.White, game.comments[1]], ["Zoë", "See &drawn=x."]);
    assert.equal(game.variations().length, 1);
  }
  for (const text of [address.slice(0, -20), address.slice(0, -20) + address.slice(-16)])
    assert.throws(() => openDrawnLink(text), { code: "link-damaged", args: { part: "record" } });
  assert.doesNotMatch(handoverAddress("https://example.org/", matchOf("@k17"), ""), /record|step/);
});

test("the catalogue words a refused value as the error does for programs", () => {
  const expectations = [
    { expected: "one-of", choices: ["yes"] },
    { expected: "whole-number", min: 0, max: null },
    { expected: "whole-number", min: 1, max: 8 },
    ...["short-text", "labels", "fewer-frames"].map((expected) => ({ expected, max: 3 })),
    ...["arrows", "squares", "square", "corners", "pieces", "styles", "address", "step"].map(
      (expected) => ({ expected }),
    ),
  ];
  for (const refuse of [refuseAttribute, refuseOption])
    for (const expectation of expectations)
      assert.throws(
        () => refuse("name", "long ".repeat(100), expectation),
        ({ code, args, message }) => messageOf({ code, args, message: "" }) === message,
      );
});
