import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, {
  catalogue,
  describeRules,
  Game,
  presets,
  readDiagram,
  writeDiagram,
} from "../../dist/engine.js";

const early = thrownBy(() => new Game());
await init();

const ORTHODOX = "size=8,home=2,pawn-steps=2";
const FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/** White has a king on a1, wazirs on c1, c2 and c3, and a ferz on d3. */
const WORKSHOP = "6k/7/7/7/2WF3/2W4/K1W4 w combine";

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail(`${call} did not throw`);
}

function assertRefused(call, code) {
  const error = thrownBy(call);
  assert.ok(error instanceof Error, `${call} threw ${error}`);
  assert.equal(error.code, code, `${call}: ${error.message}`);
  assert.match(error.message, /\.$/);
  return error;
}

function played(game, actions) {
  for (const action of actions.split(" ")) game.play(action);
  return game;
}

const diagramOf = (game) => game.position().split(" ").slice(0, 3).join(" ");
const at = (units) => units.map(({ code, square }) => `${code}@${square}`);

test("a call before init says so, and init may be called again", async () => {
  assert.equal(early.code, "not-loaded");
  const game = new Game();
  await init();
  assert.equal(game.phase, "drop");
});

test("a new game is the standard one, with Black to drop", () => {
  for (const game of [new Game(), new Game(""), new Game("standard"), new Game(null, null)]) {
    assert.deepEqual(
      [game.rules, game.phase, game.turn, game.outcome],
      ["", "drop", "black", null],
    );
    assert.equal(diagramOf(game), `${Array(19).fill(19).join("/")} b drop`);
    assert.equal(new Set(game.legalActions()).size, 362);
  }
});

test("the recorded games replay exactly, and undo back to the start", () => {
  const file = new URL("../vectors/games.jsonl", import.meta.url);
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const { rules, steps, outcome, end } = JSON.parse(line);
    const game = new Game(rules);
    for (const { legal, allowed = [], refused = [], play, after } of steps) {
      const context = `${rules}: before ${play}`;
      assert.equal(game.legalActions().length, legal, context);
      for (const action of allowed) assert.equal(game.whyIllegal(action), null, context);
      for (const action of refused) assert.notEqual(game.whyIllegal(action), null, context);
      game.play(play);
      if (after) assert.equal(diagramOf(game), after, context);
    }
    assert.deepEqual([game.outcome, diagramOf(game)], [outcome, end]);
    assert.deepEqual(new Game(rules, game.position()).outcome, outcome);
    while (game.undo());
    assert.equal(game.position(), new Game(rules).position());
  }
});

test("play tells what was placed, moved, used and captured, and when a phase begins", () => {
  const game = played(new Game("size=7,drops=single,stones=7"), "@a2 @a1");
  const drop = game.play("@B1");
  assert.deepEqual(
    [drop.action, drop.kind, drop.color, at(drop.placed), at(drop.captured), drop.newPhase],
    ["@b1", "drop", "black", ["F@b1"], ["F@a1"], null],
  );
  assert.equal(played(game, "@g7 @b2 @g6").play("@c1").newPhase, "combine");

  const fusion = game.play("g7+g6=K@g7");
  assert.deepEqual([at(fusion.used), at(fusion.placed)], [["W@g6", "F@g7"], ["K@g7"]]);
  assert.deepEqual(game.play("c1-d1").moved, { from: "c1", via: null, to: "d1", code: "W" });
  assert.deepEqual(game.history()[7], fusion);
});

test("mate ends the game, and undo takes it back", () => {
  const game = played(new Game(ORTHODOX, FEN), "f2f3 e7e5 g2g4");
  const mate = game.play("d8h4");
  assert.deepEqual([mate.check, mate.outcome], [true, { winner: "black", reason: "checkmate" }]);
  assert.deepEqual([game.phase, game.turn, game.legalActions()], ["chess", "white", []]);
  assert.deepEqual(game.state().checkers, ["h4"]);
  assert.deepEqual(game.undo(), mate);
  assert.equal(game.outcome, null);
});

