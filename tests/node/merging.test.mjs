// Two versions of one game become one: from backups, records, tabs and a friend's links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { install } from "@sinonjs/fake-timers";
import { Game } from "../../dist/engine.js";
import { driveMerging } from "../model/merging.mjs";
import { page, Tab } from "./browser.mjs";

const { Autosave, DrawingEditor, Match, ONE_SCREEN, against, openGame, putBack, recordOf } = page;
const time = install({ now: 1e12, toFake: ["setTimeout", "clearTimeout", "Date"] });

const SINGLE = "size=9,drops=single,stones=none";

function open(tab, record) {
  const arrival = openGame(tab.library, Game.fromRecord(record));
  tab.show(arrival.autosave);
  return page.arrivalNews(arrival, tab.view, {})?.text;
}

function restore(tab, backup) {
  const outcomes = backup.map((entry) => tab.library.restore(...entry));
  tab.library.refresh();
  return outcomes.join();
}

/** A game at one screen with ten minutes each, in which Black has just spent ten seconds. */
function timed() {
  const tab = new Tab();
  const clock = page.newClock(page.readControl("600"), ONE_SCREEN);
  tab.show(new Autosave(tab.library, new Match(new Game(SINGLE), ONE_SCREEN, "timed", clock)));
  return think(tab.play("@a1 @a9"), 10, "@b1");
}

function think(tab, seconds, action) {
  time.tick(1000 * seconds);
  return tab.play(action);
}

const secondsOf = ({ match }) => match.clock.readings.map((ms) => ms / 1000);

/** Draws on the position after `length` actions, as the dialog does. */
function editorOf({ match }, length = match.history.length) {
  return new DrawingEditor(match, match.history.slice(0, length), 9, () => {});
}

function arrow(editor, from, to) {
  editor.click(from);
  editor.click(to);
}

async function friendOf(tab) {
  const friend = new Tab();
  await friend.visit(tab.url);
  return friend;
}

test("whatever is merged, the newest is kept once, and what gives way can be put back", () => {
  const done = {};
  for (let seed = 1; seed <= 5; seed++)
    for (const [name, count] of Object.entries(driveMerging({ seed, steps: 80, tick: time.tick })))
      done[name] = (done[name] ?? 0) + count;
  // Eleven steps, and seven sorts of field that gave way.
  assert.equal(Object.values(done).filter((count) => count > 0).length, 18, JSON.stringify(done));
});

test("an old backup brings back neither a name, nor the seats, nor an undone action", () => {
  const tab = new Tab().start(SINGLE, ONE_SCREEN).play("@a1 @a9 @b1");
  tab.match.setTag("Black", "Ada");
  const backup = tab.library.backUp();
  page.undo(tab.view);
  tab.match.setTag("Black", "Grace");
  tab.match.reseat(against(3, "black"));
  assert.deepEqual([restore(tab, backup), restore(tab, backup)], ["set-aside", "same"]);
  const state = () => [tab.match.nameOf("black"), tab.match.seats, tab.line];
  assert.deepEqual(state(), ["Grace", against(3, "black"), ["@a1", "@a9"]]);
  assert.equal(tab.match.nextUndone, "@b1");
  for (const item of tab.match.setAside) putBack(tab.match, item);
  assert.deepEqual(state(), ["Ada", ONE_SCREEN, ["@a1", "@a9"]]);
  assert.deepEqual(
    tab.match.setAside.map(({ value }) => value),
    ["Grace", against(3, "black")],
  );
});

test("backups give the newest in whatever order they are restored", () => {
  const tab = new Tab().start(SINGLE, ONE_SCREEN);
  const backups = ["Ada", "Bea", "Ada", "Cy"].map((name) => {
    time.tick(1000);
    tab.match.setTag("Black", name);
    return tab.library.backUp();
  });
  time.tick(1000);
  for (const [order, name] of Object.entries({ "013": "Cy", 310: "Cy", 103: "Cy", "021": "Ada" })) {
    const other = new Tab();
    for (const index of order) restore(other, backups[index]);
    assert.equal(Game.fromRecord(other.entries[0].record).tags.Black, name, order);
  }
});

