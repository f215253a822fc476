// Moves in short algebraic notation.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game } from "../../dist/engine.js";

await init();

const CHESS = "size=8,home=2,pawn-steps=2,castling=yes";
const sanOf = (position, action, rules = CHESS) => new Game(rules, position).play(action).san;

test("a move is written as chess players write it, and reads back as itself", () => {
  for (const [position, action, san] of [
    ["7k/8/8/4p3/8/5N2/8/K7 w - - 0 1", "f3-e5", "Nxe5"],
    ["7k/8/8/8/8/8/4P3/K7 w - - 0 1", "e2-e4", "e4"],
    ["7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "e5-d6", "exd6"],
    ["3r3k/4P3/8/8/8/8/8/KQ6 w - - 0 1", "e7-d8=Q", "exd8=Q+"],
    ["6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1-a8", "Ra8#"],
    ["7k/8/8/8/8/5N2/8/KN6 w - - 0 1", "b1-d2", "Nbd2"],
    ["7k/8/8/1R6/8/8/8/KR6 w - - 0 1", "b1-b3", "R1b3"],
    ["8/7k/8/8/8/2Q5/8/K1Q1Q3 w - - 0 1", "c1-d2", "Qc1d2"],
    // A pinned knight is no rival.
    ["7k/8/8/8/8/5N2/8/KN5r w - - 0 1", "f3-d2", "Nd2"],
    ["4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "e1-g1", "O-O"],
    ["3k4/8/8/8/8/8/8/R3K2R w KQ - 0 1", "e1-c1", "O-O-O+"],
  ]) {
    assert.equal(sanOf(position, action), san);
    assert.equal(new Game(CHESS, position).play(san).action, action);
  }
});

test("a code with a digit stands in brackets, and a checking drop from hand has its sign", () => {
  assert.equal(sanOf("7k/8/8/8/8/8/8/K3{R3}3 w chess", "e1-e3"), "(R3)e3");
  assert.equal(sanOf("4k4/9/9/9/9/9/9/9/4K4 b R 1", "HI@e5", "shogi"), "HI@e5+");
});

test("a stone, a build and a pass have no short notation", () => {
  const game = new Game("size=5,home=2,drops=single");
  assert.deepEqual([game.play("@a5").san, game.play("pass").san], [undefined, undefined]);
  assert.equal(sanOf("7k/8/8/8/8/8/8/WF6 w combine", "a1+b1=K@a1", "size=8"), undefined);
});
