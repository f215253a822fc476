// What the first screen and New game work out without a DOM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/engine.js";
import { FakeStorage } from "./browser.mjs";
import { load } from "./page.mjs";

const page = await load(
  "app/home/demo.ts",
  "app/dialogs/new-game-answers.ts",
  "app/first-game.ts",
  "app/ready-armies.ts",
  ...["autosave", "library", "match"].map((name) => `match/${name}.ts`),
);

test("the loop is a whole game of starter that ends in mate, in under half a minute", () => {
  const frames = page.demoFrames();
  assert.equal(Game.fromRecord(page.DEMO_RECORD).rules, new Game("starter").rules);
  assert.deepEqual([...new Set(frames.map(({ phase }) => phase))], ["drop", "combine", "chess"]);
  assert.equal(
    frames.findIndex(({ isMate }) => isMate),
    frames.length - 1,
  );
  assert.ok(frames.reduce((sum, { ms }) => sum + ms, 0) < 30_000);
  const still = frames[page.posterIndex(frames)].scene.units.map(({ code }) => code);
  for (const code of ["W", "F", "K", "Q"]) assert.ok(still.includes(code), code);
});

test("New game offers the gentlest computer, and later the one that the player last faced", () => {
  const storage = new FakeStorage();
  const library = new page.Library(
    () => storage,
    () => new FakeStorage(),
  );
  const save = (seats) => new page.Autosave(library, new page.Match(new Game(), seats)).save();
  assert.equal(page.usualOpponent(library), 1);
  save({ white: 8, black: 8 });
  assert.equal(page.usualOpponent(library), 1);
  save({ white: "human", black: "4-giants" });
  save({ white: "human", black: "link" });
  assert.equal(page.usualOpponent(library), "4-giants");
  save({ white: "2-fighter", black: "human" });
  assert.equal(page.usualOpponent(library), 2, "without the style of its rung");
});

test("New game after ready armies starts at chess again, with the same armies", () => {
  const names = Object.keys(page.READY_ARMIES);
  for (const [index, white] of names.entries()) {
    const armies = { white, black: names.at(index - 1) };
    const first = new Game(page.READY_RULES, page.readyPosition(armies));
    const opening = first.position();
    first.play(first.legalActions()[0]);
    const form = page.answersLike(new page.Match(first, { white: "human", black: 3 }), 1);
    const { rules, position } = page.startOf(form);
    assert.equal(new Game(rules, position).position(), opening);
    assert.deepEqual(page.seatsOf(form), { white: "human", black: 3 });
  }
});