test("an edited record replaces what was edited, and says so, but one saved here does not", () => {
  const tab = new Tab().start(SINGLE, ONE_SCREEN).play("@a1");
  tab.match.setTag("Black", "Ada");
  tab.match.addLine(tab.match.history, "[%csl Ra1][%crop a1-c3][%caption Figure 1] Dull.");
  const saved = recordOf(tab.match);
  tab.library.noteRecord(tab.match.id, saved);
  const comment = "[%csl Ra1][%crop a1-e5][%caption Figure 2] Bold.";
  const told = open(tab, saved.replace("Ada", "Grace").replace(/\{.*\}/s, `{${comment}}`));
  assert.equal(
    told,
    "The file was merged with your game. The newer is kept, and the older set aside, for Black’s name, the comment after action 1 (@a1), the crop after action 1 (@a1) and 1 more.",
  );
  open(tab, saved);
  assert.deepEqual([tab.match.nameOf("black"), tab.match.comments[1]], ["Grace", comment]);
  assert.deepEqual(
    tab.match.setAside.map(({ value }) => value),
    ["Ada", "Dull.", "a1-c3", "Figure 1"],
  );
});

test("what is set aside grows only with its own length, and outlasts its position", () => {
  const game = new Game("stones=none");
  for (let length = 1; length <= 200; length++) {
    game.play(game.randomAction(length));
    game.setComment(length, "Old.");
  }
  const tab = new Tab();
  open(tab, game.record());
  open(tab, recordOf(tab.match).replaceAll("Old.", "New."));
  const { match, library } = tab;
  assert.equal(match.setAside.length, 200);
  assert.ok(library.entries()[0].raw.length < 30_000);
  const line = match.history;
  match.takeBack(199);
  match.cutLine(line);
  assert.throws(() => putBack(match, match.setAside[199]), /no longer in the game/);
  match.redo();
  putBack(match, match.setAside[199]);
  assert.equal(match.comments[200], "Old.");
});

test("a result that the actions do not show is taken from an edited record", () => {
  const tab = new Tab().start(SINGLE, ONE_SCREEN).play("@a1");
  open(tab, recordOf(tab.match).replaceAll("*", "0-1"));
  assert.equal(tab.match.game.tags.Result, "0-1");
});

test("a later record of a timed game brings its times, and opens stopped", () => {
  const [laptop, phone] = [timed(), new Tab()];
  open(phone, recordOf(laptop.match));
  phone.view.players.setPaused(false);
  think(think(laptop, 20, "@b9"), 30, "@c1");
  open(phone, recordOf(laptop.match));
  assert.deepEqual(secondsOf(phone), [600, 600, 590, 580, 560]);
  assert.deepEqual([phone.match.isTicking, phone.match.setAside], [false, []]);
  assert.equal(recordOf(phone.match), recordOf(laptop.match));
});

test("Play from here and Undo keep the times of the line that is left, in records too", async () => {
  const tab = think(think(timed(), 20, "@b9"), 30, "@c1");
  const line = tab.match.history;
  tab.view.players.follow(line.slice(0, 3));
  think(tab, 5, "@e9");
  assert.deepEqual(secondsOf(tab), [600, 600, 590, 595]);
  await tab.reload();
  const other = new Tab();
  open(other, recordOf(tab.match));
  assert.equal(other.match.game.record(), tab.match.game.record());
  for (const each of [tab, other]) {
    each.view.players.follow(line);
    assert.deepEqual(secondsOf(each), [600, 600, 590, 580, 560]);
  }
  for (const _ of [1, 2]) tab.view.players.takeBack();
  time.tick(7000);
  for (const _ of [1, 2]) tab.view.players.redo();
  assert.deepEqual(secondsOf(tab), [600, 600, 590, 580, 560]);
});

