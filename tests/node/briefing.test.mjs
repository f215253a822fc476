// What the table tells between the phases and at the end, and when it keeps the game waiting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const { Match, View, handoverInWords, promptOf, storyOf } = await load(
  "match/match.ts",
  "view/view.ts",
  "view/prompt.ts",
  "view/story.ts",
);

const RULES = "size=5,home=2,drops=single,stones=5,combine-turns=1,grace=0,atoms=capture";
const DROPS = ["@a5", "@a1", "@b5", "@b1", "@c5"];
const TO_CHESS = [...DROPS, "a1+b1=K@a1", "a5+b5=K@a5"];
const BY_LINK = { white: "link", black: "human" };

function newLog() {
  const goals = [];
  return { read: () => goals, add: (goal) => goals.push(goal) };
}

function table(t, { actions = [], seats = BY_LINK, goalLog = newLog(), rules = RULES } = {}) {
  const view = new View(
    new Match(Game.fromRecord(`[Rules "${rules}"] ${actions.join(" ")}`), seats),
  );
  view.briefing.isAttended = goalLog !== null;
  view.briefing.start(goalLog ?? undefined);
  t.after(() => view.dispose());
  return view;
}

test("the game stops where the drops end, and says who won them", (t) => {
  const view = table(t, { actions: DROPS.slice(0, -1) });
  view.play("@c5");
  assert.deepEqual(handoverInWords(view, view.handover), ["You won the Go, with 3 stones to 2."]);
  assert.equal(view.players.isHeld, true);

  view.match.play("a1+b1=K@a1");
  assert.ok(view.handover, "a friend's action leaves the result on show");
  view.goOn();
  assert.deepEqual([view.handover, view.players.isHeld], [undefined, false]);
});

test("an action, a takeback or a resignation ends the stop too", (t) => {
  const seats = { white: "human", black: "human" };
  const endings = [
    (view) => view.play("a1+b1=K@a1"),
    (view) => view.undoRedo.undo(),
    (view) => view.play("resign"),
  ];
  for (const end of endings) {
    const view = table(t, { actions: DROPS.slice(0, -1), seats });
    view.play("@c5");
    assert.deepEqual(handoverInWords(view, view.handover), [
      "Black won the Go, with 3 stones to 2.",
    ]);
    end(view);
    assert.deepEqual([view.handover, view.players.isHeld], [undefined, false]);
  }
});

test("a phase that a friend ended while the page was closed is told on opening", (t) => {
  const seats = { white: "human", black: "link" };
  assert.equal(table(t, { actions: DROPS, seats }).handover?.newPhase, "combine");
  assert.equal(table(t, { actions: [...DROPS, "a1+b1=K@a1"], seats }).handover, undefined);
});

test("a program that plays is not kept waiting", (t) => {
  const view = table(t, { actions: DROPS.slice(0, -1), goalLog: null });
  view.play("@c5");
  assert.deepEqual([view.handover, view.players.isHeld], [undefined, false]);
});

test("a goal is told until it has been read twice, and again under other rules", (t) => {
  const goalLog = newLog();
  const goalAtStart = (rules) => {
    const view = table(t, { goalLog, rules });
    const { goal } = view.briefing;
    view.play("@a5");
    assert.equal(view.briefing.goal, undefined);
    return goal;
  };
  const told = [RULES, RULES, RULES, "size=5"].map(goalAtStart);
  assert.deepEqual(told, ["drop", "drop", undefined, "drop"]);
});

test("the end is told to the one who played, in a line for each phase", (t) => {
  const actions = [...TO_CHESS, "a1-a2", "a5-b5", "resign-black"];
  const view = table(t, { actions });
  assert.deepEqual(promptOf(view), { headline: "You lost", task: "Black resigned." });
  assert.deepEqual(storyOf(view), [
    "You won the Go, with 3 stones to 2.",
    "The armies were level, at about 0 points each.",
    "In 1 move of chess, you took 0 pieces and lost 0.",
  ]);
  const winner = table(t, { actions, seats: { white: "human", black: "link" } });
  assert.equal(promptOf(winner).headline, "You won");
});

test("the stronger army is named with its worth", (t) => {
  const position = '[Position "k4/5/5/5/K1R2 w combine"]';
  const view = table(t, { rules: "size=5", actions: [position, "pass", "pass", "resign"] });
  const rook = Math.round(view.match.catalogue.find("R").worthHere);
  assert.deepEqual(storyOf(view), [`White built the stronger army, by about ${rook} points to 0.`]);
});

test("a refused draw is still on show after the opponent has played", (t) => {
  const view = table(t, { actions: DROPS.slice(0, 1) });
  view.players.offerDraw("screen", "black");
  view.match.declineDraw("white");
  view.match.play("@a1");
  assert.equal(view.messages.notice?.text, "White would rather play on.");
});
