import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game, identify } from "../../dist/engine.js";

await init();

const FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SGF = "(;SZ[9]PB[Shusaku]PW[Gennan];B[aa];W[ee];B[ba];W[])";

function sample() {
  const game = new Game("size=7,stones=4");
  for (const action of ["@d7", "@d6", "@d1", "@d2", "d1+d2=K@d1"]) game.play(action);
  return game;
}

const actions = (game) => game.history().map((played) => played.action);

test("a link opens as a fragment and as a URL", () => {
  const game = sample();
  for (const text of [game.link(), `https://example.org/play/#${game.link()}).`]) {
    const opened = Game.fromLink(text);
    assert.equal(opened.rules, game.rules);
    assert.deepEqual(actions(opened), actions(game));
  }
  assert.throws(() => Game.fromLink(game.link().slice(0, -1)), { code: "link-damaged" });
});

test("a readable link opens however JavaScript encodes it", () => {
  const fields = {
    rules: "size=5, fission=spill+split",
    position: "2k2/5/5/WW3/4K w combine",
    actions: "a2+b2=WM@a2 pass a2=W@a2+W@a3",
  };
  const join = (encode) =>
    Object.entries(fields)
      .map(([key, value]) => `${key}=${encode(value)}`)
      .join("&");
  for (const fragment of [
    join(String),
    join(encodeURI),
    join(encodeURIComponent),
    encodeURIComponent(join(String)),
    new URLSearchParams(fields).toString(),
    new URL(`https://example.org/#${join(String)}`).href,
  ]) {
    const game = Game.fromLink(fragment);
    assert.equal(game.rules, "size=5,fission=spill+split", fragment);
    assert.equal(actions(game).join(" "), fields.actions, fragment);
  }
});

test("tags and comments survive a record and a clone", () => {
  const game = sample();
  game.setTag("White", 'Zoë "Z"');
  game.setTag("constructor", "kept");
  game.setTag("Event", "gone");
  game.setTag("Event", null);
  game.setComment(0, "Before.");
  game.setComment(5, "A king {at last}.");
  for (const copy of [Game.fromRecord(game.record()), game.clone()]) {
    assert.deepEqual(copy.tags, { White: 'Zoë "Z"', constructor: "kept" });
    assert.deepEqual(copy.comments, ["Before.", "", "", "", "", "A king {at last}."]);
  }
  game.undo();
  game.play("pass");
  assert.deepEqual(game.comments, ["Before.", "", "", "", "", ""]);
});

test("an illegal action in a record has its line", () => {
  assert.throws(() => Game.fromRecord("@k17\r\n\r\n@k17"), {
    code: "illegal-action",
    line: 3,
    message: "Line 3: @k17 is illegal. There is already a unit on k17.",
  });
});

test("SGF opens from a string, bytes or a buffer, and can stop early", () => {
  const bytes = new TextEncoder().encode(SGF);
  for (const file of [SGF, bytes, bytes.buffer, Buffer.from(SGF, "utf16le")]) {
    const game = Game.fromSgf(file, "medium");
    assert.equal(game.position(), "fw7/9/9/9/4F4/9/9/9/9 w combine auto=3");
    assert.deepEqual(game.tags, { White: "Gennan", Black: "Shusaku" });
  }
  assert.equal(Game.fromSgf(SGF, null, 1).position(), "f8/9/9/9/9/9/9/9/9 w combine auto=2");
});

test("names decode in the character set that an SGF file is in", () => {
  const file = (charset, name) => Buffer.from(`(;CA[${charset}]PB[${name}];B[aa])`, "latin1");
  const chinese = "\xce\xe2\xc7\xe5\xd4\xb4";
  // The second byte of the first character is a backslash.
  assert.deepEqual(Game.fromSgf(file("Shift_JIS", "\x90\\\x8e\x52")).tags, { Black: "申山" });
  assert.deepEqual(Game.open(file("GB2312", chinese)).tags, { Black: "吴清源" });
  assert.deepEqual(Game.fromSgf(file("UTF-8", chinese)).tags, { Black: "吴清源" });
});

test("identify and open tell the formats apart", () => {
  const game = sample();
  for (const [text, kind, moves, castling, phase] of [
    [game.link(), "link", null, false, "combine"],
    [game.record(), "record", null, false, "combine"],
    [game.position(), "position", null, false, "combine"],
    [SGF, "sgf", 4, false, "combine"],
    [FEN, "position", null, false, "chess"],
  ]) {
    assert.deepEqual(identify(text), { kind, moves, castling, nullMoves: false });
    assert.equal(Game.open(text, "chaos").phase, phase);
  }
  assert.throws(() => identify("Dear Sir"), { code: "unknown-format" });
});

test("bad arguments and huge inputs are refused with a code", () => {
  const game = sample();
  for (const [call, code] of [
    [() => Game.fromLink(), "bad-argument"],
    [() => Game.fromRecord(7), "bad-argument"],
    [() => Game.open({}), "bad-argument"],
    [() => Game.fromSgf(SGF, "", -1), "bad-argument"],
    [() => Game.fromSgf(SGF, "", 5), "sgf-no-such-move"],
    [() => game.setComment(1.5, "x"), "bad-argument"],
    [() => game.setComment(6, "x"), "comment-index"],
    [() => game.setTag("Rules", "quick"), "reserved-tag"],
    [() => game.setTag("__proto__", "x"), "tag-name"],
    [() => Game.open(new Uint8Array(20_000_001)), "input-too-long"],
    [() => Game.fromRecord(" ".repeat(20_000_001)), "input-too-long"],
  ]) {
    assert.throws(call, { code });
  }
  assert.equal(game.record(), sample().record());
});
