import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { decode } from "fast-png";
import init, {
  boardSvg,
  catalogue,
  chartMarkdown,
  chartSvg,
  diagramReach,
  Game,
} from "../../dist/engine.js";

await init();
const folder = mkdtempSync(join(tmpdir(), "gochess-"));
after(() => rmSync(folder, { recursive: true }));

const KNIGHT = "8/8/8/8/3N4/8/8/8 w chess";

function render(...args) {
  const command = fileURLToPath(new URL("../../bin/gochess.mjs", import.meta.url));
  return spawnSync(process.execPath, [command, "render", ...args], {
    cwd: folder,
    encoding: "utf8",
  });
}

function rendered(out, ...args) {
  const { status, stderr } = render(...args, "--out", out);
  assert.equal(status, 0, stderr);
  return readFileSync(join(folder, out));
}

/** All 361 squares hold these kinds, in both colours. */
function crowded(codes) {
  const unit = (index) => {
    const code = codes[(index >> 1) % codes.length].replace(/../, "{$&}");
    return index % 2 ? code : code.toLowerCase();
  };
  const rank = (_, row) => Array.from({ length: 19 }, (_, file) => unit(19 * row + file)).join("");
  return `${Array.from({ length: 19 }, rank).join("/")} w chess`;
}

test("a full board makes a small file", () => {
  const codes = catalogue().map(({ code }) => code);
  for (const kinds of [2, 8, 16, 30])
    assert.ok(boardSvg(crowded(codes.slice(0, kinds))).length < 60_000, kinds);
  assert.ok(rendered("full.png", crowded(codes)).length < 300_000);
});

test("the command and the API draw alike, from any source", () => {
  const record = '[Rules "quick"] @a9 {[%cal Ga9c7] Look. [%cal Rc7e5]} @b9';
  writeFileSync(join(folder, "game.txt"), Buffer.from(`\ufeff${record}`, "utf16le"));
  const svg = String(rendered("a.SVG", "game.txt", "--step", "1"));
  assert.equal(svg, boardSvg(Game.fromRecord(record), { step: 1 }));
  assert.equal(svg, boardSvg("#rules=quick&actions=@a9", { arrows: "A9–C7, rc7e5" }));
  assert.notEqual(svg, boardSvg(record, { step: 1, arrows: "" }));
});

test("a PNG shows the crop, the arrow and the caption", () => {
  const flags = ["--crop", "c3-f5", "--arrows", "Rc3f3", "--width", "500"];
  const { width, height, data, palette } = decode(
    rendered("a.png", KNIGHT, ...flags, "--caption", "Ход коня"),
  );
  assert.equal(width, 500);
  const [red, green] = palette[data[300 * width + 250]];
  assert.ok(red > 180 && green < 80);
  assert.ok(data.slice(405 * width, height * width).some((index) => palette[index][0] < 90));
});

test("a GIF has a frame for each position of its range", () => {
  const gif = rendered(
    "a.gif",
    "#rules=quick&actions=@a9,@b9,@a1",
    "--from",
    "1",
    "--width",
    "200",
  );
  assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
  assert.equal(gif.toString("hex").match(/21f904.{8}002c00000000c800c800/g).length, 3);
});

