// One game, one entry: addresses, records, tabs and storage, without a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { drive, linesOf } from "../model/keeping.mjs";
import { FakeStorage, page, SITE, Tab } from "./browser.mjs";

const { ONE_SCREEN, against, openAsNewGame, openGame, recordOf } = page;
const BY_LINK = against("link", "black");
const lines = ({ record }) => Object.fromEntries(linesOf(record));
const bare = (url) => `${SITE}#${url.split("#")[1]}`;

async function visitor(url, storage) {
  const tab = new Tab(storage);
  await tab.visit(url);
  return tab;
}

test("whatever two tabs and a friend do, each game is one entry and loses nothing", async () => {
  const done = {};
  for (let seed = 1; seed <= 60; seed++) {
    const storage = new FakeStorage();
    const tabs = [new Tab(storage), new Tab(storage)];
    const tally = await drive({ tabs, friendTab: new Tab(), seed, steps: 150 });
    for (const [name, count] of Object.entries(tally)) done[name] = (done[name] ?? 0) + count;
  }
  assert.equal(Object.values(done).filter((count) => count > 100).length, 9, JSON.stringify(done));
});

test("every address that a game had leads back to it, with or without its id", async () => {
  const tab = new Tab().start("quick", against(4, "black"));
  const addresses = [];
  for (const action of ["@a9", "@b9", "@a1", "@b1"]) {
    tab.match.play(action);
    addresses.push(tab.url, bare(tab.url));
  }
  tab.match.setTag("Black", "Ada");
  for (const [index, url] of addresses.entries()) {
    await tab.visit(url);
    assert.equal(tab.arrival.finding, index < 6 ? "behind" : "same");
    assert.deepEqual(tab.line, ["@a9", "@b9", "@a1", "@b1"]);
    assert.deepEqual(
      [tab.match.nameOf("white"), tab.match.nameOf("black")],
      ["Flint (level 4)", "Ada"],
    );
    assert.equal(tab.entries.length, 1);
  }
});

test("an address from before an undo does not play the undone actions again", async () => {
  const tab = new Tab().start("quick", ONE_SCREEN).play("@a9 @b9");
  const { url } = tab;
  page.undo(tab.view);
  await tab.visit(url);
  assert.deepEqual([tab.arrival.finding, tab.line], ["aside", ["@a9"]]);
});

test("a link that only resembles a game can be opened apart from it", async () => {
  const tab = new Tab().start("quick", ONE_SCREEN).play("@a9");
  const link = bare(tab.url);
  tab.play("@b9");
  await tab.visit(link);
  assert.equal(tab.arrival.isGuess, true);
  tab.show(openAsNewGame(tab.library, link).autosave);
  assert.deepEqual([tab.line, tab.entries.length], [["@a9"], 2]);
});

test("a fragment typed over a game's own is another game", async () => {
  const tab = new Tab().start("quick", against(4, "black")).play("@a9");
  await tab.visit(`${tab.url.split("#")[0]}#rules=quick&actions=@e9`);
  assert.deepEqual([tab.line, tab.entries.length], [["@e9"], 2]);
  assert.deepEqual(tab.match.variations, []);
});

test("an address sent from one screen, and answered, stays one game", async () => {
  const me = new Tab().start("quick", ONE_SCREEN).play("@a9 @b9");
  const friend = (await visitor(me.url)).play("@a1 @b1");
  await me.visit(`Here you are: ${friend.url.replaceAll("&", "&amp;")} see you tomorrow`);
  assert.deepEqual(me.line, ["@a9", "@b9", "@a1", "@b1"]);
  assert.deepEqual([me.match.seats, me.entries.length], [BY_LINK, 1]);
});

test("two games by link with the same first moves are told apart", async () => {
  const [me, sent] = [new Tab(), []];
  for (const name of ["Kim", "Lee"]) {
    me.start("quick", BY_LINK).play("@a9 @b9").match.setTag("White", name);
    sent.push(me.url);
  }
  for (const [index, name] of ["Kim", "Lee"].entries()) {
    await me.visit((await visitor(sent[index])).play("@a1 @b1").url);
    assert.deepEqual([me.arrival.finding, me.match.nameOf("white")], ["continued", name]);
  }
});

test("one's own reply link gives one's own side, even where the game is not stored", async () => {
  const me = new Tab();
  await me.fill();
  me.start("quick", BY_LINK).play("@a9 @b9");
  assert.deepEqual((await visitor(me.url, me.storage)).match.seats, BY_LINK);
  assert.deepEqual((await visitor(me.url)).match.seats, against("link", "white"));
});

test("the computer's seat goes with a link and a record, and a game goes on elsewhere", async () => {
  const laptop = new Tab().start("quick", against(5, "black")).play("@a9");
  const phone = (await visitor(laptop.url)).play("@b9");
  assert.deepEqual(phone.match.seats, against(5, "black"));
  await laptop.visit(phone.url);
  assert.deepEqual([laptop.line, laptop.entries.length], [["@a9", "@b9"], 1]);

  const { match } = openGame(new Tab().library, Game.fromRecord(recordOf(laptop.match))).autosave;
  assert.deepEqual([match.id, match.seats], [laptop.match.id, against(5, "black")]);
  assert.deepEqual(match.game.tags, {});
});

