// The page has words of its own for everything that the engine names or refuses.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "../../dist/engine.js";
import { ENGINE_ERRORS, variantNames } from "./engine-errors.mjs";
import { load } from "./page.mjs";

const { catalogue, describePiece, describeRules, describeSgf, Game, presets } = engine;
const page = await load(
  "text/index.ts",
  "engine/catalogue.ts",
  "engine/options.ts",
  "engine/piece-moves.ts",
  "engine/presets.ts",
);
const { Catalogue, hasMessage, messageOf, movesInWords, optionSentence, optionsInWords } = page;

/** Only a wrong call causes these, so they stay English. */
const FOR_PROGRAMMERS = [
  ...["bad-argument", "bad-depth", "not-chess", "outside-challenger"],
  ...["bad-actions", "bad-clock", "bad-lines", "bad-part", "bad-time"],
  ...["branch-index", "comment-index", "variation-index"],
];

const ROOK = { code: "R", name: "ENGLISH" };
const KO = { code: "ko", args: {}, message: "ENGLISH" };

/** A value of each Rust type that is neither a number nor a plain text. */
const SAMPLES = {
  bool: true,
  ActionPart: "square",
  Atoms: { wazirs: 2, ferzes: 1 },
  Color: "white",
  IllegalAction: KO,
  Message: KO,
  Outcome: { winner: null, reason: "quiet" },
  Phase: "drop",
  PieceName: ROOK,
  Square: "e4",
  "Option<(u16, u16)>": [1, 9],
  "Option<char>": "x",
  "Option<Phase>": null,
  "Option<PieceName>": ROOK,
  "Option<String>": "text",
  "Vec<&'static str>": ["one", "two"],
  "Vec<PieceName>": [ROOK, ROOK],
  "Vec<Shape>": variantNames("play/illegal.rs", "Shape"),
  "Vec<String>": ["one", "two"],
};