test("undo at the start does nothing, and a clone is independent", () => {
  const game = new Game("quick");
  assert.equal(game.undo(), null);
  const copy = played(game, "@e9").clone();
  game.undo();
  assert.deepEqual([game.history().length, copy.history().length], [0, 1]);
});

test("a refused action throws what whyIllegal says, and leaves the game as it was", () => {
  const game = played(new Game("quick"), "@e5");
  const before = [game.position(), game.history(), game.state()];
  for (const [action, code] of [
    ["@e5", "occupied"],
    ["@e4", "home-stone-owed"],
    ["@s19", "off-board"],
    ["e5-d4", "still-dropping"],
    ["castle", "action-syntax"],
    ["\ud800", "action-syntax"],
    [42, "bad-argument"],
  ]) {
    const { message, args } = assertRefused(() => game.play(action), code);
    assert.deepEqual(game.whyIllegal(action), { code, message, args });
  }
  assert.deepEqual([game.position(), game.history(), game.state()], before);
});

test("errors about rules and positions point at the options and squares at fault", () => {
  const conflict = assertRefused(() => new Game("chaos,atoms=removed"), "conflicting-options");
  assert.deepEqual(conflict.keys, ["schedule", "atoms"]);
  const kings = assertRefused(() => new Game("size=5", "5/5/5/5/K1K2 w combine"), "two-kings");
  assert.deepEqual(kings.squares, ["a1", "c1"]);
});

test("arguments of the wrong type are refused, and the game goes on", () => {
  const game = new Game("size=7", WORKSHOP);
  const source = { inputs: ["c1", "c2"], catalysts: [], stacking: false };
  const calls = [
    (odd) => game.play(odd),
    (odd) => game.optionsAt(odd),
    (odd) => game.reach(odd),
    (odd) => game.sites(odd),
    (odd) => game.combinations(odd),
    (odd) => game.examine(odd),
    (odd) => game.workbench(odd, [], []),
    (odd) => game.workbench(source, odd, []),
    (odd) => game.workbench(source, [], odd),
    readDiagram,
    writeDiagram,
  ];
  const optional = [(odd) => new Game(odd), (odd) => new Game("", odd), catalogue, describeRules];
  for (const odd of [null, undefined, 7, NaN, 7n, true, {}, [7], [null], () => {}, Symbol()]) {
    for (const call of odd == null ? calls : [...calls, ...optional]) {
      assertRefused(() => call(odd), "bad-argument");
    }
  }
  assertRefused(() => game.combinations(Array(1000).fill("c1")), "bad-argument");
  assertRefused(() => game.combinations(["z99"]), "action-syntax");
  assert.equal(game.play("c1+c2=D@c1").kind, "combine");
});

test("perft counts in chess and is an error elsewhere", () => {
  const game = new Game(ORTHODOX, FEN);
  assert.deepEqual(
    [0, 1, 2, 3].map((depth) => game.perft(depth)),
    [1, 20, 400, 8902],
  );
  for (const depth of [-1, 1.5, 99, NaN, "2", undefined]) {
    assertRefused(() => game.perft(depth), "bad-depth");
  }
  assertRefused(() => new Game().perft(1), "not-chess");
});

test("state holds what a status line shows", () => {
  const { units, white, black, ...state } = played(new Game("quick"), "@e5").state();
  assert.deepEqual(units, [{ square: "e5", color: "black", code: "F", wazirs: 0, ferzes: 1 }]);
  assert.deepEqual([black.ferzes, black.kingShortfall], [1, { wazirs: 1, ferzes: 0 }]);
  assert.equal(white.king, null);
  assert.deepEqual(
    [state.size, state.home, state.stone, state.stonesLeft, state.canPass, state.canCombine],
    [9, 3, "second-home", 31, false, false],
  );
});