test("a record opened again is the same game, and a position is played afresh", () => {
  const tab = new Tab();
  const open = (text) => tab.show(openGame(tab.library, Game.open(text)).autosave);
  open('[White "Zoë"] @k17 {Mine.}');
  tab.play("@k16");
  open('[White "Zoë"]\r\n1. @K17 {Mine.}');
  assert.deepEqual([tab.line, tab.entries.length], [["@k17", "@k16"], 1]);

  const file = recordOf(tab.match).replace("@k16", "@k16 {Added by hand.}");
  open(file);
  assert.deepEqual(tab.entries.map(lines), [{ "@k17": "Mine.", "@k17 @k16": "Added by hand." }]);

  const position = "k4/5/5/5/KR3 w chess";
  open(position);
  open(position);
  assert.equal(tab.entries.length, 2);
  tab.play("b1-b2");
  open(position);
  assert.deepEqual([tab.line, tab.entries.length], [[], 3]);
});

test("two tabs that save at the same moment end up with both changes", async () => {
  const first = new Tab().start("quick", ONE_SCREEN).play("@a9");
  const second = await visitor(first.url, first.storage);
  const key = `gochess.game.${first.match.id}`;
  const before = first.storage[key];
  first.play("@b9");
  // The second tab's process has not yet seen that.
  first.storage[key] = before;
  second.play("@c9");
  for (const tab of [first, second]) await tab.look();
  assert.deepEqual(first.entries.map(lines), [{ "@a9": "", "@a9 @b9": "", "@a9 @c9": "" }]);
  assert.deepEqual(first.line, second.line);
});

test("an action that crosses a deletion in another tab does not bring the game back", async () => {
  const first = new Tab().start("quick", ONE_SCREEN).play("@a9");
  const second = await visitor(first.url, first.storage);
  await first.deleteShown();
  second.play("@b9");
  assert.deepEqual([second.entries, second.autosave.isDeleted], [[], true]);
  second.play("@a1");
  assert.equal(lines(first.entries[0])["@a9 @b9 @a1"], "");
});

test("an undone action keeps its comment, and can be redone after a reload", async () => {
  const tab = new Tab().start("quick", ONE_SCREEN).play("@a9 @b9 @a1");
  tab.match.addLine(tab.match.history.slice(0, 2), "A king.");
  for (const _ of [1, 2]) page.undo(tab.view);
  await tab.reload();
  for (const _ of [1, 2]) page.redo(tab.view);
  assert.deepEqual(tab.match.comments, ["", "", "A king.", ""]);
  assert.deepEqual(tab.match.variations, []);

  for (const _ of [1, 2]) page.undo(tab.view);
  tab.play("@c9");
  assert.equal(lines(tab.entries[0])["@a9 @b9"], "A king.");
});

test("a rematch is a new game in which names and seats have changed colours", () => {
  const { match } = new Tab().start("quick", against(2, "black")).play("@a9");
  match.setTag("Black", "Ada");
  const next = match.rematch();
  assert.deepEqual([next.nameOf("white"), next.nameOf("black")], ["Ada", "Chalk (level 2)"]);
  assert.deepEqual([next.history, next.id === match.id], [[], false]);
});

test("what cannot be read is neither overwritten nor a reason to fail", async () => {
  const { url, match } = new Tab().start("quick", ONE_SCREEN).play("@a9");
  const key = `gochess.game.${match.id}`;
  for (const raw of [
    '{"version":{"valueOf":1,"toString":1}}',
    '{"version":2,"record":"@a9"}',
    '{"version":1,"record":"@k17 @k17"}',
    '{"version":1,"record":"@k17","updated":{"valueOf":1,"toString":1},"seats":[],"undone":7}',
    "null",
    "",
  ]) {
    const storage = Object.assign(new FakeStorage(), { [key]: raw });
    const tab = (await visitor(url, storage)).play("@b9");
    await tab.visit(url);
    assert.deepEqual([storage[key], tab.line, tab.entries.length], [raw, ["@a9", "@b9"], 2]);
  }
});

test("restoring an entry merges it with what is there, and changes nothing a second time", () => {
  const tab = new Tab().start("quick", ONE_SCREEN).play("@a9 @b9");
  tab.match.addLine(tab.match.history, "Old.");
  const [{ id, raw }] = tab.library.entries();
  tab.match.addLine(tab.match.history, "");
  tab.play("@a1");
  for (const outcome of ["merged", "same"]) assert.equal(tab.library.restore(id, raw), outcome);
  assert.deepEqual(tab.entries.map(lines), [{ "@a9": "", "@a9 @b9": "Old.", "@a9 @b9 @a1": "" }]);
});

test("the games and addresses of version 1 open whole", async () => {
  const file = new URL("../released/v1-page/browser.json", import.meta.url);
  const { storage, addresses } = JSON.parse(readFileSync(file, "utf8"));
  const tab = new Tab(Object.assign(new FakeStorage(), storage));
  const open = async (name) => {
    await tab.visit(SITE + addresses[name]);
    const names = ["white", "black"].map((color) => tab.match.nameOf(color));
    return [tab.arrival.finding, ...names, tab.line.length];
  };
  assert.deepEqual(await open("screenEarlier"), ["behind", "Zoë", "Ada", 5]);
  assert.deepEqual(await open("screen"), ["same", "Zoë", "Ada", 5]);
  const { record } = tab.match.toData();
  assert.ok(Object.values(storage).some((raw) => JSON.parse(raw).record === record));
  assert.deepEqual(await open("computer"), ["same", "Slate (level 3)", "Ada", 4]);
  assert.deepEqual(await open("resigned"), ["same", "White", "Black", 2]);
  assert.deepEqual(await open("sent"), ["same", "Kim", "Ada", 2]);
  assert.deepEqual(await open("reply"), ["continued", "Kim", "Ada", 4]);
  assert.deepEqual([tab.match.seats, tab.entries.length], [BY_LINK, 4]);
});
