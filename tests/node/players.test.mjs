// Who may act for a side, and how the computer takes its turns.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { install } from "@sinonjs/fake-timers";
import { Game } from "../../dist/engine.js";
import { FakeWorker, page, Tab } from "./browser.mjs";

const { Match, ONE_SCREEN, View, against, promptOf } = page;
const { asked } = FakeWorker;

const clock = install({ toFake: ["setTimeout", "clearTimeout"] });
beforeEach(() => void asked.splice(0));

const line = ({ match }) => match.history.map(({ action }) => action).join(" ");

async function pass(ms = 1000) {
  await settle();
  clock.tick(ms);
  await settle();
}

async function answer() {
  await settle();
  asked.shift().answer();
  await pass();
}

function running(t, rules, seats, position) {
  const view = new View(new Match(new Game(rules, position), seats));
  t.after(() => view.dispose());
  view.start();
  return view;
}

/** Black has played a turn by link, and White has opened it. */
async function byLink() {
  const [black, white] = [new Tab().start("quick", against("link", "black")), new Tab()];
  await white.visit(black.play("@a9 @b9").url);
  return [black, white];
}

test("after its turn by link, a screen can neither play nor resign for the opponent", async () => {
  const [black] = await byLink();
  assert.equal(promptOf(black.view).task, "Waiting for White’s link.");
  black.view.input.click("a1", false);
  black.play("@a1 pass resign resign-white draw");
  assert.equal(page.playTyped(black.view, "a1"), false);
  assert.equal(line(black), "@a9 @b9");
});

test("anyone may resign out of turn, and the friend hears of it", async () => {
  const [black, white] = await byLink();
  page.resign(black.view);
  assert.deepEqual(black.view.question.answers, [{ label: "Resign", action: "resign-black" }]);
  black.play("resign-black");
  assert.equal(black.view.players.owesLink, true);
  await white.visit(black.url);
  assert.deepEqual(white.match.game.outcome, { winner: "white", reason: "resignation" });
  assert.deepEqual([white.view.players.owesLink, white.view.undoRedo.canUndo], [false, false]);
});

test("a draw by link is offered by one side, and agreed only by the other", async () => {
  const [black, white] = await byLink();
  page.offerDraw(black.view);
  page.answerDraw(black.view, "white", true);
  page.offerDraw(black.view);
  black.play("draw");
  assert.equal(black.match.game.outcome, null);

  await white.visit(black.url);
  await white.reload();
  page.answerDraw(white.view, "white", true);
  assert.equal(white.view.players.owesLink, true);
  await black.visit(white.url);
  assert.deepEqual(black.match.game.outcome, { winner: null, reason: "agreement" });
  assert.deepEqual([black.view.players.owesLink, black.view.undoRedo.canUndo], [false, false]);
});

test("an offer outlasts its maker's turn and a hint, and lapses when the other side plays", async (t) => {
  const view = running(t, "quick", ONE_SCREEN);
  page.offerDraw(view);
  view.adviser.askForHint();
  await answer();
  for (const action of ["@a9", "@b9"]) view.play(action);
  assert.equal(view.match.drawOffer, "black");
  view.play("@a1");
  assert.equal(view.match.drawOffer, undefined);
});

for (const [what, actions, taken] of [
  ["a draw that was never offered", "draw", ""],
  ["a resignation for the recipient", "resign-black", ""],
  ["the recipient's next turn", "@a1 @b1 @c9", " @a1 @b1"],
]) {
  test(`a link with ${what} is kept as a variation, and is not played`, async () => {
    const [black, white] = await byLink();
    for (const action of actions.split(" ")) white.match.play(action);
    await black.visit(white.url);
    assert.deepEqual([black.arrival.finding, line(black)], ["aside", `@a9 @b9${taken}`]);
    assert.equal(black.match.variations[0].steps[0].action, actions.split(" ").at(-1));
  });
}

test("what a friend has played cannot be undone or replaced, and one's own last turn can", async () => {
  const [black, white] = await byLink();
  await black.visit(white.play("@a1 @b1").url);
  assert.equal(black.view.undoRedo.canUndo, false);
  black.view.cursor.show(2);
  page.playOnFromHere(black.view);
  page.playOnFromHere(black.play("@c1").view);
  assert.equal(line(black), "@a9 @b9 @a1 @b1");
  black.view.cursor.showLatest();
  page.undo(black.play("@c9").view);
  assert.equal(line(black), "@a9 @b9 @a1 @b1");
});

