// What the page shows of the drops and of their end: the forecast, and the order of animations.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Game } from "../../dist/engine.js";
import { FakeWorker, page } from "./browser.mjs";

const { Match, motionBetween, ONE_SCREEN, stillOf, View } = page;
const { asked } = FakeWorker;

function viewOf(t, rules, position) {
  const view = new View(new Match(new Game(rules, position), ONE_SCREEN));
  t.after(() => view.dispose());
  return view;
}

function forecasting(t, rules) {
  const view = viewOf(t, rules);
  asked.splice(0);
  view.start();
  view.forecaster.enable(true);
  view.players.askForForecast();
  return view;
}

async function forecast(white, black) {
  await settle();
  assert.equal(asked.length, 1);
  asked.shift().reply({ result: { atoms: { white, black }, owners: {} } });
}

function motionOf(view, action) {
  const before = stillOf(view.cursor, { look: "auto" });
  view.play(action);
  return motionBetween(before, stillOf(view.cursor, { look: "auto" }));
}

test("a forecast stands until the next has come, and quick play asks for only one more", async (t) => {
  const view = forecasting(t, "starter");
  await forecast(30, 34);
  for (const action of ["@c6", "@c3", "@f6"]) {
    view.play(action);
    await settle();
  }
  assert.deepEqual(view.forecaster.forecast.atoms, { white: 30, black: 34 });
  await forecast(31, 33);
  await forecast(32, 32);
  await settle();
  assert.deepEqual([asked.length, view.forecaster.forecast.atoms.white], [0, 32]);
});

test("a new leader is named only once the lead is clear", async (t) => {
  const view = forecasting(t, "starter");
  const leaders = [];
  for (const [action, white] of Object.entries({ "@c6": 33, "@c3": 38, "@f6": 31, "@f3": 26 })) {
    await forecast(white, 64 - white);
    leaders.push(view.forecaster.leader);
    view.play(action);
  }
  assert.deepEqual(leaders, [undefined, "white", "white", "black"]);
});

test("the forecast's worker ends with the drops, and its failure ends only the forecast", async (t) => {
  const ended = forecasting(t, "starter");
  await settle();
  const { worker } = asked[0];
  for (const action of ["@c6", "@c3", "pass", "pass"]) ended.play(action);
  assert.deepEqual([ended.cursor.state.phase, worker.isEnded], ["combine", true]);

  const failed = forecasting(t, "starter");
  // The second question is the retry in a new worker.
  for (const _ of [1, 2]) {
    await settle();
    asked.shift().reply({ failure: { code: "worker-failed", message: "", args: {} } });
  }
  failed.play("@c6");
  await settle();
  assert.deepEqual([failed.forecaster.isAvailable, asked.length], [false, 0]);
});

test("territory fills after the last stone, outward from the stones", (t) => {
  const view = viewOf(t, "starter,stones=2");
  view.play("@d6");
  const { spans } = motionOf(view, "@d3");
  const [stone, near, far] = ["d3", "d2", "h1"].map((square) => spans.get(square));
  assert.ok(stone[1] <= near[0] && near[0] < far[0]);
});

test("pieces line up first, and then the leftover stones go to where they become pawns", (t) => {
  const rules = "size=8,home=2,atoms=removed,line-up=yes";
  const view = viewOf(t, rules, "7k/8/8/6w1/4R3/2W5/8/K7 w combine");
  view.play("pass");
  const { spans, vanishing } = motionOf(view, "pass");
  const ways = vanishing.map(({ unit, into }) => `${unit.square}-${into}`);
  assert.deepEqual(ways.sort(), ["c3-a2", "g5-h7"]);
  for (const { into, travel, fade } of vanishing) {
    assert.ok(spans.get("e1")[1] <= travel[0] && travel[1] <= fade[0]);
    assert.deepEqual(spans.get(into), fade);
  }
});
