// How several workers share a search, and a review.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Game } from "../../dist/engine.js";
import { device, FakeStorage, FakeWorker, page } from "./browser.mjs";

const { against, Match, mergeParts, ONE_SCREEN, Review, SearchTeam, View, workerCount } = page;
const { asked } = FakeWorker;

beforeEach(() => {
  asked.splice(0);
  device.hardwareConcurrency = 4;
});

const running = (action, score, more) => ({
  advice: { action, score, mate: null, nodes: 10, ...more },
  spent: 0.5,
  isFinished: false,
});
const finished = (...advice) => ({ ...running(...advice), isFinished: true });

test("there are at most four workers, and of more than two cores the page keeps one", () => {
  const countOn = (cores) => {
    device.hardwareConcurrency = cores;
    return workerCount();
  };
  assert.deepEqual([undefined, 1, 2, 3, 4, 5, 64].map(countOn), [1, 1, 2, 2, 3, 4, 4]);
});

test("the best score wins once every part has reported, and the nodes add up", () => {
  const lost = finished("a", -999_996, { mate: -2 });
  assert.equal(mergeParts([lost, undefined]), undefined);
  assert.deepEqual(mergeParts([lost, running("b", -5), { ...running("c", -9), spent: 0.2 }]), {
    advice: { action: "b", score: -5, mate: null, nodes: 30 },
    spent: 0.2,
    isFinished: false,
  });
  assert.equal(mergeParts([lost, finished("b", -5)]).isFinished, true);
});

test("a proved win ends the search, but a quicker one is not missed", () => {
  const [inOne, inTwo] = [finished("a", 999_999, { mate: 1 }), finished("b", 999_997, { mate: 2 })];
  assert.equal(mergeParts([undefined, inOne]).isFinished, true);
  assert.equal(mergeParts([undefined, inTwo]), undefined);
  assert.equal(mergeParts([running("c", 50), inTwo]).isFinished, true);
  assert.equal(mergeParts([inTwo, inOne]).advice.action, "a");
  assert.equal(mergeParts([finished("c", 50), { ...inTwo, isFinished: false }]).isFinished, false);
});

test("lines are merged by score, each action once", () => {
  const linesOf = (scores) => Object.entries(scores).map(([action, score]) => ({ action, score }));
  const parts = [
    finished("a", 7, { lines: linesOf({ a: 7, b: 6, c: 1 }) }),
    finished("b", 9, { lines: linesOf({ b: 9, d: 3, a: 2 }) }),
  ];
  assert.deepEqual(mergeParts(parts, 3).advice.lines, linesOf({ b: 9, a: 7, d: 3 }));
});

function viewOf(t, seats, game = new Game("quick")) {
  const view = new View(new Match(game, seats));
  t.after(() => view.dispose());
  view.start();
  return view;
}

async function questions() {
  await settle();
  return asked.splice(0);
}

const partsOf = (some) => some.map(({ options }) => options.part);
const THIRDS = [0, 1, 2].map((index) => ({ index, count: 3 }));

test("level 8 and a hint are split, and weaker levels and given actions are not", async (t) => {
  viewOf(t, against(8, "white"));
  assert.deepEqual(partsOf(await questions()), THIRDS);
  viewOf(t, ONE_SCREEN).adviser.askForHint();
  assert.deepEqual(partsOf(await questions()), THIRDS);
  viewOf(t, against(7, "white"));
  assert.deepEqual(partsOf(await questions()), [undefined]);
  const team = new SearchTeam();
  t.after(() => team.dispose());
  team.ask(new Game("quick"), { actions: ["@a9"] }, 3, assert.fail, assert.fail);
  assert.deepEqual(partsOf(await questions()), [undefined]);
});

test("a part that fails is asked again by itself, and a second failure ends them all", async (t) => {
  const { players } = viewOf(t, against(8, "white"));
  const failure = { code: "worker-failed", message: "Failed.", args: {} };
  const [first, second, third] = await questions();
  first.reply({ progress: finished("@a9", 1) });
  third.reply({ progress: running("@c9", 3) });
  second.reply({ failure });
  const [retry, ...others] = await questions();
  assert.deepEqual([retry.options, others], [second.options, []]);
  assert.equal(players.autopilot.progress, undefined);
  retry.reply({ progress: running("@b9", 2) });
  assert.equal(players.autopilot.progress.advice.action, "@c9");

  retry.reply({ failure });
  third.reply({ progress: running("@c9", 4) });
  assert.deepEqual([players.failure, players.autopilot.progress], [failure, undefined]);
  players.stop();
  assert.ok([first, second, third, retry].every(({ worker }) => worker.isEnded));
});

test("a review shows its results in the order of the game, and a failure ends its workers", async (t) => {
  const game = new Game("size=8", "7k/8/8/8/8/8/8/KR6 w chess");
  for (const action of ["b1-b2", "h8-g8", "b2-b3", "g8-h8"]) game.play(action);
  const view = viewOf(t, ONE_SCREEN, game);
  const review = new Review(view, () => {});
  t.after(() => review.dispose());
  const [first, second, third] = await questions();
  assert.deepEqual(partsOf([first, second, third]), [undefined, undefined, undefined]);
  const shownAfter = async (question, mate) => {
    question.reply({ progress: finished("pass", 1, { mate, line: [] }) });
    await settle();
    return review.report.evaluations.map(({ mate }) => Math.abs(mate));
  };
  assert.deepEqual(await shownAfter(third, 3), []);
  assert.deepEqual(await shownAfter(first, 1), [1]);
  assert.deepEqual(await shownAfter(second, 2), [1, 2, 3]);

  const [fourth, fifth] = await questions();
  const crash = ({ worker }) => worker.onerror({ message: "out of memory", preventDefault() {} });
  crash(fifth);
  crash((await questions())[0]);
  assert.equal(review.failure, "The computer cannot review. Its background thread failed.");
  assert.ok([first, second, third, fourth].every(({ worker }) => worker.isEnded));
});

test("an analysis makes a game unrated, and is shut out once it turns live", (t) => {
  const library = new page.Library(
    () => new FakeStorage(),
    () => new FakeStorage(),
  );
  const match = new Match(new Game("starter"), against(1, "black"));
  const open = new page.OpenMatch(library, new page.Autosave(library, match));
  t.after(() => open.dispose());
  open.view.play("@d4");
  assert.equal(match.unrated, null);
  open.startAnalysis();
  assert.equal(match.unrated, "analysis");

  match.reseat({ white: "human", black: "live" });
  assert.deepEqual([open.analysis, open.view.analysed], [undefined, undefined]);
  open.startAnalysis();
  assert.equal(open.analysis, undefined);
  assert.match(open.news.text, /no advice/);
});