test("a chart has the rules' own pieces, and their names stay text", () => {
  const rules = "piece.NR=NN,cost.NR=2W2F,name.NR=<i>|x,max.Q=0";
  assert.match(chartSvg(rules), /&#60;i&#62;\|x/);
  assert.doesNotMatch(chartSvg(rules), /<i>|Queen/);
  assert.match(
    chartMarkdown(rules, "nr"),
    /^\| NR \| \\<i\\>\\\|x \| 2 wazirs and 2 ferzes \| NN \|/m,
  );
  assert.equal(String(rendered("a.md", "--chart", "--rules", "shogi")), chartMarkdown("shogi"));
});

test("a reach is shown on a board that no game could have", () => {
  assert.deepEqual(diagramReach("5/1p3/5/2N2/2KK1 b drop", "c2"), {
    moves: ["a1", "a3", "d4", "e1", "e3"],
    attacks: ["b4"],
  });
});

test("what cannot be read is named, and nothing is written", () => {
  const bad = {
    arrows: "d4z9",
    marks: "i1",
    labels: "a1:long",
    reach: "a1 a2",
    crop: "a1",
    width: 5,
    look: "x",
    caption: "x".repeat(301),
    lang: "tlh",
  };
  for (const [name, value] of Object.entries(bad))
    assert.throws(() => boardSvg(KNIGHT, { [name]: value }), {
      code: "bad-picture",
      message: new RegExp(name),
    });
  const link = new Game("quick").link();
  assert.throws(() => boardSvg(link, { step: 1 }), {
    code: "bad-picture",
    args: { name: "step", value: "1", excerpt: "1", expected: "whole-number", min: 0, max: 0 },
  });
  assert.throws(() => boardSvg(link, { look: "x" }), {
    message: "The option look must be one of auto, go, chess, not “x”.",
    args: {
      name: "look",
      value: "x",
      excerpt: "x",
      expected: "one-of",
      choices: ["auto", "go", "chess"],
    },
  });
  assert.throws(() => boardSvg(`${link}&drawn=MCBbJWNh`), {
    code: "link-damaged",
    args: { part: "drawn" },
  });
  // A record from elsewhere may draw what this board lacks.
  assert.equal(boardSvg('[Rules "quick"] @a9 {[%cal Gs1s2]}'), boardSvg('[Rules "quick"] @a9'));
  for (const [args, message] of [
    [[KNIGHT, "--out", "b.jpg"], /must end in/],
    [[KNIGHT, "--out", "b.gif"], /needs a game/],
    [["missing.txt", "--out", "b.svg"], /^There is no file “missing.txt”/],
    [[KNIGHT, "--out", "no/b.svg"], /^“no\/b.svg” cannot be written: its folder does not exist/],
    [[KNIGHT, "--out", "b.png", "--font", "no.ttf"], /^There is no file “no.ttf”/],
    [[KNIGHT, "--out", "b.svg", "--lang", "tlh"], /lang must be one of de, en, /],
    // A character for private use, which no font should have.
    [
      [KNIGHT, "--out", "b.png", "--caption", "Ход \u{10fff0}"],
      /^No font at hand has “\u{10fff0}”/u,
    ],
  ]) {
    const { status, stderr } = render(...args);
    assert.deepEqual([status, existsSync(join(folder, args[2]))], [1, false]);
    assert.match(stderr, message);
  }
});

test("a picture is wholly in the language that is asked for, and the next in English again", () => {
  const shown = (svg) => svg.match(/(?<=<(text|title)[^>]*>)[^<]+/g).join(" ");
  for (const rules of ["standard", "starter", "draft", "shogi"]) {
    const pictures = [
      chartSvg(rules, undefined, { lang: "ja" }),
      boardSvg(`#rules=${rules}&actions=@e5`, { lang: "ja-JP" }),
    ];
    for (const svg of pictures)
      assert.doesNotMatch(shown(svg), /\b(?!Joe|Joyce|goChess)[A-Za-z][a-z]{2}/);
  }
  assert.match(chartMarkdown("starter"), /Bishop/);
  assert.match(String(rendered("ru.md", "--chart", "--lang", "ru")), /Ладья/);
});

test("a crop leaves the home rows as they are", () => {
  const homeColors = (...flags) => {
    const png = rendered("home.png", "#rules=quick", "--coordinates", "no", ...flags);
    const { width, height, data, palette } = decode(png);
    return [0.04, 0.96].map((y) => palette[data[Math.round(y * height) * width + 20]]);
  };
  const whole = homeColors("--width", "200");
  for (const [home, color] of homeColors("--width", "200", "--crop", "a1-h9").entries())
    for (const channel of [0, 1, 2]) assert.ok(Math.abs(color[channel] - whole[home][channel]) < 9);
});

test("a label keeps its own characters, however its square is written", () => {
  for (const label of ["1…", "½!?", "x²", "™"])
    assert.ok(boardSvg(KNIGHT, { labels: `ｅ４：${label}，a1:b` }).includes(`>${label}</text>`));
});

test("a crop may leave out everything that is on the board", () => {
  const far = `NBQRK14/${"19/".repeat(17)}19 w chess`;
  const flags = ["--crop", "r1-s2", "--arrows", "a19b18", "--width", "100"];
  assert.equal(decode(rendered("far.png", far, ...flags)).width, 100);
});

test("a picture shows the game that `Game.open` makes of a text", () => {
  for (const text of [
    "4k4/9/9/9/9/9/9/9/4K4 b G 1 moves G*5h",
    "position startpos moves 7g7f",
    "position startpos moves e2e4",
  ])
    assert.equal(boardSvg(text), boardSvg(Game.open(text)), text);
  assert.throws(() => boardSvg("position startpos moves e2e5"), { code: "illegal-action" });
});

test("an arrow needs no space after its command", () => {
  const drawn = (comment) => boardSvg(`1. e4 {${comment}}`);
  assert.equal(drawn("[%calGg1f3]"), drawn("[%cal Gg1f3]"));
  assert.notEqual(drawn("[%calGg1f3]"), drawn(""));
});
