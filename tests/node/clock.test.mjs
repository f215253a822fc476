// Clocks at one screen, under a false time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { install } from "@sinonjs/fake-timers";
import { Game } from "../../dist/engine.js";
import { FakeWorker, page, Tab } from "./browser.mjs";

const {
  Autosave,
  Match,
  ONE_SCREEN,
  against,
  clockDisplay,
  keepTime,
  openGame,
  readControl,
  recordOf,
} = page;
const time = install({ now: 1e12, toFake: ["setTimeout", "clearTimeout", "Date"] });

const SINGLE = "size=9,drops=single,stones=none";

function timed(t, control, rules = SINGLE, seats = ONE_SCREEN) {
  const tab = new Tab();
  const clock = { control: readControl(control), readings: [], spent: 0, since: Date.now() };
  tab.show(new Autosave(tab.library, new Match(new Game(rules), seats, undefined, clock)));
  t.after(() => tab.view.dispose());
  return tab;
}

/** Plays each action after so many seconds. */
function play(tab, turns) {
  for (const [action, seconds] of Object.entries(turns)) {
    time.tick(1000 * seconds);
    tab.play(action);
  }
  return tab.match.clock.readings.map((ms) => ms / 1000);
}

test("first turns are free, and a pair of stones earns one increment", (t) => {
  const turns = { "@a9": 50, "@b9": 50, "@a1": 50, "@b1": 1, "@c9": 4, "@d9": 3 };
  assert.deepEqual(play(timed(t, "60+10", "quick"), turns), [60, 60, 60, 69, 56, 63]);
});

test("a period of byo-yomi is kept unless it is used up, and times may be unequal", (t) => {
  const tab = timed(t, "600/10+3x30");
  const readings = play(tab, {
    "@a1": 0,
    "@a2": 0,
    "@b1": 6,
    "@b2": 5,
    "@c1": 33,
    "@c2": 5,
    "@d1": 31,
  });
  assert.deepEqual(readings, [100, 600, 94, 595, 90, 590, 60]);
  const { black } = tab.match.clock.control;
  assert.deepEqual(
    [clockDisplay(black, 94_000), clockDisplay(black, 55_000), clockDisplay(black, 0)],
    [
      { ms: 4000, periods: 0 },
      { ms: 25_000, periods: 2 },
      { ms: 0, periods: 0 },
    ],
  );
});

test("time runs through a reload and a sleep, but not through a pause", async (t) => {
  const tab = timed(t, "60");
  play(tab, { "@a1": 0, "@a2": 0 });
  time.tick(10_000);
  await tab.reload();
  tab.view.players.setPaused(true);
  time.tick(500_000);
  await tab.reload();
  assert.deepEqual([tab.match.timeLeft("black"), tab.view.players.isPaused], [50_000, true]);
  tab.view.players.setPaused(false);
  t.after(keepTime(tab.view.players, () => {}));
  time.setSystemTime(Date.now() + 3_600_000);
  time.tick(1000);
  assert.deepEqual(tab.match.game.outcome, { winner: "white", reason: "time" });
  assert.equal(Game.fromLink(tab.url).outcome.reason, "time");
});

test("an action that comes too late loses, though no timer has run", (t) => {
  const tab = timed(t, "60");
  assert.deepEqual(play(tab, { "@a1": 0, "@a2": 0, "@a3": 61 }), [60, 60, 0]);
  assert.deepEqual(tab.line, ["@a1", "@a2", "timeout"]);
  page.undo(tab.view);
  assert.equal(tab.match.timeLeft("black"), 60_000);
});

test("the computer is told its time, and is not charged for a sleep", async (t) => {
  const tab = timed(t, "20+1", SINGLE, against(8, "black"));
  tab.match.play("@a1");
  tab.match.play("@a2");
  tab.view.start();
  tab.play("@a3");
  await settle();
  const question = FakeWorker.asked.pop();
  assert.deepEqual(question.options.clock, { left: 20_000, increment: 1000 });
  time.setSystemTime(Date.now() + 3_600_000);
  question.answer();
  time.tick(1000);
  assert.equal(tab.match.game.outcome, null);
  assert.equal(tab.match.clock.readings[3], 20_100);
});

test("undo, redo and playing from an earlier position leave a paused clock paused", (t) => {
  const tab = timed(t, "60");
  play(tab, { "@a1": 0, "@a2": 0, "@a3": 1, "@a4": 1, "@a5": 1 });
  const { players } = tab.view;
  players.setPaused(true);
  for (const change of [
    () => players.takeBack(),
    () => players.redo(),
    () => players.follow(tab.match.history.slice(0, 4)),
  ]) {
    change();
    const left = tab.match.timeLeft(tab.match.game.turn);
    time.tick(5000);
    assert.deepEqual([players.isPaused, tab.match.timeLeft(tab.match.game.turn)], [true, left]);
  }
});

/** Black is to play, and a hold has begun after 10 of Black's 60 seconds. */
function onHold(t, seats = ONE_SCREEN) {
  const tab = timed(t, "60", SINGLE, seats);
  for (const action of ["@a1", "@a2", "@b1", "@b2"]) tab.match.play(action);
  time.tick(10_000);
  tab.view.players.hold(true);
  time.tick(500_000);
  return tab;
}