test("optionsAt and reach show what can be done with one square", () => {
  const go = played(new Game("size=7,drops=single"), "@a2 @a1");
  assert.deepEqual(go.optionsAt("b1"), { drop: "F", captures: ["a1"], moves: [], stacks: [] });
  assert.equal(go.optionsAt("a1").drop, null);

  const game = new Game("size=7,combine=both", WORKSHOP);
  const { moves, stacks } = game.optionsAt("c3");
  assert.deepEqual(
    [moves.map(({ action }) => action), stacks],
    [
      ["c3-b3", "c3-c4"],
      ["c2", "d3"],
    ],
  );
  assert.deepEqual(game.reach("g7"), { moves: ["f6", "f7", "g6"], attacks: [] });
});

test("combinations gives each result with its squares and actions", () => {
  const game = new Game("size=7", WORKSHOP);
  const offers = game.combinations(["c2", "c1"]);
  assert.deepEqual(
    offers.map(({ outputs }) => outputs),
    [["D"], ["WM"]],
  );
  assert.deepEqual(offers[0], {
    source: { inputs: ["c1", "c2"], catalysts: [], stacking: false },
    outputs: ["D"],
    squares: ["c1", "c2"],
    actions: ["c1+c2=D@c1", "c1+c2=D@c2"],
  });
  for (const squares of [[], ["c1", "c3"], ["c1", "c1"], ["a1"], ["s19"]]) {
    assert.deepEqual(game.combinations(squares), []);
  }
});

test("combinations adds catalysts, piles and fission where the rules have them", () => {
  const game = new Game("alchemy,size=7", WORKSHOP);
  assert.equal(game.combinations(["c1", "c3"])[0].actions[0], "c1+(c2)+c3=D@c1");
  const actions = game.combinations(["c2", "c3"]).flatMap((offer) => offer.actions);
  assert.ok(actions.includes("c2>c3") && actions.includes("c3>c2=WM@c2"));

  const fissions = game.combinations(["c1", "c2", "c3"]).filter(({ outputs }) => outputs[1]);
  assert.deepEqual(
    fissions.map(({ outputs }) => outputs),
    [
      ["D", "W"],
      ["WM", "W"],
    ],
  );
  for (const offer of fissions) assert.equal(game.whyIllegal(offer.actions[0]), null);
});

test("examine says why a selection makes nothing, and what one more atom would give", () => {
  const game = new Game("size=7", WORKSHOP);
  assert.equal(game.examine(["c1", "c3"]).refusal.code, "not-touching");
  const { refusal, extensions, fission } = game.examine(["c2", "c3", "d3"]);
  assert.deepEqual([refusal.code, fission], ["no-such-piece", false]);
  assert.deepEqual(extensions[0], { code: "M", atom: "W", squares: ["c1"] });
});

test("the workbench leads from a pool to an action", () => {
  const game = new Game("size=7,fission=spill", WORKSHOP);
  const [source] = game.examine(["c1", "c2", "c3"]).sources;
  assert.deepEqual(game.workbench(source, [], []).choices, ["W", "D", "WM", "R3", "H"]);
  assert.deepEqual(game.workbench(source, ["D"], []).pool, { wazirs: 1, ferzes: 0 });
  assert.deepEqual(game.workbench(source, ["D", "W"], ["c2"]).squares, ["c1", "c3"]);
  assert.equal(game.workbench(source, ["D", "W"], ["c2", "c1"]).action, "c1+c2+c3=W@c1+D@c2");
  assertRefused(() => game.workbench(source, ["Q"], []), "atoms-mismatch");
});

test("sites and buildable show where a piece can be built", () => {
  const game = new Game("size=7", WORKSHOP);
  assert.equal(game.buildable().join(" "), "D WM R3 H P HO NW NF N G M");
  assert.deepEqual(
    game.sites("m").map(({ inputs }) => inputs),
    [["c1", "c2", "c3", "d3"]],
  );
  assert.deepEqual([game.sites("Q"), new Game().buildable()], [[], []]);
});

