// What is made in the designer, in the editor and on a review's line is not lost.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { chartMarkdown, chartSvg, describeRules, Game } from "../../dist/engine.js";
import { FakeStorage, page, Tab } from "./browser.mjs";
import { load } from "./page.mjs";

const { costNote, Draft, Editor, freeName, keepRuleSet, PieceDraft, ruleSets } = await load(
  "designer/draft.ts",
  "designer/piece-draft.ts",
  "designer/rule-sets.ts",
  "editor/editor.ts",
  "engine/credit.ts",
);

const RIDER = "piece.NR=NN,name.NR=Nightrider,cost.NR=2W";

beforeEach(() => {
  const value = new FakeStorage();
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
});

test("each place has its own draft, with the title and the author that were typed", () => {
  const draft = new Draft("designer", "");
  draft.replace(RIDER);
  draft.label({ title: "Riders" });
  draft.label({ costsBy: "Ada" });
  const labs = new Draft("designer.lab.rules", "size=9");
  assert.deepEqual([labs.isResumed, labs.description.rules], [false, "size=9"]);
  labs.choose("size", "7");

  const resumed = new Draft("designer", "");
  assert.deepEqual([resumed.isResumed, resumed.description.rules], [true, RIDER]);
  assert.deepEqual(resumed.credit, { title: "Riders", costsBy: "Ada" });
  resumed.markKept();
  assert.equal(new Draft("designer", "").isResumed, false);
  assert.equal(new Draft("designer.lab.rules", "size=9").description.rules, "size=7");
});

test("the drafts of the first release are resumed", () => {
  localStorage.setItem("gochess.draft.designer", '{"version":1,"rules":"size=7"}');
  const piece = { version: 1, replaces: "", fields: { betza: "NN", name: "Rider" } };
  localStorage.setItem("gochess.draft.piece", JSON.stringify(piece));
  assert.equal(new Draft("designer", "").description.rules, "size=7");
  assert.equal(new PieceDraft(describeRules()).fields.name, "Rider");
});

test("changing one piece does not cost the draft of another", () => {
  const rules = describeRules(RIDER);
  new PieceDraft(rules).type("betza", "mRcpR");
  new PieceDraft(rules, rules.pieces.at(-1)).type("name", "Rider");
  assert.equal(new PieceDraft(rules).fields.betza, "mRcpR");
  assert.equal(new PieceDraft(rules, rules.pieces.at(-1)).fields.name, "Rider");
});

test("rules are kept under a name that replaces no others", () => {
  const use = (rules, credit = {}) => {
    const name = freeName(rules, credit);
    if (name) keepRuleSet(name, rules, credit.costsBy);
  };
  use(describeRules("quick").rules);
  for (const rules of [RIDER, RIDER, "size=7", "size=8"]) use(rules);
  use("size=7", { title: "Small", costsBy: "Ada" });
  use("size=6", { title: "Small" });
  use("size=5", { title: "Small (2)" });
  assert.deepEqual(
    ruleSets().flatMap(({ isOwn, name, rules, credit }) =>
      isOwn ? [[name, rules, credit.title, credit.costsBy]] : [],
    ),
    [
      ["Custom rules 1", RIDER, undefined, undefined],
      ["Custom rules 3", "size=8", undefined, undefined],
      ["Small", "size=7", "Small", "Ada"],
      ["Small (2)", "size=6", "Small (2)", undefined],
      ["Small (3)", "size=5", "Small (3)", undefined],
    ],
  );
});

test("only the standard costs are called our reconstruction", () => {
  const note = (rules, costsBy) => costNote(describeRules(rules).pieces, costsBy);
  const all = describeRules().pieces.flatMap(({ code, exists }) =>
    exists ? `cost.${code}=11W1F` : [],
  );
  assert.match(note("quick"), /^The costs are our reconstruction/);
  assert.match(note("cost.Q=3W,max.Q=0"), /^The costs are our reconstruction/);
  assert.match(note(`${RIDER},cost.Q=3W`), /^These rules set .* for the Queen and Nightrider\. /);
  assert.match(note("balanced"), /^These rules set their own costs for 16 pieces\. /);
  assert.equal(note(all.join()), "These rules set their own costs.");
  assert.equal(note("cost.Q=3W", " Joe Joyce "), "The costs are by Joe Joyce.");
});

