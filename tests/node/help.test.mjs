// Each sentence of the help is compared with what the engine does under the same rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, presets, writeDiagram } from "../../dist/engine.js";
import { load } from "./page.mjs";

const { Catalogue, phaseGoal, summarize } = await load(
  "panels/rule-summary.ts",
  "engine/catalogue.ts",
);

const OWN_RULES = [
  "starter,stones=20,combine-turns=5,castling=yes,promotion=any,extra-stones=2",
  "size=9,stones=24,mark=any,touch=orthogonal,atoms=retaliate,grace=0,cap=3,shared-caps=yes",
  "size=13,home=1,stones=none,drop-turns=6,combine-until=4,combine-from=5,cost.K=2W1F",
  "shogi,line-up=yes,safe-home=yes",
];

const sentencesOf = (rules) => summarize(Catalogue.of(rules)).flatMap(({ sentences }) => sentences);

/** Asserts that the text has words of this pattern exactly if `isTrue`. */
function saysIf(text, pattern, isTrue) {
  assert.equal(pattern.test(text), Boolean(isTrue), `${pattern} in: ${text}`);
}

const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);

/** A position of the building phase, from a list such as "Ka1 kc5". */
function building(rules, units, fields = "") {
  const { size } = new Game(rules).state();
  const unit = (text) => ({
    code: text.slice(0, -2).toUpperCase(),
    color: /^[A-Z]/.test(text) ? "white" : "black",
    square: text.slice(-2),
    wazirs: 0,
    ferzes: 0,
  });
  const diagram = { size, units: units.split(" ").map(unit), turn: "white", phase: "combine" };
  return new Game(rules, `${writeDiagram(diagram)} ${fields}`);
}

/** Drops at random until the drops end, or else passes once there are 150 stones. */
function playDrops(game) {
  for (let count = 0; game.phase === "drop" && !game.outcome; count++) {
    const drops = game.legalActions().filter((action) => action.startsWith("@"));
    game.play(count < 150 ? drops[(count * 37) % drops.length] : "pass");
  }
  return game.history();
}

function checkFirstDrops(rules, text) {
  const game = new Game(`${rules},extra-stones=0`);
  const { size, home } = game.state();
  const closed = Array.from({ length: size }, (_, rank) => game.whyIllegal(`@a${rank + 1}`));
  const closedRows = closed.filter((refusal) => refusal?.code === "enemy-home").length;
  saysIf(text, /outside your opponent’s|none in your opponent’s/, closedRows);
  if (/home row/.test(text)) assert.equal(numberIn(text, /(\d+) home rows/) || 1, home);

  game.play(`@c${home + 1}`);
  saysIf(text, /two stones a turn/, game.turn === "black");
  if (game.turn === "black") game.play(`@a${size}`);
  const [besideEnemy] = game.play(`@d${home + 1}`).placed;
  saysIf(text, /beside one of yours is a wazir/, besideEnemy.code === "F");
  saysIf(text, /beside any other is a wazir/, besideEnemy.code === "W");
}

function checkEndOfDrops(rules, text) {
  const game = new Game(rules);
  const history = playDrops(game);
  const hasPassed = history.at(-1).kind === "pass";
  const extra = numberIn(text, /(\d+) extra stones/);
  const turns = numberIn(text, /for (\d+) turns each; as in Go/);
  const stones = numberIn(text, /until (\d+) stones are down/) || 4 * turns;
  saysIf(text, /until you both pass/, hasPassed);
  if (!hasPassed) assert.equal(stones + extra, history.length);
  saysIf(text, /get a stone on every empty point/, history.at(-1).filled.length);
  const buildTurns = numberIn(text, /For (\d+) turns each, /);
  if (buildTurns) assert.equal(buildTurns, game.state().white.turnsLeft);
  saysIf(text, /For \d+ turns each, /, /combine-turns=\d/.test(game.rules));
}

function checkBuilding(rules, text) {
  const { kinds } = Catalogue.of(rules);
  const piece = kinds.some(({ code }) => code === "N") ? "R" : "KI";
  const game = building(rules, `Ka1 ${piece}c1 We2 Ff1 Wg1 kg7`, "passes=1");
  const { canChain, canStack } = game.state();
  saysIf(text, /stack stones/, canStack);
  saysIf(text, /fuse (stones|those)/, canChain);
  if (!canStack) saysIf(text, /even at a corner/, game.examine(["e2", "f1"]).sources.length);
  const mayMarch = game.optionsAt("c1").moves.length > 0;

  const { lineUp, cleared } = game.play("pass");
  saysIf(text, /fall back to your edge/, lineUp);
  saysIf(text, /Leftover stones leave/, !lineUp && cleared.length);
  if (!lineUp) saysIf(text, /stays where you build it/, !mayMarch);
  const state = game.state();
  const grace = /on its first turn/.test(text) ? 1 : numberIn(text, /its first (\d+) turns/);
  assert.equal(grace, state.white.graceLeft);
  saysIf(text, /go on building|may build instead of moving/, state.canCombine);
  saysIf(text, /Play shogi/, state.hands);
  if (state.hands) assert.doesNotMatch(text, /chess/i);
  if (!lineUp && cleared.length === 0) {
    const face = building(rules, "Ka1 Wc3 kg7 nc4", "passes=1");
    face.play("pass");
    saysIf(text, /capture like any piece/, !face.whyIllegal("c3-c4"));
  }
}