/** What the side to move loses in a second. */
function lossInASecond({ match }) {
  const before = match.timeLeft(match.game.turn);
  time.tick(1000);
  return before - match.timeLeft(match.game.turn);
}

test("a hold stops the clocks without being a pause", (t) => {
  const tab = onHold(t);
  const { players } = tab.view;
  t.after(keepTime(players, () => {}));
  time.tick(500_000);
  assert.deepEqual([players.isPaused, tab.match.timeLeft("black")], [false, 50_000]);
  players.hold(false);
  assert.deepEqual([lossInASecond(tab), tab.match.timeLeft("black")], [1000, 49_000]);
});

test("a pause outlasts a hold, and a hold outlasts a pause", (t) => {
  const tab = onHold(t);
  const { players } = tab.view;
  players.setPaused(true);
  players.hold(false);
  assert.deepEqual([players.isPaused, lossInASecond(tab)], [true, 0]);
  players.hold(true);
  assert.equal(players.isPaused, true);
  players.setPaused(false);
  assert.deepEqual([players.isPaused, players.isHeld, lossInASecond(tab)], [false, true, 0]);
});

test("an action at the screen ends a hold, and so does undo", (t) => {
  for (const end of [(tab) => tab.play("@a3"), (tab) => tab.view.players.takeBack()]) {
    const tab = onHold(t);
    end(tab);
    assert.deepEqual([tab.view.players.isHeld, lossInASecond(tab)], [false, 1000]);
  }
});

test("a reload during a hold costs no time, and the next action sets the clocks going", async (t) => {
  const tab = onHold(t);
  await tab.reload();
  assert.deepEqual([tab.view.players.isPaused, lossInASecond(tab)], [false, 0]);
  tab.play("@a3");
  assert.deepEqual([tab.match.clock.readings[4], lossInASecond(tab)], [50_000, 1000]);
});

test("the computer waits for a hold, and its action in a second tab costs the reader no time", async (t) => {
  FakeWorker.asked.splice(0);
  const first = onHold(t, against(1, "white"));
  first.view.start();
  await settle();
  assert.equal(FakeWorker.asked.length, 0);

  const second = new Tab(first.storage);
  await second.visit(first.url);
  t.after(() => second.view.dispose());
  second.view.start();
  await settle();
  FakeWorker.asked.pop().answer();
  time.tick(1000);
  await first.look();
  assert.deepEqual([first.line.length, first.view.players.isHeld], [5, true]);
  assert.equal(lossInASecond(first), 0);

  second.play("@e1");
  await first.look();
  assert.deepEqual([first.view.players.isHeld, lossInASecond(first)], [false, 1000]);
});

test("in a rematch a handicap and a longer time stay with the player who had them", () => {
  for (const [rules, side] of [
    ["starter", "white"],
    ["starter,extra-stones=0", "white"],
    ["starter,extra-stones=2", "black"],
    ["starter,extra-turns=1", "black"],
  ]) {
    const clock = { control: readControl("60/600"), readings: [], spent: 0 };
    const match = new Match(new Game(rules), against(8, "black"), undefined, clock);
    match.setTag("Black", "Ada");
    const next = match.rematch();
    assert.deepEqual(
      [next.seats, next.nameOf(side), next.timeLeft(side)],
      [against(8, side), "Ada", 600_000],
      rules,
    );
  }
});

test("a record keeps the control and the times beside comments, and opens stopped", (t) => {
  const tab = timed(t, "3700+2/60+2");
  play(tab, { "@a1": 0, "@a2": 0, "@a3": 4.5 });
  tab.match.addLine(tab.match.history, "Bold.");
  const record = recordOf(tab.match);
  assert.match(record, /\[WhiteTimeControl "3700\+2"\]\n\[BlackTimeControl "60\+2"\]/);
  assert.match(record, /@a2 \{\[%clk 1:01:40\]\}\n2\. @a3 \{\[%clk 0:00:57\.5\] Bold\.\}/);
  const { match } = openGame(new Tab().library, Game.fromRecord(record)).autosave;
  assert.deepEqual(match.clock, {
    control: tab.match.clock.control,
    readings: tab.match.clock.readings,
    spent: 0,
  });
  assert.equal(match.game.record(), tab.match.game.record());
});

test("a PGN with only some times keeps them as text", () => {
  const pgn = '[TimeControl "180+2"] 1. e4 { [%clk 0:03:00] } e5 *';
  const { match } = openGame(new Tab().library, Game.fromRecord(pgn)).autosave;
  assert.deepEqual(
    [match.clock, match.game.tags.TimeControl, match.comments[1]],
    [undefined, "180+2", "[%clk 0:03:00]"],
  );
});

test("a loss on time goes through links, records and positions, and is no resignation", () => {
  const game = Game.fromRecord("@k17 @k16 TimeOut");
  const outcome = { winner: "black", reason: "time" };
  assert.equal(game.history().at(-1).kind, "timeout");
  const alone = new Game(game.rules, game.position());
  for (const read of [
    game,
    Game.fromLink(game.link()),
    Game.fromRecord(game.record()),
    alone,
    Game.fromLink(alone.link()),
  ])
    assert.deepEqual(read.outcome, outcome);
  game.addLine(["@k17", "@k16", "resign"]);
  assert.match(game.record(), /timeout \(1\.\.\. resign\)/);
});
