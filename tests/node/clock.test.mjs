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