test("a chart has the title and the author, as text", () => {
  const credit = { title: "<b>Duel\n*", costsBy: "A_a" };
  const table = chartMarkdown("cost.Q=3W", "Q", credit);
  assert.ok(table.startsWith("**\\<b\\>Duel \\***\n\n| Code"), table);
  assert.ok(table.endsWith("\n\ngoChess is Joe Joyce’s game. The costs are by A\\_a.\n"), table);
  assert.match(chartSvg("cost.Q=3W", "Q", credit), /&#60;b&#62;Duel \*<.*The costs are by A_a\./s);
  assert.match(chartSvg("cost.Q=3W", "Q"), /their own costs/);
  assert.match(chartSvg("", "Q"), /The costs are not his chart\./);
});

test("a rematch keeps the title and the author of its rules", () => {
  const { match } = new Tab().start("quick", page.ONE_SCREEN);
  match.setTag("RulesTitle", "Duel");
  match.setTag("CostsBy", "Ada");
  const { RulesTitle, CostsBy } = match.rematch().game.tags;
  assert.deepEqual([RulesTitle, CostsBy], ["Duel", "Ada"]);
});

const editorOf = (game = new Game("quick")) => new Editor(game, () => {});

/** Clicks squares with a brush each, as in "Ka1 ke8". */
function paint(editor, units) {
  for (const [, code, square] of units.matchAll(/(\w)(\w\d)/g)) {
    editor.pick({ brush: code.toUpperCase(), color: code < "a" ? "white" : "black" });
    editor.click(square);
  }
}

const actionsIn = ({ rules, text }) => new Game(rules, text).legalActions();
const promotionsIn = (editor) =>
  actionsIn(editor)
    .flatMap((action) => action.split("=")[1] ?? [])
    .sort()
    .join(" ");

test("a FEN's promotions outlast clicks, also through impossible positions", () => {
  for (const [fen, clicks] of [
    ["7k/P7/8/8/8/8/8/KR6 w - - 0 1", "Rb1"],
    ["7k/P7/8/8/8/8/8/KR6 w - - 0 1", "Ka1 Pa7 Pa7 Kc3"],
    ["8/P7/8/8/8/8/8/KR6 w - - 0 1", "kh8"],
    ["qrbn3k/6P1/8/8/8/8/8/KQRBN3 w - - 0 1", "Qb1 Rc1 qa8 kh8 kh4"],
  ]) {
    const editor = editorOf();
    editor.setText(fen);
    paint(editor, clicks);
    assert.equal(promotionsIn(editor), "B N Q R", editor.text);
  }
});

test("a pawn that is set up by hand promotes, to what its side is given", () => {
  const editor = editorOf();
  editor.edit({ phase: "chess", turn: "white" });
  paint(editor, "Ka1 ki1 Rc2 Pd8");
  assert.equal(promotionsIn(editor), "B N Q R");
  editor.togglePromotion("white", "Q");
  paint(editor, "Hg5");
  assert.equal(promotionsIn(editor), "B H N R");
});

test("a game's army stays as it was", () => {
  const editor = editorOf(new Game("size=7", "6k/P6/7/7/7/7/KR5 w chess"));
  paint(editor, "Rb1");
  assert.equal(promotionsIn(editor), "R");
});

test("a click neither gives back a right to castle, nor takes en passant away", () => {
  const editor = editorOf(new Game("size=8,castling=yes"));
  editor.setText("r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 2");
  const special = () => actionsIn(editor).filter((action) => /e1-[cg]1|e5-d6/.test(action));
  paint(editor, "Pa3");
  assert.deepEqual(special().sort(), ["e1-g1", "e5-d6"]);
  paint(editor, "Ke1 Ke1");
  assert.match(editor.text, / castle=h1,a8( |$)| castle=a8,h1( |$)/);
  paint(editor, "Ra1 Ra1");
  assert.ok(special().includes("e1-c1"));
});

test("a visit takes the game's position only if none is composed, in any tab", () => {
  const game = new Game("quick");
  const [editor, other] = [editorOf(game), editorOf(game)];
  game.play("@e8");
  editor.visit(game);
  assert.deepEqual([editor.text, editor.isResumed], [game.position(), false]);
  paint(editor, "Wa1");
  const { text } = editor;
  for (const visited of [editor, other, editorOf(game)]) {
    visited.visit(game);
    assert.deepEqual([visited.text, visited.isResumed], [text, true]);
  }
  editor.take(game);
  assert.equal(editor.text, game.position());
  editor.undo();
  assert.equal(editor.text, text);
});

test("an action tried on a review's line is saved, and a step along it is not", () => {
  const tab = new Tab().start("size=9,drops=single", page.ONE_SCREEN).play("@a9 @a1 @b9");
  const { cursor } = tab.view;
  const { history } = new Tab()
    .start("size=9,drops=single", page.ONE_SCREEN)
    .play("@a9 @c1 @c9 @d1").match;
  const saved = () =>
    Game.fromRecord(tab.entries[0].record)
      .variations()
      .map(({ actions }) => actions.map(({ action }) => action).join(" "));
  cursor.showDraft(history, 1, 2);
  tab.play("@c9");
  assert.deepEqual([saved(), cursor.line.length], [[], 4]);
  tab.play("@e5");
  assert.deepEqual([saved(), tab.line], [["@c1 @c9 @e5"], ["@a9", "@a1", "@b9"]]);
});
