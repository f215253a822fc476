// Slow games with a friend: days a turn, the games in which they wait, and the queue.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { FakeStorage } from "./browser.mjs";
import { load } from "./page.mjs";

const page = await load(
  ...[
    "arrival",
    "autosave",
    "clock",
    "clock-record",
    "library",
    "match",
    "players",
    "time-control",
  ].map((name) => `match/${name}.ts`),
  ...["game-summary", "saved-games"].map((name) => `app/${name}.ts`),
  ...["view", "reply-draft"].map((name) => `view/${name}.ts`),
);
const { Autosave, daysControl, Library, Match, Players, readControl, View } = page;

const HOUR = 3_600_000;
const DROPS = "size=9,drops=single,stones=none";
const BUILDING = "size=8,home=2,atoms=removed,line-up=yes,cap=1,shared-caps=yes,combine-turns=8";
const STONES = "kwwww3/wwww4/8/8/8/8/WWWWFFFF/K1WF4 b combine";
const AS_WHITE = { white: "human", black: "live" };

const libraryOn = (storage) =>
  new Library(
    () => storage,
    () => new FakeStorage(),
  );
const lineOf = ({ history }) => history.map(({ action }) => action).join(" ");
const queued = ({ queue }) => queue.lines.map((line) => line.join(" "));

function useTime(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1e12 });
  return (ms = 1000) => t.mock.timers.tick(ms);
}

function save(library, id, actions, { seats = AS_WHITE, days } = {}) {
  const clock = days && page.running(page.newClock(daysControl(days), seats));
  const autosave = new Autosave(library, new Match(new Game(DROPS), seats, id, clock));
  autosave.save();
  for (const action of actions) autosave.match.play(action);
  return autosave.match;
}

/** White's page while Black, a friend, is to play. */
function waiting(game = new Game(DROPS), seats = AS_WHITE) {
  const storage = new FakeStorage();
  const library = libraryOn(storage);
  const autosave = new Autosave(library, new Match(game, seats, "id"));
  autosave.save();
  const view = new View(autosave.match);
  const replies = new page.ReplyDraft(view);
  view.pageActions = { replies };
  const queue = (line) => {
    replies.open();
    for (const action of line.split(" ")) view.play(action);
    replies.queue();
  };
  return { storage, library, autosave, match: autosave.match, view, replies, queue };
}

/** Another page, which keeps the game up without showing it. */
function background(storage) {
  const library = libraryOn(storage);
  const { match } = Autosave.open(library, "id");
  const players = new Players(match);
  players.start();
  return { library, match, players };
}

test("a turn has 1 to 14 whole days, the same for both sides", () => {
  assert.deepEqual(readControl("0+1x259200"), daysControl(3));
  assert.equal(page.controlInWords(daysControl(3)), "Each side has 3 days a turn.");
  for (const text of ["0+1x1296000", "0+1x90000", "60+1x86400", "0+2x86400", "0+1x86400/300"])
    assert.equal(readControl(text), undefined, text);
  assert.equal(page.isInDays(readControl("0+1x30")), false);
  assert.deepEqual(
    [72, 52.5, 23.999, 5.2, 0.2, 0].map((hours) => page.daysLeftInWords(Math.round(hours * HOUR))),
    ["3 d", "2 d 5 h", "1 d", "5 h 12 min", "12 min", "Overdue"],
  );
});

test("an overdue action is played, gets its days afresh, and they are saved and recorded", (t) => {
  const tick = useTime(t);
  const library = libraryOn(new FakeStorage());
  const match = save(library, "id", ["@a1", "@b5", "@c1"], { days: 14 });
  tick(15 * 24 * HOUR);
  assert.equal(match.timeLeft("white"), -24 * HOUR);
  new Players(match).act("screen", "@d5");
  assert.equal(lineOf(match), "@a1 @b5 @c1 @d5");
  assert.equal(match.timeLeft("white"), 14 * 24 * HOUR);
  assert.deepEqual(library.get("id").clock, match.clock);
  const game = match.game.clone();
  page.writeClock(game, match.clock);
  const { control, readings } = page.takeClock(Game.fromRecord(game.record()));
  assert.deepEqual([control, readings], [daysControl(14), match.clock.readings]);
});