test("a hold keeps a plan and the computer waiting", async (t) => {
  const view = running(t, "quick", against(3, "black"));
  view.players.hold(true);
  const drops = ["@a9", "@b9"];
  const task = { next: ({ history }) => ({ action: drops[history.length] }) };
  view.players.delegate("black", { task, phase: "drop" });
  await pass();
  assert.equal(line(view), "");
  view.players.hold(false);
  await pass();
  view.players.hold(true);
  asked.splice(0);
  await pass();
  assert.deepEqual([line(view), asked.length], ["@a9 @b9", 0]);
  view.players.hold(false);
  await answer();
  assert.equal(view.match.history.length, 3);
});

test("the computer stops playing for a person when the game becomes a live one", (t) => {
  const { players, match } = running(t, "quick", ONE_SCREEN);
  players.delegate("black", { task: "play", phase: "drop" });
  match.reseat(against("live", "black"));
  assert.deepEqual([players.allowsAdvice, players.delegation("black")], [false, undefined]);
});

test("the forecast needs nobody's consent with the computer, for a spectator or after the end", () => {
  const shows = (seats, ...actions) => {
    const match = new Match(new Game("quick"), seats);
    for (const action of actions) match.play(action);
    const { showsForecast, mayAskForForecast, mayRefuseForecast } = new page.Players(match);
    return [showsForecast, mayAskForForecast, mayRefuseForecast];
  };
  assert.deepEqual(shows(against(1, "black")), [true, false, false]);
  assert.deepEqual(shows({ white: "live", black: "live" }), [true, false, false]);
  assert.deepEqual(shows(ONE_SCREEN, "resign"), [true, false, false]);
  for (const other of ["human", "link", "live"])
    assert.deepEqual(shows(against(other, "black")), [false, true, false]);
});

test("two at one screen turn the forecast on and off, and it binds no newcomer", async () => {
  const tab = new Tab().start("quick", ONE_SCREEN);
  tab.view.players.askForForecast();
  await tab.reload();
  const { players } = tab.view;
  assert.equal(players.showsForecast, true);
  players.refuseForecast();
  assert.equal(players.showsForecast, false);
  players.askForForecast();
  tab.match.reseat(against("link", "black"));
  assert.deepEqual([players.showsForecast, players.forecastRequest], [false, "sent"]);
});

test("by link, each side's word on the forecast goes with its own links", async () => {
  const [black, white] = await byLink();
  const standing = ({ view: { players } }) => players.forecastRequest ?? players.showsForecast;
  white.view.players.askForForecast();
  await black.visit(white.play("@a1 @b1").url);
  assert.deepEqual([black, white].map(standing), ["received", "sent"]);
  // A released page sends back what it does not know.
  await white.visit(black.url.replace("#", "&forecast=white-yes#"));
  assert.equal(standing(white), "sent");

  black.view.players.askForForecast();
  await white.visit(black.play("@c9 @d9").url);
  assert.deepEqual([black, white].map(standing), [true, true]);
  white.view.players.refuseForecast();
  await black.visit(white.play("@c1 @d1").url);
  assert.deepEqual([black, white].map(standing), ["refused", "received"]);
});

test("an answer that comes after an undo is never played", async (t) => {
  const view = running(t, "quick", against(3, "black"));
  for (const action of ["@a9", "@b9"]) view.play(action);
  await settle();
  page.undo(view);
  await answer();
  assert.equal(line(view), "@a9");

  view.play("@c9");
  await answer();
  assert.equal(view.match.history.length, 3);
});

test("a seat goes to the computer and back in the middle of a game", async (t) => {
  const view = running(t, "quick", ONE_SCREEN);
  view.match.reseat({ white: "human", black: 2 });
  assert.equal(view.isPlayable, false);
  await answer();
  await settle();
  view.match.reseat(ONE_SCREEN);
  await answer();
  assert.deepEqual([view.match.history.length, view.isPlayable], [1, true]);
});