function sampleOf(type) {
  if (/^(u\d+|usize)$/.test(type)) return 3;
  if (/^(String|&'static str|char)$/.test(type)) return "text";
  assert.ok(type in SAMPLES, `no sample of ${type}`);
  return SAMPLES[type];
}

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("Nothing was thrown.");
}

test("every error that a person can meet is worded from its code and arguments", () => {
  assert.ok(ENGINE_ERRORS.length > 300);
  for (const { code, reason, types } of ENGINE_ERRORS) {
    const samples = Object.entries(types).map(([name, type]) => [name, sampleOf(type)]);
    const args = { ...Object.fromEntries(samples), reason };
    const said = messageOf({ code, args, message: "ENGLISH" });
    if (FOR_PROGRAMMERS.includes(code)) assert.equal(said, "ENGLISH");
    else assert.doesNotMatch(said, /ENGLISH|undefined|\[object/, `${code} ${reason}`);
  }
});

test("every place of a fault, and every part of an action, has words", () => {
  const places = [
    ...variantNames("notation/error.rs", "Place"),
    ...variantNames("lab/error.rs", "ReportPlace"),
  ];
  for (const place of places) {
    const at = { place, number: 1, color: "black", trial: 2, game: 3 };
    assert.match(messageOf({ ...KO, args: { at } }), /: That would retake the ko/, place);
  }
  const parts = variantNames("notation/action_error.rs", "ActionPart");
  const missing = (expected) =>
    messageOf({ code: "action-syntax", args: { reason: "missing", text: "", expected } });
  assert.equal(new Set(parts.map(missing)).size, parts.length);
});

test("real errors read well, with their places, causes, pieces and lists", () => {
  const fromRules = (rules) => messageOf(thrownBy(() => new Game(rules)));
  assert.equal(
    fromRules("stones=0"),
    "“0” is not a value of stones, which takes 1 to 2000 or none.",
  );
  assert.equal(
    fromRules("size=5,home=4"),
    "home=4 cannot go with size=5: a home may cover half of the board at most.",
  );
  assert.equal(
    fromRules("piece.R=W,cost.R=2W"),
    "“R” cannot be the code of an own piece: the Rook has it.",
  );
  assert.match(
    fromRules("piece.X=Wy"),
    /^The Betza text of piece.X cannot be read: “y” at place 2/,
  );
  assert.match(messageOf(thrownBy(() => describePiece(""))), /^This Betza text cannot be read: it/);
  assert.equal(
    messageOf(thrownBy(() => Game.fromRecord("@k17\n@k17"))),
    "Line 2: @k17 is illegal. The square k17 is occupied.",
  );
  assert.match(
    messageOf(describeSgf("(;SZ[9];B[aa];W[aa])").notesData[0]),
    /^Move 2 \(White\): .* The square a9 is occupied. The game is offered up to move 1 of 2.$/,
  );
});

test("an error calls the last phase shogi in goShogi, and an own piece as its author does", () => {
  const refusal = { code: "king-must-wait", args: {}, message: "" };
  assert.equal(
    messageOf(refusal, Catalogue.of("shogi")),
    "The king stands still until shogi begins.",
  );
  const piece = { code: "X", name: "Chess { $bird }" };
  assert.equal(
    messageOf({ code: "not-in-this-game", args: { piece } }, Catalogue.of("shogi")),
    "The Chess { $bird } cannot be built in this game.",
  );
});

test("whatever else is thrown keeps its own text", () => {
  assert.equal(messageOf(new DOMException("No room", "QuotaExceededError")), "No room");
  assert.equal(messageOf("plain"), "plain");
  assert.equal(messageOf({ code: "occupied", args: {}, message: "No square." }), "No square.");
});

const BUILT_IN = [...catalogue(), ...catalogue("shogi")];

test("every built-in piece has a name", () => {
  for (const { code, name } of BUILT_IN)
    assert.equal(page.t(`piece-name-${code.toLowerCase()}`), name);
  assert.equal(Catalogue.of("piece.X=W,cost.X=2W,name.X=Ox").nameOf("X"), "Ox");
});

test("a move is described as the engine describes it", () => {
  const own = `NN N2 C Z G H3 nD nN nNN mRcpR gQ pB3 gR4 fR3 lW rW bW sW flF frF blF brF bF fmFfcW
    mWcF fsN bbC lhZ rhN bhZ [F?R] [W-aB] [D-W] [W-D] [A-D] c[F-aF]`.split(/\s+/);
  const described = [...BUILT_IN, ...own.map((betza) => describePiece(betza))];
  for (const { description, descriptionData } of described) {
    const expected = `It ${description[0].toLowerCase()}${description.slice(1)}`;
    const said = movesInWords(descriptionData).replaceAll("piece or stone", "unit");
    assert.equal(said.replaceAll(/,| or/g, ""), expected.replaceAll(/,| or/g, ""));
  }
  assert.equal(
    Catalogue.of().find("AB").description,
    "It leaps two squares one way and one to the side, or slides any distance diagonally.",
  );
  for (const motion of variantNames("catalogue/clauses.rs", "Motion"))
    assert.ok(hasMessage(`way-${motion}`), motion);
  for (const direction of variantNames("catalogue/clauses.rs", "Direction"))
    assert.ok(hasMessage(`direction-${direction}`), direction);
});

test("every option has a label, and each of its values a sentence and a name", () => {
  const description = describeRules();
  for (const { key, label, words, flags, range } of optionsInWords(description)) {
    assert.ok(label);
    for (const { value } of [...words, ...flags]) assert.ok(page.valueName(key, value));
    for (const value of [...[...words, ...flags].map(({ value }) => value), ...(range ?? [])])
      assert.match(optionSentence(key, String(value), description), /^[A-Z].*\.$/, key);
  }
});

test("an option's sentence follows the other options", () => {
  const sentence = (rules, key) =>
    optionsInWords(describeRules(rules)).find((option) => option.key === key).sentence;
  for (const { name } of presets()) {
    const { options } = describeRules(name);
    for (const key of ["cap", "quiet-turns", "home", "pawn-steps"])
      assert.equal(sentence(name, key), options.find((option) => option.key === key).sentence);
  }
  assert.match(sentence("starter", "atoms"), /no place among the pawns/);
  assert.equal(sentence("shogi", "march"), "A finished piece stands still until shogi begins.");
  assert.match(sentence("fission=spill+split", "fission"), /^A new piece .*\. One piece .*\.$/);
});

test("every preset has a name and a sentence", () => {
  for (const { name } of presets()) assert.ok(page.presetName(name) && page.presetSentence(name));
});