test("the catalogue follows the rules", () => {
  assert.deepEqual(
    [undefined, "", "sliders=nine"].map((rules) => catalogue(rules).length),
    [37, 35, 37],
  );
  const entry = (rules, wanted) => catalogue(rules).find(({ code }) => code === wanted);
  const { name, wazirs, ferzes, description, paths } = entry("cost.N=2W1F", "N");
  assert.deepEqual([name, wazirs, ferzes, paths.length], ["Knight", 2, 1, 8]);
  assert.match(description, /^Leaps/);
  assert.deepEqual([entry("quick", "AM").buildable, entry("quick", "AM").max], [false, 0]);
});

test("every preset starts the same game by its name and by its rules", () => {
  const names = presets().map(({ name }) => name);
  assert.deepEqual(names, [
    "standard",
    "quick",
    "medium",
    "original",
    "alchemy",
    "chaos",
    "balanced",
    "tournament",
    "sprint",
    "grand",
    "shogi",
    "grand-shogi",
    "starter",
    "draft",
    "full",
  ]);
  for (const { name, rules } of presets()) {
    assert.equal(new Game(name).rules, new Game(rules).rules);
  }
});

test("describeRules reports a conflict instead of throwing it", () => {
  const { options, pieces, conflict } = describeRules("original,catalyst=yes,cost.Q=3W");
  assert.deepEqual(conflict.keys, ["catalyst", "combine"]);
  const stones = options.find(({ key }) => key === "stones");
  assert.deepEqual([stones.value, stones.default, stones.range], ["none", "120", [1, 2000]]);
  assert.deepEqual(
    pieces.filter((piece) => piece.costChanged).map(({ code }) => code),
    ["Q"],
  );
  assertRefused(() => describeRules("size=4"), "bad-value");
});

test("a diagram is read and written whether or not it is possible", () => {
  const text = "KK{2W1F}2/5/5/5/{zg}4 b chess";
  const diagram = readDiagram(text);
  assert.equal(writeDiagram(diagram), text);
  assert.deepEqual([diagram.castling, readDiagram(FEN).castling], [false, true]);
  const doubled = { ...diagram, units: [...diagram.units, diagram.units[0]] };
  assertRefused(() => writeDiagram(doubled), "bad-square");
});

test("dangers and checks name their squares, and a bad colour is refused", () => {
  const game = new Game("size=5", "k4/3K1/5/1{bh}R2/5 w chess");
  assert.deepEqual(game.dangers("white").hanging, ["c2"]);
  assert.deepEqual(game.dangers("black").hanging, ["b2"]);
  assert.throws(() => game.dangers("red"), { code: "bad-argument" });
  const checked = new Game("size=5", "k4/2K2/5/1{bh}R2/5 w chess");
  assert.deepEqual(checked.state().checks, [{ from: "b2", via: "b4", to: "c4" }]);
});

test("the state says what a pass gives up, and how units may combine", () => {
  const game = new Game("size=7,combine=stacking,stones=none");
  const effects = ["@a7", "@b7", "@a1", "@b1", "pass", "pass"].map((action) => {
    const { passEffect } = game.state();
    return [passEffect, game.play(action).endsPair].join(" ");
  });
  assert.equal(
    effects.join(),
    "turn false,stone true,turn false,stone true,turn false,phase false",
  );
  const { phases, truce, canChain, canStack } = game.state();
  assert.deepEqual(
    [phases, truce, canChain, canStack],
    [["drop", "combine", "chess"], true, false, true],
  );
  const { pool, links } = game.examine(["a1", "b1"]);
  assert.deepEqual([pool, links], [{ wazirs: 1, ferzes: 1 }, []]);
  assert.deepEqual(game.examine(["s19"]).pool, { wazirs: 0, ferzes: 0 });
});
