import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { readLimits } from "../../bin/uci/limits.mjs";
import { toUci } from "../../bin/uci/words.mjs";
import init, { Game } from "../../dist/engine.js";

await init();

const COMMAND = [fileURLToPath(new URL("../../bin/gochess.mjs", import.meta.url)), "uci"];
const CHESS = "size=8,home=2,pawn-steps=2,castling=yes,quiet-turns=50";
const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

const child = spawn(process.execPath, COMMAND, { stdio: ["pipe", "pipe", "inherit"] });
const output = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
after(() => child.kill());

/** Sends commands, and gives what is printed up to a line that begins with `last`. */
async function ask(commands, last = "bestmove") {
  child.stdin.write(`${commands}\n`);
  const lines = [];
  while (!lines.at(-1)?.startsWith(last)) {
    const { value, done } = await output.next();
    assert.ok(!done, "the engine has ended");
    lines.push(value);
  }
  return lines.join("\n");
}

const best = async (commands) => (await ask(commands)).split(" ").at(-1);
const set = (name, value) => ask(`setoption name ${name} value ${value}\nisready`, "readyok");

async function playOut(game) {
  const actions = [];
  while (!game.outcome) {
    actions.push(await best(`position startpos moves ${actions.join(" ")}\ngo nodes 64`));
    game.play(actions.at(-1));
  }
  return actions.join(" ");
}

test("it plays orthodox chess unless told otherwise", async () => {
  const greeting = await ask("uci", "uciok");
  assert.match(greeting, /^id name goChess \d/);
  assert.match(greeting, /^option name Rules type string default chess$/m);
  await set("seed", 3);
  assert.match(await playOut(new Game(CHESS, START)), /^(([a-h][1-8]){2}[qrbn]?( |$))+$/);
  for (const [fen, move] of [
    ["4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1 moves e1g1", "0000"],
    ["6br/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f7f8n"],
    ["6br/5Ppk/6pp/8/8/8/8/K7 w - - 0 1 moves f7f8n", "0000"],
    ["7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", "e5d6"],
  ]) {
    const answer = await ask(`position fen ${fen}\ngo depth 6`);
    assert.match(answer, move === "0000" ? /score mate 0\n/ : / pv /);
    assert.ok(answer.endsWith(`bestmove ${move}`), answer);
  }
});

test("perft gives the published count, move by move", async () => {
  const answer = await ask(`position fen ${KIWIPETE}\ngo perft 3`, "Nodes");
  assert.match(answer, /^e1g1: 2059$/m);
  assert.match(answer, /\n\nNodes searched: 97862$/);
  assert.match(await ask("position fen k7/8/8/8/8/8/8/K7 w - -\ngo perft 2", "Nodes"), /: 9$/);
});

test("with a seed and nodes it gives the library's lines", async () => {
  await set("MultiPV", 2);
  await set("Seed", 5);
  const { lines, depth, action } = new Game(CHESS, KIWIPETE).search({
    nodes: 9000,
    seed: 5,
    lines: 2,
  });
  const answer = await ask(`position fen ${KIWIPETE}\ngo nodes 9000`);
  await set("MultiPV", 1);
  assert.deepEqual(
    answer
      .replace(/ nodes \d+ nps \d+ time \d+/g, "")
      .split("\n")
      .slice(-3),
    [
      ...lines.map(
        ({ score, line }, index) =>
          `info depth ${depth} multipv ${index + 1} score cp ${score} pv ${line.map(toUci).join(" ")}`,
      ),
      `bestmove ${toUci(action)}`,
    ],
  );
});

test("it is heard while it thinks, and an endless search waits for stop", async () => {
  const moves = new Game(CHESS, START).legalActions().map(toUci);
  for (const go of ["go infinite", "go movetime 1000000"]) {
    await ask(`ucinewgame\n${go}`, "info depth");
    assert.doesNotMatch(await ask("isready", "readyok"), /bestmove/);
    assert.ok(moves.includes(await best("stop")));
  }
  assert.ok(moves.includes(await best("go infinite\nstop")));
  await ask("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -\ngo infinite", "info depth");
  assert.doesNotMatch(await ask("isready", "readyok"), /bestmove/);
  assert.equal(await best("stop"), "a1a8");
});

test("it takes a share of the clock of the side to move", async () => {
  const limits = (text, turn = "white") => readLimits(text.split(" "), turn).limits;
  const both = "wtime 60000 btime -20 winc 500 movestogo 3";
  assert.deepEqual(limits(both).clock, { left: 60000, increment: 500, turns: 3 });
  assert.deepEqual(limits(both, "black").clock, { left: 0, increment: 0, turns: 3 });
  assert.deepEqual([limits("wtime 90000 movetime 70").ms, limits("").ms], [70, 1000]);
  const answer = await ask("position startpos\ngo wtime 0 btime 9000000");
  assert.ok(Number(/nodes (\d+).*\nbestmove \w{4}$/.exec(answer)[1]) < 20_000, answer);
});

