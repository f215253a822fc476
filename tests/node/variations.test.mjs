import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game } from "../../dist/engine.js";

await init();

const actions = (played) => played.map(({ action }) => action).join(" ");
const brief = (variations) =>
  variations.map((each) => [each.at, actions(each.actions), each.comments, brief(each.variations)]);

test("variations are data, with what each action did", () => {
  const game = Game.fromRecord("@k17 @k16 (@c3 {Far.} @k3 (@k4))");
  assert.deepEqual(brief(game.variations()), [
    [1, "@c3 @k3", ["Far.", ""], [[2, "@k4", [""], []]]],
  ]);
  const [{ actions: kept }] = game.variations();
  game.follow(0);
  assert.deepEqual(game.history().slice(1), kept);
  assert.deepEqual(game.comments, ["", "", "Far.", ""]);
});

test("a branch survives a record and a copy, and replaying undoes it", () => {
  const game = Game.fromRecord("@k17 @k16 {A wazir.} @k3");
  const record = game.record();
  game.branch(1);
  for (const copy of [game.clone(), Game.fromRecord(game.record())]) {
    assert.deepEqual(brief(copy.variations()), [[1, "@k16 @k3", ["A wazir.", ""], []]]);
    for (const action of ["@k16", "@k3"]) copy.play(action);
    assert.equal(copy.record(), record);
  }
  game.removeVariation(0);
  assert.equal(game.record(), Game.fromRecord("@k17").record());
});

test("a bad index is refused, and changes nothing", () => {
  const game = Game.fromRecord("@k17 (@k16)");
  const record = game.record();
  assert.throws(() => game.branch(2), { code: "branch-index" });
  for (const call of ["follow", "removeVariation"])
    assert.throws(() => game[call](1), { code: "variation-index" });
  for (const call of ["branch", "follow", "removeVariation"])
    for (const index of [-1, 0.5, "0", undefined, Number.NaN])
      assert.throws(() => game[call](index), { code: "bad-argument" });
  assert.equal(game.record(), record);
});

test("the deepest nesting fits the stack", () => {
  const walk = ["a2-a1", "a4-b4", "a1-a2", "b4-a4"];
  const opened = Array.from({ length: 100 }, (_, index) => ` pass (${walk[index % 4]}`);
  const game = Game.fromRecord(
    `[Position "2k2/w4/5/W4/4K w combine auto=1000"]${opened.join("")}${")".repeat(100)}`,
  );
  let depth = 0;
  for (let [inner] = game.clone().variations(); inner; [inner] = inner.variations) depth++;
  assert.equal(depth, 100);
  assert.deepEqual(Game.fromRecord(game.record()).variations(), game.variations());
});

test("a tree is edited by path, and bad paths are refused by name", () => {
  const game = Game.fromRecord("@k17 @k16");
  game.addLine(["@k17", "@c3"], "Bolder.");
  const cutting = game.cutLine(["@k17", "@c3"]);
  assert.deepEqual(game.variations(), []);
  game.merge(cutting);
  game.followLine(["@k17", "@c3"]);
  assert.deepEqual(game.comments, ["", "", "Bolder."]);
  assert.equal(game.at(["@k17"]).position(), Game.fromRecord("@k17").position());
  assert.deepEqual(game.compareLink(Game.fromRecord("@k17 @k16").link()), { shared: 1, length: 2 });

  assert.throws(() => game.at("@k17"), { code: "bad-argument" });
  assert.throws(() => game.addLine(["k17"]), { code: "action-syntax" });
  assert.throws(() => game.cutLine([]), { code: "not-a-variation" });
  assert.throws(() => game.merge(game), { code: "bad-argument" });
  assert.throws(() => game.outline().played(3), { code: "bad-argument" });
});
