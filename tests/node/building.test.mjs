// The palette, whole armies, and the plans that build them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, presets } from "../../dist/engine.js";
import { load } from "./page.mjs";

const page = await load(
  ...["view", "palette", "building-scene"].map((name) => `view/${name}.ts`),
  ...["match", "seats"].map((name) => `match/${name}.ts`),
);
const { addBuilding, choosePiece, Match, ONE_SCREEN, paletteOf, View, whyNot } = page;

const LINE_UP = "size=8,home=2,atoms=removed,line-up=yes,cap=1,shared-caps=yes,combine-turns=8";
const STONES = "kwwww3/wwww4/8/8/8/8/WWWWFFFF/K1WF4 w combine";

function viewOf(t, rules, position, seats = ONE_SCREEN) {
  const view = new View(new Match(new Game(rules, position), seats));
  t.after(() => view.dispose());
  return view;
}

/** A view whose plans are played, one step at each call of `tick`. */
function runningView(t, rules, position) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const view = viewOf(t, rules, position);
  view.players.start();
  return { view, tick: () => t.mock.timers.tick(1000) };
}

/** Answers the planner in this thread, with little thought. */
globalThis.Worker = class {
  postMessage(request) {
    if (request?.method !== "plans") return;
    const result = Game.fromLink(request.link).plans({ nodes: 2000, seed: 1 });
    this.onmessage({ data: { id: request.id, result } });
  }

  terminate() {}
};

const answered = () => new Promise(setImmediate);
const actionsOf = (view) => view.match.history.map(({ action }) => action).join(" ");
const bestWay = (game, code) =>
  game.outlook(game.turn, []).pieces.find((piece) => piece.code === code).ways[0];

function sceneOf(view) {
  const scene = { marks: {} };
  addBuilding(scene, view);
  return scene;
}

test("an outlook has a legal way to each piece that can be built, and changes nothing", () => {
  let ways = 0;
  for (const { name } of presets()) {
    const game = new Game(`${name},size=7,home=2,stones=20,quiet-turns=10`);
    for (let seed = 0; seed < 32 && !game.outcome; seed++) {
      const record = game.record();
      const open = game.outlook(game.turn, []).pieces.filter((piece) => piece.ways.length > 0);
      assert.deepEqual(
        open.map(({ code }) => code),
        game.buildable(),
        game.position(),
      );
      for (const { action } of open.flatMap((piece) => piece.ways)) {
        assert.equal(game.whyIllegal(action), null);
        ways++;
      }
      assert.equal(game.record(), record);
      game.play(game.search({ nodes: 50, seed }).action);
    }
  }
  assert.ok(ways > 1000);
});

test("an outlook is for either side, and leaves out what is illegal or too late", () => {
  const game = new Game("size=8,combine-turns=1", STONES);
  const wanted = ["a2+b2=D@a2", "a7+b7=D@a7", "c7+d7=D@c7"];
  const { steps, pieces } = game.outlook("black", wanted);
  assert.deepEqual(steps, [{ action: "a7+b7=D@a7", code: "D" }]);
  assert.equal(pieces[0].refusal.code, "combining-over");
  assert.throws(() => game.outlook("red", []), { code: "bad-argument" });
  assert.throws(() => game.outlook("white", ["a2+"]), { message: /a2\+/ });
});

test("the best way leaves the other stones together, and spares finished pieces", () => {
  const best = (position, code) => bestWay(new Game("size=7", position), code).inputs;
  assert.deepEqual(best("k6/7/7/7/7/FWWWW1W/K4W1 w combine", "N"), ["a2", "b2"]);
  assert.deepEqual(best("k6/7/7/7/7/WWWW3/K4WW w combine", "D"), ["f1", "g1"]);
  assert.deepEqual(best("k6/7/7/7/3WWWW/7/KDD4 w combine", "R"), ["d3", "e3", "f3", "g3"]);
  assert.deepEqual(best("k6/7/7/7/7/7/KDD4 w combine", "R"), ["b1", "c1"]);
});

test("the palette says why a piece cannot be built", (t) => {
  const why = (rules, position, code) => {
    const view = viewOf(t, rules, `${position} w combine`);
    return whyNot(view, paletteOf(view).outlook, view.cursor.catalogue.find(code));
  };
  assert.match(why("size=5", "k4/5/5/5/WWF2", "D"), /first piece must be your king/);
  assert.match(why("size=5,cap=1", "k4/5/5/D4/KWW2", "D"), /1 at most/);
  assert.match(why("size=5,cap=1,shared-caps=yes", "kd3/5/5/5/KWW2", "D"), /^Taken by Black/);
  assert.match(why("size=5", "k4/5/5/5/KWW2", "R"), /you lack 2 wazirs\.$/);
  assert.match(why("size=5", "k4/5/5/5/KW2W", "D"), /none that touch/);
  assert.match(why("size=5,combine=stacking", "k4/5/5/5/KWWW1", "H"), /no stack/);
});

test("under a line-up a piece is built once its stones have been shown", (t) => {
  const view = viewOf(t, LINE_UP, STONES);
  choosePiece(view, "B", false);
  assert.equal(actionsOf(view), "");
  assert.equal(sceneOf(view).marks.selected.length, 4);
  choosePiece(view, "B", false);
  choosePiece(view, "R", true);
  assert.match(actionsOf(view), /^\S+=B@\w+ \S+=R@\w+$/);
});

