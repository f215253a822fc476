import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game } from "../../dist/engine.js";

await init();

test("a random action depends on the seed, spells own pieces, and is not played", () => {
  const game = new Game("size=5,piece.NR=NN,cost.NR=2W", "k4/5/5/2W2/K1W2 w combine");
  const sample = (game) => Array.from({ length: 200 }, (_, seed) => game.randomAction(seed - 9));
  assert.deepEqual(sample(game), sample(Game.fromLink(game.link())));
  assert.ok(sample(game).includes("c1+c2=NR@c2"));
  assert.equal(game.whyIllegal(game.randomAction()), null);
  assert.equal(game.history().length, 0);
  for (const seed of ["1", 0.5, Number.NaN])
    assert.throws(() => game.randomAction(seed), { code: "bad-argument" });
  game.play("resign");
  assert.throws(() => game.randomAction(1), { code: "game-over" });
});