test("a clock stops where its tab was closed, or its backup was made", async () => {
  const tab = timed();
  const shown = new page.OpenMatch(tab.library, tab.autosave, false);
  time.tick(40_000);
  const second = new Tab(tab.storage);
  await second.visit(tab.url);
  assert.equal(second.match.isTicking, true);
  const backups = [tab.library.backUp(), tab.library.entries().map(({ id, raw }) => [id, raw])];
  time.tick(20_000);
  shown.dispose();
  time.tick(86_400_000);

  const left = ({ library }) => {
    const { match } = Autosave.open(library, "timed");
    return [match.isTicking, match.timeLeft("white") / 1000];
  };
  assert.deepEqual(left(new Tab(tab.storage)), [false, 540]);
  // A released version's backup has the running clock, which stops as at the last action.
  const restored = backups.map((backup) => {
    const other = new Tab();
    restore(other, backup);
    return left(other);
  });
  assert.deepEqual(restored, [
    [false, 560],
    [false, 600],
  ]);
});

test("a tab that missed a save sets nothing of the other's aside unsaid", async () => {
  const first = new Tab().start(SINGLE, ONE_SCREEN).play("@a1");
  const second = new Tab(first.storage);
  await second.visit(first.url);
  const shown = new page.OpenMatch(second.library, second.autosave, false);
  first.match.addLine(first.match.history, "Dull.");
  second.match.addLine(second.match.history, "Bold.");
  assert.deepEqual([second.match.comments[1], second.match.setAside[0].value], ["Bold.", "Dull."]);
  assert.match(shown.news.text, /set aside, for the comment after action 1/);
  shown.dispose();
});

test("an erased arrow stays erased when the friend's reply has it, and their own arrives", async () => {
  const me = new Tab().start(SINGLE, against("link", "black")).play("@a1");
  const editor = editorOf(me);
  arrow(editor, "a1", "a5");
  editor.change({ caption: "Figure 1" });
  const friend = await friendOf(me);
  assert.equal(friend.match.comments[1], "[%cal Ga1a5][%caption Figure 1]");
  arrow(editor, "a1", "a5");
  editor.change({ caption: "Figure 2" });
  arrow(editorOf(friend), "i9", "e5");
  await me.visit(friend.play("@a9").url);
  assert.equal(me.match.comments[1], "[%cal Gi9e5][%caption Figure 2]");
  await friend.visit(me.play("@b1").url);
  assert.match(friend.match.comments[1], /\[%caption Figure 2\]/);
  assert.deepEqual(
    [me.arrival.setAside, friend.arrival.setAside.map(({ value }) => value)],
    [[], ["Figure 1"]],
  );
});

test("arrows from the game's board are in the picture, and in the game only if asked", () => {
  const me = new Tab().start(SINGLE, against("link", "black")).play("@a1");
  const editor = editorOf(me);
  editor.showPrivate([{ from: "a1", to: "i9", brush: "red" }]);
  assert.deepEqual([editor.annotations.shapes.length, me.match.comments[1]], [1, ""]);
  arrow(editor, "b1", "b2");
  assert.deepEqual([editor.annotations.shapes.length, me.match.comments[1]], [2, "[%cal Gb1b2]"]);
  editor.keepPrivate();
  assert.equal(me.match.comments[1], "[%cal Ra1i9,Gb1b2]");
});

test("a friend gets no drawing from a variation or a record, nor one that is held back", async () => {
  const me = new Tab().start(SINGLE, against("link", "black")).play("@a1");
  const friend = (await friendOf(me)).play("@a9");
  const held = editorOf(me);
  held.share(false);
  arrow(held, "a1", "a2");
  me.match.addLine(friend.match.history);
  arrow(new DrawingEditor(me.match, friend.match.history, 9, () => {}), "b1", "b2");
  await me.visit(friend.url);
  me.play("@b1");
  open(me, recordOf(me.match).replace("@b1", "@b1 {[%caption Then c1 wins]}"));
  assert.equal(me.match.comments.filter(Boolean).length, 3);
  assert.doesNotMatch(me.url, /drawn/);
  const positionLinks = () =>
    [1, 2, 3].map((length) => page.commentForLink(me.match, me.match.history.slice(0, length)));
  assert.deepEqual(positionLinks(), ["", "", ""]);

  const editor = editorOf(me, 2);
  assert.equal(editor.isShared, false);
  editor.share(true);
  assert.deepEqual(positionLinks(), ["", "[%cal Gb1b2]", ""]);
  await friend.visit(me.url);
  assert.deepEqual(friend.match.comments, ["", "", "[%cal Gb1b2]", ""]);
});