test("without a line-up, attacked squares are shown and a safe one is suggested", (t) => {
  const view = viewOf(t, "size=7,atoms=removed", "k2r3/7/7/7/4W2/3W3/K6 w combine");
  choosePiece(view, "D", true);
  assert.equal(actionsOf(view), "");
  assert.ok(sceneOf(view).marks.threatened.includes("d2"));
  assert.equal(paletteOf(view).way.square, "e3");
  view.input.select(["d2", "e3"]);
  assert.equal(sceneOf(view).marks.threatened, undefined);
  view.input.chooseNumber(1);
  assert.ok(sceneOf(view).marks.threatened.includes("d2"));
});

test("the palette leaves the lists alone where phases mix, and in the past", (t) => {
  const mixed = viewOf(t, "chaos,size=7", "k6/7/7/7/7/7/KWW4 w together");
  assert.deepEqual([paletteOf(mixed), mixed.planner.canOpen], [undefined, true]);
  mixed.planner.open();
  assert.deepEqual([paletteOf(mixed).side, mixed.planner.offersArmies], ["white", false]);

  const view = viewOf(t, LINE_UP, STONES);
  view.play("pass");
  view.cursor.show(0);
  assert.equal(paletteOf(view), undefined);
  view.cursor.showLatest();
  assert.equal(paletteOf(view).side, "black");
});

test("a player who waits keeps their own palette, and gets no armies against a live friend", (t) => {
  const view = viewOf(t, LINE_UP, STONES, { white: "live", black: "human" });
  choosePiece(view, "R", true);
  const { side, isOurTurn, way } = paletteOf(view);
  assert.deepEqual([side, isOurTurn, way.inputs.length, actionsOf(view)], ["black", false, 4, ""]);
  assert.deepEqual([view.planner.offersArmies, view.planner.canPlan], [false, true]);
});

test("an army on offer is the one with which chess begins", async (t) => {
  const { view, tick } = runningView(t, LINE_UP, STONES.replace("kwwww3/wwww4", "k7/f7"));
  view.planner.showArmies();
  await answered();
  const [{ army, actions }] = view.planner.armies;
  view.planner.build(actions);
  for (let turn = 0; turn < 16 && view.cursor.state.phase === "combine"; turn++) {
    if (view.cursor.state.turn === "black") view.play("pass");
    else tick();
  }
  const { units, phase } = view.cursor.state;
  const built = units.filter(({ color }) => color === "white").map(({ code }) => code);
  assert.deepEqual([phase, built.toSorted()], ["chess", army.toSorted()]);
});

test("an army stops as soon as a later piece is taken, and others are offered", async (t) => {
  const { view, tick } = runningView(t, LINE_UP, STONES);
  view.planner.build(["c1+d1=N@c1", "e2+f2+g2+h2=B@e2", "a2+b2+c2+d2=R@a2"]);
  view.play("a7+b7+c7+d7=R@a7");
  tick();
  assert.equal(view.match.history.length, 2);
  assert.match(view.players.halted("white").stop, /Your opponent got the Rook\.$/);
  await answered();
  assert.ok(view.planner.armies.length > 0);
  assert.ok(view.planner.armies.every(({ army }) => !army.includes("R")));

  view.play("e2+f2=E@e2");
  assert.equal(view.players.halted("white"), undefined);
});

test("an army's piece avoids a square that has become unsafe, and spare turns are left", (t) => {
  const position = "k1wwww1/7/7/7/7/3WW2/KFF4 w combine";
  const { view, tick } = runningView(t, "size=7,atoms=removed", position);
  view.planner.build(["b1+c1=E@b1", "d2+e2=D@d2"]);
  view.play("c7+d7+e7+f7=R@d7");
  tick();
  assert.match(actionsOf(view), /d2\+e2=D@e2$/);
  view.play("pass");
  assert.match(view.players.halted("white").stop, /^Your army is complete/);
});

test("a draft loses a piece with the moves that led to it, and gains one from what is left", (t) => {
  const view = viewOf(t, "size=7", "k6/7/7/7/7/W1W4/K3FF1 w combine");
  const { planner } = view;
  planner.showDraft(["e1+f1=E@e1", "a2-b2", "b2+c2=D@b2"]);
  assert.deepEqual(
    sceneOf(view)
      .ghosts.map(({ square }) => square)
      .toSorted(),
    ["b2", "e1"],
  );
  planner.dropFromDraft(2);
  assert.deepEqual(planner.draft, ["e1+f1=E@e1"]);
  planner.dropFromDraft(0);
  choosePiece(view, "A", false);
  assert.deepEqual([planner.draft, actionsOf(view)], [["e1+f1=A@e1"], ""]);
});

test("a click on any move that is not allowed gives the reason that a drag does", (t) => {
  for (const [rules, position, from, to] of [
    ["size=7", "k6/7/7/7/7/7/K1R4 w chess", "c1", "d3"],
    ["size=7", "k6/7/7/7/2P4/7/K1R4 w chess", "c1", "c5"],
    ["size=7", "k6/7/7/7/2P4/7/K6 w chess", "c3", "d4"],
    ["size=7,march=none", "k6/7/7/7/7/7/K1R4 w combine", "c1", "c2"],
    ["size=7", "k6/7/7/7/7/7/K6 w combine", "a1", "a2"],
  ]) {
    const [clicked, dragged] = [viewOf(t, rules, position), viewOf(t, rules, position)];
    for (const square of [from, to]) clicked.input.click(square, false);
    dragged.input.startDrag(from);
    dragged.input.endDrag(to, false);
    assert.ok(dragged.messages.notice.text, position);
    assert.deepEqual(clicked.messages.notice, dragged.messages.notice, position);
    assert.equal(clicked.input.selection.kind, "empty");
  }
});