test("it takes the options that chess programs set for every engine", async () => {
  const greeting = await ask("uci", "uciok");
  for (const name of ["Hash", "Threads", "Move Overhead"])
    assert.match(greeting, new RegExp(`^option name ${name} type spin `, "m"));
  assert.equal(await set("Hash", 256), "readyok");
  assert.equal(await set("Threads", 1), "readyok");
  assert.match(await set("Threads", 4), /^info string The search uses one thread.*\nreadyok$/);
  assert.match(await set("Hash", 16), /^info string A long search takes up to 32 MB.*\nreadyok$/);
});

test("Move Overhead is kept back from the time of each move", async () => {
  const limits = (text) => readLimits(text.split(" "), "white", 100).limits;
  assert.equal(limits("movetime 250").ms, 150);
  assert.deepEqual(limits("wtime 9000 winc 500").clock, {
    left: 8900,
    increment: 400,
    turns: null,
  });
  assert.deepEqual(limits("wtime 9000 movestogo 5").clock, { left: 8500, increment: 0, turns: 5 });
  assert.equal(await set("move overhead", 10_000), "readyok");
  const answer = await ask("position startpos\ngo movetime 10000");
  await set("Move Overhead", 0);
  assert.ok(Number(/nodes (\d+).*\nbestmove \w{4}$/.exec(answer)[1]) < 20_000, answer);
});

test("searchmoves names the only moves to choose from", async () => {
  const mate = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q -";
  assert.equal(await best(`${mate}\ngo searchmoves e1c1 depth 3`), "e1c1");
  assert.equal(await best("go infinite searchmoves a1a2\nstop"), "a1a2");
  await set("MultiPV", 3);
  const answer = await ask("go nodes 2000 searchmoves a1a2 a1h8 a1a3 a1a2");
  await set("MultiPV", 1);
  assert.match(answer, /^info string Ignored: a1h8\n/);
  assert.deepEqual(new Set(answer.match(/(?<= pv |bestmove )\w+/g)), new Set(["a1a2", "a1a3"]));
  assert.equal(await best("go nodes 2000 searchmoves a1h8 resign"), "a1a8");
});

test("it builds in the style that is set", async () => {
  await set("Rules", "size=19");
  const wazirs = `position fen k18/${"19/".repeat(17)}K1WWWW13 w combine\ngo nodes 2000`;
  assert.match(await best(wazirs), /=R@/);
  await set("style", "Cavalry");
  assert.match(await best(wazirs), /=BH@/);
  assert.match(await set("Style", "bold"), /one of classic, fighter.*not “bold”/);
  await set("Style", "classic");
  await set("Rules", "chess");
});

test("play goes on past a repetition and the fifty-move point", async () => {
  const moves = new Game(CHESS, START).legalActions().map(toUci);
  for (const times of [2, 3, 25, 26]) {
    const shuffle = "g1f3 g8f6 f3g1 f6g8 ".repeat(times);
    assert.ok(moves.includes(await best(`position startpos moves ${shuffle}\ngo movetime 5`)));
  }
  assert.equal(await best("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 120 90\ngo depth 2"), "a1a8");
});

test("bad input is named, and no move is given for another position", async () => {
  for (const [command, message] of [
    ["fly", /no command “fly”/],
    ["setoption", /setoption name NAME/],
    ["setoption name Contempt value 16", /no option “Contempt”/],
    ["setoption name Hash value big", /Hash must be a whole number/],
    ["setoption name Level value 9", /from 1 to 8, not “9”/],
    ["setoption name Rules value size=4", /“4” is not a value of size/],
    ["position", /position startpos/],
    ["position fen 8/8 w", /ranks/],
    ["position startpos moves e2e4 e2e5", /Move 2, e2e5: /],
  ]) {
    const answer = await ask(`${command}\nisready`, "readyok");
    assert.match(answer, /^info string .*\nreadyok$/);
    assert.match(answer, message);
  }
  assert.match(await ask("go"), /no position.*\nbestmove 0000$/);
  assert.match(await ask("ucinewgame\ngo depth x nodes 0"), /Ignored: depth x\n.*bestmove [a-h]/s);
});

test("it plays goChess, with own pieces too", async () => {
  const rules = "size=7,stones=16,quiet-turns=8,piece.NR=NN,name.NR=Night rider,cost.NR=2W";
  await set("Rules", rules);
  assert.match(await playOut(new Game(rules)), /^@\w+ @\w+ .* \w+\+\w+=K@/);
  const promotes = "position fen k6/6P/7/7/7/7/K6 w chess army=NR.R,-\ngo perft 1";
  assert.match(await ask(promotes, "Nodes"), /^g6g7r: 1\ng6g7=NR: 1$/m);
});

test("at the end of the input a limited search finishes, and an endless one stops", () => {
  const input = "\ufeffuci\r\n\r\n joho  go depth 5\r\ngo infinite";
  const { status, stdout, stderr } = spawnSync(process.execPath, COMMAND, {
    input,
    encoding: "utf8",
  });
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(
    stdout,
    /uciok\n.*info depth [5-7] [^\n]*\nbestmove \w{4}\n(.*\n)?bestmove \w{4}\n$/s,
  );
});

test("quit ends it in the midst of a search, with its input still open", async () => {
  await ask("ucinewgame\ngo depth 60", "info depth");
  child.stdin.write("quit\n");
  assert.deepEqual(await once(child, "exit"), [0, null]);
});