test("the computer declines a draw while stones are dropped, and plays on for a person", async (t) => {
  const view = running(t, "chaos", against(3, "black"));
  page.offerDraw(view);
  await answer();
  assert.deepEqual([view.match.game.outcome, view.match.drawOffer], [null, undefined]);
  assert.equal(view.messages.notice.text, "Slate would rather play on.");
  view.players.delegate("black", { task: "play", phase: "together" });
  for (const _ of [1, 2, 3, 4, 5]) await answer();
  assert.equal(view.match.history.length, 5);
});

test("the computer judges a draw from its own side, whoever is to move", async (t) => {
  for (const turn of ["w", "b"]) {
    for (const [board, agrees] of [
      ["8k/9/2q6/9/9/9/9/9/K8", false],
      ["8k/9/9/9/9/9/9/2Q6/K8", true],
    ]) {
      const view = running(t, "size=9", against(3, "white"), `${board} ${turn} chess`);
      page.offerDraw(view);
      await answer();
      assert.equal(view.match.game.outcome !== null, agrees, `${board} ${turn}`);
      view.stop();
      asked.splice(0);
    }
  }
});

/** White's king and Black's rook walk round without repeating, and the computer says how it stands. */
async function shuffle(view, turns, outlook) {
  const squares = ["a1", "b1", "c1", "d1", "e1", "e2", "d2", "c2", "b2", "a2"];
  for (let turn = 0; turn < turns && !view.match.game.outcome; turn++) {
    const done = view.match.history.length >> 1;
    view.play(`${squares[done % 10]}-${squares[(done + 1) % 10]}`);
    await settle();
    const action = `${"abcdefg"[done % 7]}9-${"abcdefg"[(done + 1) % 7]}9`;
    asked
      .pop()
      .reply({ progress: { advice: { action, mate: null, ...outlook }, isFinished: true } });
    await pass();
  }
}
const ROOKS = "r8/8k/9/9/9/9/{R3}{R3}{R3}{R3}{R3}{R3}{R3}2/9/K8 w chess";

test("the computer resigns a game that stays hopeless, but only once, and not a near mate", async (t) => {
  const view = running(t, "size=9", against(3, "white"), ROOKS);
  await shuffle(view, 2, { chances: 1 });
  await shuffle(view, 1, { chances: 20 });
  await shuffle(view, 2, { chances: 1 });
  await shuffle(view, 1, { chances: 0, mate: -2 });
  assert.equal(view.match.game.outcome, null);
  await shuffle(view, 1, { chances: 0 });
  assert.deepEqual(view.match.game.outcome, { winner: "white", reason: "resignation" });
  view.players.takeBack();
  await shuffle(view, 4, { chances: 0 });
  assert.equal(view.match.game.outcome, null);
});

test("the gentlest levels play a hopeless game on", async (t) => {
  const view = running(t, "size=9", against(2, "white"), ROOKS);
  await shuffle(view, 4, { chances: 0 });
  assert.deepEqual([view.match.history.length, view.match.game.outcome], [8, null]);
});

test("it offers a draw in a game that has gone dead, and does not pester", async (t) => {
  const view = running(t, "size=9", against(3, "white"), ROOKS);
  await shuffle(view, 12, { chances: 52 });
  assert.equal(view.match.drawOffer, undefined);
  await shuffle(view, 1, { chances: 52 });
  assert.equal(view.match.drawOffer, "black");
  await shuffle(view, 19, { chances: 50 });
  assert.equal(view.match.drawOffer, undefined);
  await shuffle(view, 1, { chances: 50 });
  page.answerDraw(view, "white", true);
  assert.deepEqual(view.match.game.outcome, { winner: null, reason: "agreement" });
});

test("it takes a draw in a level game only once that has gone quiet", async (t) => {
  const view = running(t, "size=9", against(3, "white"), ROOKS);
  for (const [turns, outcome] of [
    [1, null],
    [5, { winner: null, reason: "agreement" }],
  ]) {
    await shuffle(view, turns, { chances: 50 });
    page.offerDraw(view);
    await settle();
    asked.pop().reply({ progress: { advice: { chances: 50 }, isFinished: true } });
    await pass();
    assert.deepEqual(view.match.game.outcome, outcome);
  }
});

