// The rungs, which games are rated, and the log from which the rating and the progress follow.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { describeRules, Game } from "../../dist/engine.js";
import { LEVEL_RATINGS } from "../../www/ladder/rung-table.mjs";
import { FakeStorage } from "./browser.mjs";
import { load } from "./page.mjs";
import { SHORT_WIN } from "./short-win.mjs";

const page = await load(
  ...["backup", "open-match", "dialogs/new-game-answers"].map((name) => `app/${name}.ts`),
  ...["play", "results", "rungs", "statistics"].map((name) => `ladder/${name}.ts`),
  ...["arrival", "autosave", "library", "match"].map((name) => `match/${name}.ts`),
  "progress/rating.ts",
);
const { RUNGS, rulesOf, seatOf } = page;

let library;

function useBrowser(storage = new FakeStorage()) {
  globalThis.localStorage = storage;
  library = new page.Library(
    () => storage,
    () => new FakeStorage(),
  );
}

beforeEach(() => useBrowser());

function show(t, autosave) {
  const open = new page.OpenMatch(library, autosave);
  t.after(() => open.dispose());
  return open;
}

function begin(t, rules = "starter", white = 1, position = undefined) {
  const match = new page.Match(new Game(rules, position), { white, black: "human" });
  return show(t, new page.Autosave(library, match));
}

function play(open, actions = SHORT_WIN) {
  for (const action of actions) open.match.play(action);
  return open;
}

const rating = () => Math.round(page.currentRating().rating);

test("each rung is stronger than the last, and names exactly the pieces that it adds", () => {
  const allowed = (rules) =>
    describeRules(rules)
      .pieces.filter(({ exists, max }) => exists && max !== 0)
      .map(({ code }) => code);
  assert.equal(rulesOf(RUNGS[0]), new Game("starter").rules);
  for (const [index, rung] of RUNGS.slice(1).entries()) {
    const below = RUNGS[index];
    const expected = [...allowed(rulesOf(below)), ...rung.newPieces];
    assert.deepEqual(allowed(rulesOf(rung)).sort(), expected.sort());
    assert.ok(rung.level === below.level + 1 && rung.rating > below.rating);
    assert.equal(Game.fromLink(new Game(rulesOf(rung)).link()).rules, rulesOf(rung));
  }
});

test("a win between equal newcomers moves a rating as Glickman's formulas say", () => {
  // Worked out from the paper: g = 0.9531, v = 4.403, and a deviation of 252.5 after the game.
  const after = page.ratingAfter(page.newRating(1500), { opponent: 1500, score: 1 });
  assert.deepEqual([Math.round(after.rating), Math.round(after.deviation)], [1675, 253]);
});

test("a win is rated, climbs the ladder, and outlasts its game with its phases and pieces", (t) => {
  const { match, scorer } = play(begin(t, rulesOf(RUNGS[1]), seatOf(RUNGS[1])));
  assert.equal(scorer.standing.sentence, "Your rating rises by 230, to 830.");
  assert.equal(page.nextOpponent({}, match).label, "Meet Slate");
  const { rules, level, style } = page.answersLike(match, 1);
  assert.deepEqual([rules, level, style], [new Game("starter").rules, 2, "classic"]);

  library.delete(match.id);
  assert.equal(page.nextRung().level, 3);
  const log = page.results();
  assert.deepEqual(log[0].phases, { drop: [32, 32], combine: [16, 6], chess: [1, 0] });
  assert.deepEqual(page.phaseTally(log, "drop"), { won: 0, drawn: 1, lost: 0 });
  assert.deepEqual(page.pieceRecords(log), [{ code: "Q", games: 1, score: 1, captures: 1 }]);
});

const HELP = {
  "had a hint": ({ view }) => view.askForHint(),
  "took an action back": ({ view, match }) => {
    view.players.takeBack();
    match.redo();
    match.redo();
  },
  "played for you": ({ view }) => view.players.delegate("black", { task: "play", phase: "drop" }),
  "Ready armies": ({ view }) => view.planner.showArmies(),
  "was analysed": (open) => open.startReview(),
  "players were changed": ({ match }) => match.reseat({ white: 2, black: "human" }),
};

for (const [words, help] of Object.entries(HELP))
  test(`“${words}” is said at once, and keeps a game unrated through a reload`, (t) => {
    const open = play(begin(t), SHORT_WIN.slice(0, 2));
    assert.equal(open.scorer.standing.label, "600?");
    help(open);
    assert.match(open.view.messages.notice.text, new RegExp(words));
    const reloaded = play(show(t, page.Autosave.open(library, open.match.id)), SHORT_WIN.slice(2));
    assert.match(reloaded.scorer.standing.sentence, new RegExp(words));
    assert.deepEqual([rating(), page.results().length], [600, 1]);
    assert.ok(page.nextRung().level > 1);
  });