test("the games in which a friend waits are listed by urgency, and follow storage", (t) => {
  const tick = useTime(t);
  const library = libraryOn(new FakeStorage());
  const games = new page.SavedGames(library);
  const ids = () => games.awaited.map(({ id }) => id);
  const timed = save(library, "timed", ["@a1", "@b5", "@c1"], { days: 3 });
  tick(19 * HOUR);
  save(library, "link", ["@a1"], { seats: { white: "human", black: "link" } });
  tick();
  save(library, "offer", []).offerDraw("black");
  save(library, "own-offer", []).offerDraw("white");
  save(library, "computer", ["@a1"], { seats: { white: "human", black: 1 } });
  save(library, "watched", ["@a1"], { seats: { white: "live", black: "live" } });
  save(library, "over", ["@a1", "resign"]);
  const replays = t.mock.method(Game, "fromRecord");
  assert.deepEqual(ids(), ["timed", "offer", "link"]);
  assert.ok(replays.mock.callCount() > 0);
  assert.ok(replays.mock.calls.every(({ arguments: [record] }) => !record.includes("resign")));
  assert.equal(page.timeLeftIn(page.summaryOf(games.awaited[0])), "2 d 5 h left");
  assert.equal(games.others.length, 4);

  const reads = t.mock.method(FakeStorage.prototype, "getItem");
  ids();
  assert.equal(reads.mock.callCount(), 0);
  timed.play("@d5");
  library.delete("link");
  assert.deepEqual(ids(), ["offer"]);
});

test("queued lines are private, and a page without a view plays the one that is followed", (t) => {
  const tick = useTime(t);
  const { storage, autosave, match, queue } = waiting();
  const shared = () => [match.game.record(), autosave.addressOn("https://example.org/")];
  const before = shared();
  queue("@a1 @b5 @c1 @d5 @e1");
  queue("@a2 @b6");
  assert.deepEqual(queued(match), ["@a1 @b5 @c1 @d5", "@a2 @b6"]);
  assert.deepEqual(shared(), before);

  const other = background(storage);
  other.players.act("live", "@a1");
  tick();
  assert.deepEqual([lineOf(other.match), queued(other.match)], ["@a1 @b5", ["@c1 @d5"]]);
  other.players.act("live", "@c2");
  tick();
  assert.deepEqual([lineOf(other.match), queued(other.match)], ["@a1 @b5 @c2", []]);
});

test("a line replaces one that it extends or contradicts, and needs a reply", () => {
  const { match, replies, queue } = waiting();
  for (const line of ["@a1 @b5", "@a2 @b5", "@a1 @b5 @c1 @d5", "@a1 @b5", "@a2 @b6", "@a3"])
    queue(line);
  assert.deepEqual(queued(match), ["@a1 @b5 @c1 @d5", "@a2 @b6"]);
  assert.equal(replies.isOpen, true);
});

test("a draft outlasts other changes, and ends when the friend acts", () => {
  const { match, view, replies } = waiting();
  replies.open();
  view.play("@a1");
  match.setTag("Black", "Ada");
  assert.deepEqual([replies.isOpen, view.cursor.index], [true, 1]);
  view.players.act("live", "@a2");
  assert.deepEqual([replies.isOpen, view.cursor.isAtEnd], [false, true]);
});

test("a reply is played after the friend's link is opened", (t) => {
  const tick = useTime(t);
  const { storage, queue } = waiting(undefined, { white: "human", black: "link" });
  queue("@a1 @b5");
  const friend = save(libraryOn(new FakeStorage()), "id", ["@a1"], {
    seats: { white: "link", black: "human" },
  });
  const link = new Autosave(libraryOn(new FakeStorage()), friend).addressOn("https://example.org/");
  const { match } = page.openAddress(libraryOn(storage), link).autosave;
  new Players(match).start();
  tick();
  assert.equal(lineOf(match), "@a1 @b5");
});

