// The page's side of the puzzles: judging, the log of attempts, and the choice of the next.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

const page = await load(
  ...["choose", "judge", "personal", "puzzle", "puzzle-run", "summary", "trainer", "words"].map(
    (name) => `puzzles/${name}.ts`,
  ),
  "match/match.ts",
  "match/seats.ts",
);
const { Match, ONE_SCREEN, PuzzleRun, Trainer, puzzleSummary, readPuzzles } = page;

const SET = readPuzzles(
  readFileSync(new URL("../../www/puzzles/puzzles.jsonl", import.meta.url), "utf8"),
);

const DAY_MS = 86_400_000;

const line = (fields) => readPuzzles(JSON.stringify({ rating: 1000, pieces: [], ...fields }))[0];

const MATE = line({
  id: "mate",
  rules: "size=8",
  position: "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w chess",
  solution: ["e2-e8", "d8-e8", "e1-e8"],
  themes: ["chess", "mate"],
  goal: "mate",
  pieces: ["R"],
});
const SAVE = line({
  id: "save",
  rules: "draft",
  position: "9/9/9/4Ff3/1WFWfw1f1/4Fwf2/9/9/9 b drop",
  solution: ["@g5"],
  also: ["@a9"],
  themes: ["drops"],
  goal: "save",
});
const ARMY = line({
  id: "army",
  rules: "size=5",
  position: "k4/5/5/1FFWW/K4 w combine",
  solution: ["d2+e2=D@d2", "pass", "b2+c2=A@b2"],
  themes: ["building"],
  goal: "army",
  pieces: ["D", "A"],
});

/** A browser with empty storage, at noon, in which every reply comes as soon as it is waited for. */
function browser(t, puzzles = [MATE, SAVE, ARMY]) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: new Date(2027, 2, 20, 12) });
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
    removeItem: (key) => delete storage[key],
  });
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  const wait = () => {
    for (let tick = 0; tick < 8; tick++) t.mock.timers.tick(1100);
  };
  const play = (run, ...actions) => {
    for (const action of actions) {
      run.view.play(action);
      wait();
    }
    return run;
  };
  const tab = async (part = "", loadPuzzles = async () => puzzles) => {
    const go = (route) => trainer.show(route.replace(/^puzzles\/?/, ""));
    const trainer = new Trainer({ go }, loadPuzzles);
    trainer.show(part);
    await new Promise(setImmediate);
    return trainer;
  };
  return { wait, play, tab, passDays: (days) => t.mock.timers.tick(days * DAY_MS) };
}

const actionsOf = ({ view }) => view.match.history.map(({ action }) => action).join(" ");

test("the page accepts the solution of every puzzle, and each other answer that it lists", () => {
  for (const puzzle of SET) {
    const match = new Match(page.gameOf(puzzle), ONE_SCREEN);
    const side = match.game.turn;
    for (const [index, action] of puzzle.solution.entries()) {
      const isLast = index === puzzle.solution.length - 1;
      const answers = match.game.turn === side ? [action, ...(isLast ? puzzle.also : [])] : [];
      for (const answer of answers)
        assert.equal(page.judge(puzzle, match, answer), isLast ? "solved" : "right", puzzle.id);
      match.play(action);
    }
    match.dispose();
  }
});

test("every theme and piece of the puzzles has a name", () => {
  for (const topic of new Set(SET.flatMap(page.topicsOf)))
    assert.doesNotMatch(page.topicName(topic), /^pile$/i, topic);
});

test("a wrong move is refuted on the board and taken back, and the puzzle goes on", (t) => {
  const { play } = browser(t);
  const run = new PuzzleRun(MATE);
  play(run, "e1-a1", "e2-e8");
  assert.deepEqual([run.result, actionsOf(run)], ["failed", "e2-e8 d8-e8"]);
  run.view.play("e1-e7");
  assert.equal(run.feedback.text, "That is not check.");
  run.view.play("h2-h3");
  assert.equal(actionsOf(run), "e2-e8 d8-e8 e1-e7");
});

test("the reply to a drop that does not save the stones captures them", (t) => {
  browser(t);
  const position = "9/9/9/4f4/3fFf3/9/9/9/9 w drop";
  const run = new PuzzleRun({ ...SAVE, position, solution: ["@e4"], also: [], marks: ["e5"] });
  run.view.play("@b5");
  t.mock.timers.tick(500);
  assert.equal(actionsOf(run), "@b5 @e4");
  assert.match(run.feedback.text, /^That does not save them\. Black dropped a stone on e4, taking/);
});

test("an army is built in any order and on any square, and begins again after a mistake", (t) => {
  const { play } = browser(t);
  assert.equal(play(new PuzzleRun(ARMY), "b2+c2=A@c2", "d2+e2=D@e2").result, "solved");
  const run = play(new PuzzleRun(ARMY), "c2+d2=N@c2");
  assert.deepEqual([run.result, actionsOf(run)], ["failed", ""]);
  const narrow = { ...ARMY, position: "k4/5/5/WWWWK/5 w combine", pieces: ["D", "D"] };
  assert.match(play(new PuzzleRun(narrow), "b2+c2=D@b2").feedback.text, /Dabbabah cannot be built/);
});

test("the solution is played out from wherever the player has got to", (t) => {
  const { play, wait } = browser(t);
  const army = play(new PuzzleRun(ARMY), "b2+c2=A@c2");
  const mate = play(new PuzzleRun(MATE), "e2-e8");
  // Its refutation is still to come.
  mate.view.play("h2-h3");
  for (const run of [army, mate]) {
    run.showSolution();
    wait();
    assert.deepEqual([run.result, actionsOf(run)], ["failed", run.puzzle.solution.join(" ")]);
  }
});