/** The cap that the text gives must be the number of Knights that can be built. */
function checkCaps(rules, text) {
  const showsEachCap = summarize(Catalogue.of(rules)).some(({ kinds }) => kinds.length > 0);
  if (showsEachCap) return;
  const shared = /one of each piece between/.test(text) ? 1 : numberIn(text, /There are (\d+) of/);
  const own = /have one of each piece/.test(text) ? 1 : numberIn(text, /have (\d+) of each/);
  const mayBuildAfter = (count, code) => {
    const knights = ["a3", "b3", "c3"].slice(0, count).map((square) => ` ${code}${square}`);
    const game = building(rules, `Kg1 kg7 Wd1 We1 Fd2 Fe2 Ff2${knights.join("")}`);
    return game.buildable().includes("N");
  };
  for (const count of [1, 2, 3]) {
    const cap = shared || own || Infinity;
    assert.equal(mayBuildAfter(count, "N"), count < cap, `${count} own: ${text}`);
    assert.equal(mayBuildAfter(count, "n"), count < (shared || Infinity), `${count}: ${text}`);
  }
}

for (const rules of [...presets().map(({ name }) => name), ...OWN_RULES]) {
  test(`the help is true of ${rules}`, () => {
    const text = sentencesOf(rules).join(" ");
    const { phases, black } = new Game(rules).state();
    assert.deepEqual(
      summarize(Catalogue.of(rules)).map(({ phase }) => phase),
      phases,
    );
    checkFirstDrops(rules, text);
    saysIf(text, /On any turn you may drop, build or move/, phases.includes("together"));
    if (phases.includes("together")) return;
    if (/for a king/.test(text))
      assert.equal(numberIn(text, /need (\d+) wazir/), black.kingShortfall.wazirs);
    checkEndOfDrops(rules, text);
    checkBuilding(rules, text);
    checkCaps(rules, text);
  });

  test(`each goal of ${rules} is brief, and agrees with the help`, () => {
    const help = sentencesOf(rules).join(" ");
    const goals = new Game(rules)
      .state()
      .phases.map((phase) => phaseGoal(phase, Catalogue.of(rules)));
    for (const goal of goals) assert.ok(goal.length >= 1 && goal.length <= 3);
    const text = goals.flat().join(" ");
    saysIf(text, /claim more of the board/, /every empty point/.test(help));
    saysIf(text, /become pawns/, /become pawns/.test(help));
    saysIf(text, /between you/, /between you/.test(help));
  });
}

test("starter takes six sentences, a chess set, and 160 characters a goal", () => {
  const catalogue = Catalogue.of("starter");
  assert.equal(sentencesOf("starter").length, 6);
  const shown = summarize(catalogue).flatMap(({ kinds }) => kinds);
  assert.deepEqual(
    shown.map(({ code, max }) => `${code}${max ?? ""}`),
    ["K", "N2", "B2", "R2", "Q1"],
  );
  for (const phase of ["drop", "combine", "chess"])
    assert.ok(phaseGoal(phase, catalogue).join(" ").length <= 160, phase);
});

test("rarer options have a sentence only where they are set", () => {
  for (const [option, pattern] of [
    ["build-order=ladder", /Work your way up/],
    ["needs.Q=R", /need certain others/],
    ["catalyst=yes", /link a chain/],
    ["fission=split", /several results/],
    ["extra-turns=3", /first has 3 extra turns/],
    ["combine-from=0", /From the start, you may move or build/],
    ["march=half", /within your half/],
    ["max.Q=1", /Some pieces are limited/],
    ["castling=yes", /checkmate; a pawn/],
    ["promotion=any", /without castling\./],
    ["drop-turns=9", /until 120 stones are down or you have each had 9 turns/],
    ["enemy-home=closed,territory=filled,safe-home=yes", /point of your home/],
  ]) {
    assert.match(sentencesOf(option).join(" "), pattern);
    assert.doesNotMatch(sentencesOf("standard").join(" "), pattern);
  }
});