test("a style stays with its seat through the address, and is asked of the engine", async (t) => {
  const [first, second] = [new Tab().start("quick", against("5-giants", "white")), new Tab()];
  await second.visit(first.url);
  assert.deepEqual(second.match.seats, { white: "human", black: "5-giants" });
  asked.splice(0);
  running(t, "quick", second.match.seats);
  await settle();
  assert.deepEqual(asked[0].options, { level: 5, style: "giants", ms: 400, clock: null });
  await second.visit(first.url.replace("5-giants", "5-dragons").replace(/game=\w/, "game=_"));
  assert.equal(second.match.seats.black, "human");
});

test("a phase that is handed over is hurried, but the opponent thinks as long as ever", async (t) => {
  const view = running(t, "quick", against(8, "black"));
  view.players.delegate("black", { task: "play", phase: "drop" });
  const thinking = [];
  for (const _ of [1, 2, 3, 4]) {
    await settle();
    thinking.push(asked[0].options.ms);
    await answer();
  }
  assert.deepEqual(thinking, [40, 40, 400, 400]);
});

test("one worker serves the whole game, reports progress, and outlives a stopped search", async (t) => {
  const view = running(t, "quick", against(3, "black"));
  const { autopilot } = view.players;
  for (const action of ["@a9", "@b9"]) view.play(action);
  await settle();
  const stopped = asked.shift();
  stopped.answer(false);
  assert.equal(autopilot.progress.spent, 0.5);
  page.undo(view);
  assert.equal(autopilot.progress, undefined);
  view.play("@c9");
  await settle();
  assert.equal(asked[0].worker, stopped.worker);
  stopped.answer();
  await pass();
  assert.equal(line(view), "@a9 @c9");
  await answer();
  assert.equal(view.match.history.length, 3);
});

test("a worker that fails is replaced once, and then the cause is given and can be retried", async (t) => {
  const view = running(t, "quick", against(3, "white"));
  const crash = async () => {
    await settle();
    asked.shift().worker.onerror({ message: "out of memory", preventDefault() {} });
  };
  await crash();
  assert.equal(view.players.failure, undefined);
  await crash();
  assert.equal(view.players.failure.message, "Its background thread failed.");
  view.players.start();
  await pass(30_000);
  await pass(30_000);
  assert.match(view.players.failure.message, /stopped answering/);
  asked.splice(0);
  view.players.start();
  await answer();
  assert.equal(view.match.history.length, 1);
});

test("an engine's error comes from the worker with its code and arguments", async (t) => {
  const { view } = new Tab().start("quick", against(3, "white"));
  t.after(() => view.dispose());
  const failure = { code: "bad-level", message: "No such level.", args: { level: 9 } };
  FakeWorker.asked.splice(0);
  view.start();
  // The second question is the retry in a new worker.
  for (const _ of [1, 2]) {
    await new Promise(setImmediate);
    FakeWorker.asked.shift().reply({ failure });
  }
  assert.deepEqual(view.players.failure, failure);
});

test("of two tabs, the one that did not make the last change leaves the computer's turn alone", async (t) => {
  const first = new Tab().start("quick", against(3, "black")).play("@a9");
  const second = new Tab(first.storage);
  await second.visit(first.url);
  t.after(() => second.view.dispose());
  second.view.start();
  first.play("@b9");
  await second.look();
  await pass(2000);
  assert.equal(asked.length, 0);
  await pass(2000);
  assert.equal(asked.length, 1);
});

test("where a phase has ended, that tab leaves a minute for reading, and then steps in", async (t) => {
  const first = new Tab().start("size=9,drops=single,stones=7", against(3, "black"));
  for (const action of ["@a9", "@a1", "@b9", "@b1", "@c9", "@c1"]) first.match.play(action);
  const second = new Tab(first.storage);
  await second.visit(first.url);
  t.after(() => second.view.dispose());
  second.view.start();
  first.play("@d9");
  await second.look();
  asked.splice(0);
  await pass(59_000);
  assert.deepEqual([second.match.game.phase, asked.length], ["combine", 0]);
  await pass(2000);
  assert.equal(asked.length, 1);
});