test("passing on, a variation and the game's own record leave it rated", (t) => {
  const open = play(begin(t), SHORT_WIN.slice(0, 2));
  open.view.players.delegate("black", { task: "pass", phase: "drop" });
  open.view.cursor.show(1);
  open.view.play("@c3");
  const file = open.match.game.clone();
  file.setTag("MatchId", open.match.id);
  file.setTag("Event", "Home");
  const { autosave, isMerged } = page.openGame(library, file);
  assert.ok(isMerged);
  assert.equal(show(t, autosave).scorer.standing.label, "600?");
});

test("other rules, styles, handicaps and games from elsewhere are unrated", (t) => {
  const why = (open) => open.scorer.standing.sentence;
  assert.match(why(begin(t, "draft", 5)), /is rated/);
  assert.match(why(begin(t, "quick")), /only the ladder/);
  assert.match(why(begin(t, "starter", "5-cavalry")), /only the ladder/);
  assert.match(why(begin(t, "starter,extra-stones=2")), /handicap/);
  assert.match(why(begin(t, "starter", 1, "k7/8/8/8/8/8/8/K6q w chess")), /empty board/);

  const arrive = (actions) => {
    const game = new Game("starter");
    for (const action of actions) game.play(action);
    return show(t, page.openGame(library, game, { white: 1, black: "human" }).autosave);
  };
  arrive(SHORT_WIN);
  assert.deepEqual([page.results(), page.nextRung().level], [[], 1]);
  assert.match(why(play(arrive(SHORT_WIN.slice(0, -1)), SHORT_WIN.slice(-1))), /elsewhere/);
  assert.equal(rating(), 600);
});

test("a loss stands when it is taken back, and the later win climbs the ladder unrated", (t) => {
  const open = play(begin(t), ["resign"]);
  const afterLoss = rating();
  assert.ok(afterLoss < 600);
  open.match.takeBack(0);
  play(open);
  assert.match(open.scorer.standing.sentence, /first ending/);
  assert.deepEqual([rating(), page.results().length, page.nextRung().level], [afterLoss, 1, 2]);
});

test("a hint in one version of a game is not lost by restoring another", async (t) => {
  const open = play(begin(t), SHORT_WIN.slice(0, 2));
  const clean = JSON.parse(page.writeBackup(library));
  const [entry] = clean.games;
  entry[1] = JSON.stringify({ ...JSON.parse(entry[1]), updated: Date.now() + 60_000 });
  open.view.askForHint();
  await page.restoreBackup(library, JSON.stringify(clean));
  assert.equal(library.get(open.match.id).unrated, "hint");
});

test("two browsers' backups merge in either order, and count no game twice", async () => {
  const result = (at, score) => ({ at, level: 1, score, opponent: 400, phases: {}, pieces: {} });
  const backups = [
    { both: result(5, 1), first: result(1, 0) },
    { both: result(3, 0), second: result(4, 1) },
  ].map((log, index) => {
    useBrowser();
    for (const [id, entry] of Object.entries(log)) page.logResult(id, entry);
    page.markBeaten(index + 1);
    return page.writeBackup(library);
  });
  for (const order of [backups, backups.toReversed()]) {
    useBrowser();
    for (const backup of [...order, ...order]) await page.restoreBackup(library, backup);
    const log = page.results().map(({ id, score }) => `${id} ${score}`);
    assert.deepEqual(log, ["first 0", "both 0", "second 1"]);
    assert.equal(page.nextRung().level, 3);
  }
});

test("a damaged result is passed over, and full storage loses none while the page is open", (t) => {
  localStorage.setItem("gochess.result.bad", '{"version":1,"at":1,"level":99,"score":1}');
  localStorage.setFull(true);
  const { scorer, match } = play(begin(t));
  assert.match(scorer.standing.sentence, /rises.*storage is full/);
  assert.deepEqual([page.results().length, page.nextRung().level], [1, 2]);
  const { results, beaten } = JSON.parse(page.writeBackup(library));
  assert.deepEqual(results.map(([id]) => id).sort(), ["bad", match.id].sort());
  assert.equal(beaten.length, 1);
});

test("the manual gives the ratings and styles that the ladder uses", () => {
  const column = (file, index) =>
    readFileSync(new URL(`../../docs/${file}`, import.meta.url), "utf8")
      .match(/^\| \d +\|.*/gm)
      .map((row) => row.split("|")[index].trim().toLowerCase());
  assert.deepEqual(column("computer.md", 5).map(Number), LEVEL_RATINGS);
  assert.deepEqual(
    [3, 4, 6].map((index) => column("ladder.md", index)),
    ["style", "preset", "rating"].map((field) => RUNGS.map((rung) => String(rung[field]))),
  );
});
