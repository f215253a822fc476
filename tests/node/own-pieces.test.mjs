import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import init, {
  catalogue,
  describePiece,
  describeRules,
  fitRules,
  Game,
  previewPiece,
  readDiagram,
  writeBetza,
  writeDiagram,
} from "../../dist/engine.js";

await init();

const RULES = "size=7,piece.CN=mRcpR,name.CN=Pào,cost.CN=2W";
const WORKSHOP = "6k/7/7/7/2W4/2W4/K5{CN} w combine";

test("an own piece is listed after the built-in ones, with all that they have", () => {
  const { paths, worthHere, ...entry } = catalogue(RULES).at(-1);
  const game = new Game(RULES);
  assert.ok(Math.abs(worthHere - (5 * game.worth("CN")) / game.worth("R")) <= 0.05);
  assert.deepEqual(entry, {
    code: "CN",
    name: "Pào",
    betza: "mRcpR",
    own: true,
    wazirs: 2,
    ferzes: 0,
    description: describePiece("mRcpR").description,
    descriptionData: describePiece("mRcpR").descriptionData,
    buildable: true,
    fromLeftovers: false,
    max: null,
    needs: [],
    worth: describePiece("mRcpR").worth,
  });
  assert.deepEqual(
    paths.filter(({ to }) => `${to}` === "0,2"),
    [
      { to: [0, 2], via: null, manner: "slide", moves: true, captures: false },
      { to: [0, 2], via: null, manner: "hop", moves: false, captures: true },
    ],
  );
  assert.equal(describeRules("piece.X=N").conflict.code, "missing-cost");
  assert.equal(fitRules(RULES, { size: 9, phase: "chess" }), RULES.replace("7", "9"));
});

test("every call takes and gives an own piece's code", () => {
  const game = new Game(RULES, WORKSHOP);
  const build = "c2+c3=CN@c2";
  assert.ok(game.buildable().includes("CN"));
  assert.deepEqual(game.sites("cn")[0].inputs, ["c2", "c3"]);
  assert.ok(game.examine(["c2"]).extensions.some(({ code }) => code === "CN"));
  const offer = game.combinations(["c2", "c3"]).find(({ outputs }) => outputs[0] === "CN");
  assert.equal(offer.actions[0], build);
  assert.equal(game.workbench(offer.source, ["CN"], ["c2"]).action, build);

  game.addLine(["c2+c3=CN@c3"]);
  assert.equal(game.play(build).placed[0].code, "CN");
  assert.match(game.outline().text, /^c2\+c3=CN@c2 .*c2\+c3=CN@c3 /s);
  assert.equal(game.at([build]).position(), game.position());
  assert.equal(Game.open(game.record()).link(), Game.open(game.link()).link());
  assert.equal(Game.open(WORKSHOP, RULES).position(), WORKSHOP);
  assert.equal(writeDiagram(readDiagram(WORKSHOP, RULES), RULES), WORKSHOP);
  assert.throws(() => readDiagram(WORKSHOP), { code: "position-syntax" });
});

test("every refusal calls an own piece by its name", () => {
  const game = new Game(`${RULES},max.CN=1`, WORKSHOP);
  const [named, build] = [{ message: /The Pào is limited/ }, "c2+c3=CN@c2"];
  const source = { inputs: ["c2", "c3"], catalysts: [], stacking: false };
  assert.match(game.whyIllegal("g1-f2").message, /The Pào on g1/);
  assert.throws(() => game.play(build), named);
  assert.throws(() => game.at([build]), named);
  assert.throws(() => game.addLine([build]), named);
  assert.throws(() => game.followLine([build]), named);
  assert.throws(() => game.workbench(source, ["CN"], []), named);
  assert.throws(() => Game.fromRecord(game.record().replace(/\*\n$/, build)), {
    message: /c2\+c3=CN@c2 is illegal. The Pào/,
  });
});

test("a Betza text is described, drawn on a grid, and tried among other units", () => {
  const { leaps, rest, cost } = describePiece(" mR cpR ");
  assert.deepEqual(leaps[0], { to: [0, 1], moves: true, captures: false, rides: true });
  assert.deepEqual([leaps.length, rest, cost], [4, "cpR", { wazirs: 4, ferzes: 0 }]);
  const leap = { to: [1, 2], moves: true, captures: true, rides: false };
  assert.equal(writeBetza([...leaps, leap, { ...leap, to: [-1, 2] }], rest), "ffNmRcpR");
  assert.equal(writeBetza([]), "");

  const board = { size: 5, square: "a1", friends: ["a2"], enemies: ["a4", "c1"] };
  assert.deepEqual(previewPiece("mRcpR", board), {
    moves: ["b1"],
    attacks: ["a4"],
    covers: ["a3", "d1", "e1"],
  });
});

test("bad arguments to the designer's calls are refused", () => {
  const board = { size: 5, square: "a1", friends: [], enemies: [] };
  assert.throws(() => describePiece("NiW"), { code: "bad-betza", place: 2, message: /“i”/ });
  assert.throws(() => new Game("piece.X=NiW"), { code: "bad-betza", place: 2, keys: ["piece.X"] });
  assert.throws(() => describePiece("N".repeat(5_000_000)), { code: "bad-betza", place: 61 });
  assert.throws(() => describePiece(), { code: "bad-argument" });
  assert.throws(() => writeBetza([{ to: [0, 4], moves: true }]), { code: "bad-argument" });
  assert.throws(() => writeBetza([null]), { code: "bad-argument" });
  assert.throws(() => writeBetza([], "é"), { code: "bad-betza" });
  assert.throws(() => previewPiece("N", { ...board, square: "f1" }), { code: "bad-square" });
  assert.throws(() => previewPiece("N", { ...board, friends: ["a1"] }), { code: "bad-square" });
  assert.throws(() => previewPiece("N"), { code: "bad-argument" });
});

test("the command's report tells two own pieces of one name apart", () => {
  const giant = (code, cost) =>
    `piece.${code}=QNN,name.${code}=Giant,cost.${code}=${cost},max.${code}=1`;
  const command = fileURLToPath(new URL("../../bin/gochess.mjs", import.meta.url));
  const rules = `quick,${giant("X", "2W")},${giant("Y", "3W")}`;
  const options = ["playtest", "--rules", rules, "--games", "2", "--nodes", "500"];
  const report = execFileSync(process.execPath, [command, ...options], { stdio: "pipe" });
  assert.match(`${report}`, /Giant \(X\)/);
  assert.match(`${report}`, /Giant \(Y\)/);
});