test("two tabs that both hear the friend play the reply once", (t) => {
  const tick = useTime(t);
  const { storage, queue } = waiting();
  queue("@a1 @b5 @c1 @d5");
  const tabs = [background(storage), background(storage)];
  for (const { players } of tabs) players.act("live", "@a1");
  for (let round = 0; round < 3; round++) {
    tick(5000);
    for (const { library } of tabs) library.refresh();
  }
  for (const { match } of tabs)
    assert.deepEqual(
      [lineOf(match), queued(match), match.variations],
      ["@a1 @b5", ["@c1 @d5"], []],
    );
});

test("the queue waits for the answer to a draw offer but not for a reader, and a takeback clears it", (t) => {
  const tick = useTime(t);
  const { match, view, queue } = waiting();
  const { players } = view;
  queue("@a1 @b5 @c1 @d5");
  players.start();
  players.act("live", "@a1");
  players.offerDraw("live", "black");
  players.hold(true);
  tick();
  assert.equal(lineOf(match), "@a1");
  players.answerDraw("screen", "white", false);
  tick();
  assert.equal(lineOf(match), "@a1 @b5");
  match.takeBack(1);
  assert.deepEqual(queued(match), []);
});

test("a backup keeps the queue, but does not bring back a line that was removed", () => {
  const { library, match, replies, queue } = waiting();
  queue("@a1 @b5 @c1 @d5");
  const [[id, raw]] = library.backUp();
  const elsewhere = libraryOn(new FakeStorage());
  save(elsewhere, id, ["@a1", "@b5"]);
  elsewhere.restore(id, raw);
  assert.deepEqual(queued(elsewhere.get(id)), ["@c1 @d5"]);
  replies.remove(match.queue.lines[0]);
  library.restore(id, raw);
  assert.deepEqual(queued(library.get(id)), []);
});

test("the queue outlasts a change between live play and links, but not another opponent", () => {
  const { match, queue } = waiting();
  queue("@a1 @b5");
  match.reseat({ white: "human", black: "link" });
  assert.deepEqual(queued(match), ["@a1 @b5"]);
  match.reseat({ white: "human", black: 1 });
  assert.deepEqual(queued(match), []);
});

function queueArmy({ match, view }, codes) {
  const army = [];
  for (const code of codes)
    army.push(
      match.game.outlook("white", army).pieces.find((piece) => piece.code === code).ways[0].action,
    );
  view.planner.build(army);
  return army;
}

const blackBuilds = ({ match, players }, code) =>
  players.act(
    "live",
    match.game.outlook("black", []).pieces.find((piece) => piece.code === code).ways[0].action,
  );

test("an army that is planned while waiting is built by any page, a piece after each reload", (t) => {
  const tick = useTime(t);
  const first = waiting(new Game(BUILDING, STONES));
  const army = queueArmy(first, ["R", "B"]);
  assert.equal(lineOf(first.match), "");
  for (const action of army) {
    const { match, players } = background(first.storage);
    players.act("live", "pass");
    tick();
    assert.equal(match.history.at(-1).action, action);
    players.dispose();
  }
});

test("an army that has stopped says why in every page, until its owner goes on by hand", (t) => {
  const tick = useTime(t);
  const first = waiting(new Game(BUILDING, STONES));
  const [bishop] = queueArmy(first, ["B", "R"]);
  blackBuilds(background(first.storage), "R");
  tick();
  const { match, players } = background(first.storage);
  assert.equal(players.halted("white").stop, "Building stops. Your opponent got the Rook.");
  assert.equal(match.history.length, 1);
  players.act("screen", bishop);
  assert.equal(background(first.storage).players.delegation("white"), undefined);
});