test("only the first attempt is rated, in whichever tab it ends, and not after a hint", async (t) => {
  const { play, tab } = browser(t);
  const [first, second] = [await tab("mate"), await tab("mate")];
  play(first.run, "h2-h3", "h2-h4");
  const { rating } = puzzleSummary();
  assert.ok(rating.rating < 1000);
  play(second.run, "e2-e8", "e1-e8");
  assert.deepEqual([first.isFirstAttempt, second.isFirstAttempt], [true, false]);
  (await tab("save")).run.hint();
  t.mock.timers.tick(1000);
  play((await tab("save")).run, "@g5");
  const summary = puzzleSummary();
  assert.deepEqual([summary.rating, summary.tried, summary.solved], [rating, 2, 0]);
  assert.equal(summary.returns.size, 2);
});

test("a missed puzzle comes back after 1, 3, 7 and 21 days, and a new miss starts that over", async (t) => {
  const { play, tab, passDays } = browser(t);
  const attempt = async (action) => play((await tab("save")).run, action);
  const daysUntilDue = (limit = 40) => {
    let days = 0;
    for (; puzzleSummary().due === 0 && days < limit; days++) passDays(1);
    return days;
  };
  await attempt("@b7");
  // Too early to count.
  await attempt("@g5");
  const waits = [];
  for (const action of ["@g5", "@b7", "@g5", "@a9", "@g5", "@g5"]) {
    waits.push(daysUntilDue());
    await attempt(action);
  }
  assert.deepEqual([...waits, daysUntilDue()], [1, 3, 1, 3, 7, 21, 40]);
});

test("the next puzzle is new and near the rating, takes turns with missed ones, and keeps its topic", async (t) => {
  const rated = (rating) => ({ ...SAVE, id: `r${rating}`, rating });
  const far = [rated(2500), { ...MATE, rating: 2600 }];
  const { play, tab, passDays } = browser(t, [...far, rated(400), rated(850), rated(300)]);
  const trainer = await tab();
  const next = (topic) => {
    trainer.openNext(topic);
    return trainer.run?.puzzle.id;
  };
  assert.equal(next(), "r850");
  play(trainer.run, "@b7");
  assert.equal(next(), "r400");
  play(trainer.run, "@b7");
  passDays(1);
  assert.deepEqual([next(), next()], ["r850", "r300"]);
  assert.deepEqual([next("piece-R"), trainer.topic], ["mate", "piece-R"]);
  assert.equal(next("again"), "r850");
  play(trainer.run, "@g5");
  assert.equal(next(), "r400");
  play(trainer.run, "@g5");
  assert.equal(next(), undefined);
});

test("the daily puzzle follows from the date alone, and days in a row are counted", async (t) => {
  const month = (set) =>
    Array.from({ length: 30 }, (_, day) => page.dailyPuzzle(set, 20_800 + day));
  const set = Array.from({ length: 30 }, (_, index) => ({ ...SAVE, id: `id${index}` }));
  assert.deepEqual(month(set), month([{ ...MATE, rating: 2500 }, ...set.toReversed()]));
  assert.equal(new Set(month(set)).size, 30);
  const { tab, passDays } = browser(t);
  const streaks = [];
  for (const days of [1, 1, 2]) {
    (await tab("daily")).run.showSolution();
    assert.equal(puzzleSummary().isDailyDone, true);
    passDays(days);
    assert.equal(puzzleSummary().isDailyDone, false);
    streaks.push(puzzleSummary().streak);
  }
  assert.deepEqual(streaks, [1, 2, 0]);
});

test("a personal puzzle is kept once, is not rated, comes back, and can be deleted", async (t) => {
  const { play, tab, passDays } = browser(t);
  const kept = { rules: ARMY.rules, position: ARMY.position, played: "c2+d2=N@c2" };
  for (const _ of "twice") page.keepPersonalPuzzle({ ...kept, accepted: ["d2+e2=D@d2"] });
  const [{ id }, ...others] = page.personalPuzzles();
  assert.deepEqual([others, puzzleSummary().due], [[], 0]);
  passDays(1);
  const trainer = await tab();
  trainer.openNext();
  assert.match(play(trainer.run, kept.played).feedback.text, /played in the game/);
  assert.equal(play(trainer.run, "d2+e2=D@e2").ending, "found");
  assert.deepEqual([puzzleSummary().history, [...puzzleSummary().returns.keys()]], [[], [id]]);
  trainer.delete(id);
  assert.equal(puzzleSummary().returns.size, 0);
  trainer.undelete();
  assert.equal(puzzleSummary().returns.size, 1);
});

test("an unknown address, a damaged entry and a failed load leave the screen working", async (t) => {
  const { tab } = browser(t);
  localStorage.setItem("gochess.puzzle-attempt.1", '{"version":1,"puzzle":"mate","at":"now"}');
  page.keepPersonalPuzzle({ rules: "draft", position: "no board", accepted: ["@a1"] });
  for (const part of ["nothing", page.personalPuzzles()[0].id])
    assert.equal((await tab(part)).isMissing, true);
  assert.equal((await tab("mate).")).isFirstAttempt, true);
  const files = ["<!doctype html>", JSON.stringify(MATE)];
  const trainer = await tab("mate", async () => readPuzzles(files.shift()));
  assert.deepEqual([trainer.loading, trainer.isMissing], ["failed", false]);
  await trainer.load();
  assert.equal(
    trainer.run.view.match.game.position(),
    new Game(MATE.rules, MATE.position).position(),
  );
});
