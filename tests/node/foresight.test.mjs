// The computer's forecast of the drops, and its plans for armies.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game } from "../../dist/engine.js";

await init();

const GO = "size=5,home=2,drops=single,stones=4";
const STONES = "6wf/5www/8/8/8/8/WWWW1FF1/WF3F2 w combine";

test("a forecast gives each side's atoms and each square's owner, until the drops are over", () => {
  const game = new Game(GO);
  const squares = [..."abcde"].flatMap((file) => [1, 2, 3, 4, 5].map((rank) => file + rank));
  for (const action of ["@a5", "@a1", "@b5", "@b1"]) {
    const { atoms, owners, ...rest } = game.forecast({ nodes: 500 });
    assert.deepEqual(rest, {});
    assert.deepEqual(Object.keys(atoms), ["white", "black"]);
    assert.ok(Object.values(atoms).every((count) => count >= 0 && count <= squares.length));
    assert.deepEqual(Object.keys(owners).sort(), squares);
    assert.ok(Object.values(owners).every((owner) => Math.abs(owner) <= 1));
    game.play(action);
  }
  assert.deepEqual([game.phase, game.forecast()], ["combine", null]);
  assert.equal(Game.fromRecord("@k17 resign").forecast(), null);
});

test("a forecast that is limited by nodes is repeatable, and changes nothing", () => {
  const game = new Game("size=7,home=2");
  const before = game.record();
  for (const options of [{ nodes: 2000 }, { nodes: 2000, seed: -7 }])
    assert.deepEqual(game.forecast(options), game.clone().forecast(options));
  assert.equal(game.record(), before);
});

test("a forecast refuses bad options as a search does", () => {
  const game = new Game(GO);
  for (const [code, ...bad] of [
    ["bad-time", { ms: 0 }, { ms: "100" }, { ms: 3_600_001 }],
    ["bad-nodes", { nodes: 0 }, { nodes: 2.5 }, { nodes: 2 ** 32 }],
    ["bad-argument", { seed: 0.5 }, { depth: 3 }, "fast"],
  ]) {
    for (const options of bad) assert.throws(() => game.forecast(options), { code });
  }
});

/** The codes of White's pieces as chess begins. Black builds a king, and then passes. */
function armyAfter(start, actions) {
  const game = start.clone();
  const turns = { white: [...actions], black: ["g8+h8=K@h8"] };
  while (game.phase === "combine" && !game.outcome) game.play(turns[game.turn].shift() ?? "pass");
  assert.deepEqual([game.phase, turns.white], ["chess", []]);
  const own = game.state().units.filter(({ color }) => color === "white");
  return own.map(({ code }) => code).sort();
}

for (const rules of ["size=8,home=2,atoms=removed", "size=8,home=2,atoms=removed,line-up=yes"]) {
  test(`each plan builds the army that it names, under ${rules}`, () => {
    const game = new Game(rules, STONES);
    const plans = game.plans({ nodes: 3000, seed: 1 });
    assert.equal(plans.length, 3);
    for (const [index, { army, actions, score, ...rest }] of plans.entries()) {
      assert.deepEqual(rest, {});
      assert.ok(score <= (plans[index - 1]?.score ?? Infinity));
      assert.deepEqual(armyAfter(game, actions), army.toSorted());
    }
  });
}

test("plans are as many as `lines` asks, and belong to the combination phase", () => {
  const game = new Game("size=8,home=2", STONES);
  assert.equal(game.plans({ nodes: 3000, lines: 2 }).length, 2);
  assert.throws(() => game.plans({ lines: 0 }), { code: "bad-lines" });
  assert.throws(() => game.plans({ actions: ["pass"] }), { code: "bad-argument" });
  assert.deepEqual(new Game(GO).plans(), []);
  assert.deepEqual(new Game("size=5", "k4/5/5/5/K3R w chess").plans(), []);
});

test("a side lacks nothing for its king that territory would give it", () => {
  const shortfall = (rules) => {
    const game = new Game(`${GO},${rules}`);
    for (const action of ["@a5", "@a1"]) game.play(action);
    return game.state().black.kingShortfall;
  };
  assert.deepEqual(shortfall("territory=none"), { wazirs: 1, ferzes: 0 });
  assert.deepEqual(shortfall("territory=filled"), { wazirs: 0, ferzes: 0 });
  // Black's two wazirs have no territory, and so no ferz to come.
  const shutIn = new Game("size=5,home=2,territory=filled", "ww1W1/WWW2/5/5/5 b drop");
  assert.deepEqual(shutIn.state().black.kingShortfall, { wazirs: 0, ferzes: 1 });
});
