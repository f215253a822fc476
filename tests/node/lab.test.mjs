import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import init, { Game, Playtest } from "../../dist/engine.js";
import { load } from "./page.mjs";

await init();

const BIN = fileURLToPath(new URL("../../bin/gochess.mjs", import.meta.url));
const SMALL = "size=7,stones=20,quiet-turns=15";
const PLAYTEST = ["playtest", "--rules", SMALL, "--nodes", "100"];
const folder = mkdtempSync(join(tmpdir(), "gochess-lab-"));
after(() => rmSync(folder, { recursive: true }));

const gochess = (...args) =>
  spawnSync(process.execPath, [BIN, ...args], { cwd: folder, encoding: "utf8" });

function played(seeds, games, options = {}) {
  const lab = new Playtest({ rules: SMALL, nodes: 100, ...options });
  for (const seed of seeds)
    for (let index = 0; index < games; index++) lab.add(seed, index, lab.play(seed, index));
  return lab;
}

const stored = (lab) => JSON.stringify(lab.report());

test("a report describes the games behind its links", () => {
  const { trials, ...head } = played([5], 3, { vs: "quick", challengerBuilds: "wm" }).report();
  assert.deepEqual(Object.keys(head), ["format", "version", "release"]);
  assert.deepEqual(
    trials.map(({ rules }) => rules),
    [SMALL, new Game("quick").rules],
  );
  for (const { rules, games, figures, challengerLevel, challengerBuilds } of trials) {
    assert.deepEqual([challengerLevel, challengerBuilds], [8, "WM"]);
    assert.deepEqual(
      games.map(({ challenger }) => challenger),
      ["white", "black", "white"],
    );
    for (const { link, winner, ending } of games) {
      const game = Game.fromLink(link);
      assert.deepEqual([game.rules, game.outcome], [rules, { winner, reason: ending }]);
    }
    for (const { key, estimate } of figures) {
      const [low, high] = estimate.interval ?? [0, Infinity];
      assert.ok(low <= estimate.value && estimate.value <= high, key);
    }
  }
});

test("a report opens as an object, as text, and as a file in any usual encoding", () => {
  const json = stored(played([1], 2));
  const marked = `\ufeff${json}\r\n`;
  for (const source of [
    JSON.parse(json),
    marked,
    Buffer.from(marked),
    Buffer.from(marked, "utf16le"),
  ])
    assert.equal(stored(Playtest.fromReport(source)), json);
});

test("the least report of version 1 opens, and its figures are worked out again", () => {
  const link = "rules=size=5,drops=single,stones=6&actions=@a2,@a1,@b2,@b1,@c1,@e1";
  const games = [{ seed: 7, index: 0, link, winner: "white" }];
  const trials = [{ rules: "size=5,drops=single,stones=6", nodes: 9, level: 8, games }];
  const lab = Playtest.fromReport({
    format: "gochess-playtest",
    version: 1,
    release: "0.0.1",
    trials,
  });
  const report = lab.report();
  assert.deepEqual([report.release, report.trials[0].games[0].winner], ["0.0.1", "black"]);
  assert.throws(() => lab.play(7, 1), { code: "different-trials", message: /release/ });
});

test("a report that does not fit is refused whole", () => {
  const lab = played([1], 2, { vs: "quick" });
  const [before, good] = [stored(lab), stored(played([2], 2, { vs: "quick" }))];
  const changed = (change) => {
    const report = JSON.parse(good);
    change(report, report.trials[1]);
    return report;
  };
  const tooMany = Array(100_001).fill({ seed: 1, index: 0, link: "" });
  for (const [code, report] of [
    ...[undefined, 7, "", "[]", "null", good.slice(0, -9), lab.csv()].map((text) => [
      "bad-report",
      text,
    ]),
    ["bad-report", changed((report) => report.trials.splice(0))],
    ["bad-report", changed((_, trial) => delete trial.nodes)],
    ["bad-report", changed((_, trial) => Object.assign(trial.games[1], { link: "v1" }))],
    ["later-report", changed((report) => Object.assign(report, { version: 2 }))],
    ["different-trials", changed((report) => Object.assign(report, { release: "9.0.0" }))],
    ["different-trials", changed((report) => report.trials.pop())],
    ["different-trials", changed((_, trial) => Object.assign(trial, { nodes: 101 }))],
    ["foreign-game", changed((_, trial) => Object.assign(trial, { rules: "medium" }))],
    ["repeated-game", changed((_, trial) => Object.assign(trial.games[1], { seed: 1 }))],
    ["too-many-games", changed((_, trial) => Object.assign(trial, { games: tooMany }))],
  ]) {
    assert.throws(() => lab.merge(report), { code });
    assert.equal(stored(lab), before);
  }
  for (const [message, report] of [
    [/EOF .* column \d+/, good.slice(0, -9)],
    [/trials\[1\]: missing field `nodes`/, changed((_, trial) => delete trial.nodes)],
    [
      /trials\[1\]\.games\[1\]: missing field `link`/,
      changed((_, trial) => delete trial.games[1].link),
    ],
    [/^In trial 2: .*“77”/, changed((_, trial) => Object.assign(trial, { rules: "size=77" }))],
  ])
    assert.throws(() => lab.merge(report), { message });
  const [link] = lab.play(1, 2);
  assert.throws(() => lab.add(1, 2, [link, link]), { code: "foreign-game" });
  assert.equal(stored(lab), before);
});

test("bad options are refused by name", () => {
  for (const [code, options] of [
    ["bad-argument", "quick"],
    ["bad-argument", { games: 5 }],
    ["bad-nodes", { nodes: 1.5 }],
    ["bad-level", { level: 264 }],
    ["bad-level", { challengerLevel: "3" }],
    ["unknown-preset", { vs: "slow" }],
  ])
    assert.throws(() => new Playtest(options), { code });
  assert.throws(() => new Playtest().play(-1, 0), { code: "bad-argument" });
  assert.throws(() => new Playtest().add(1, 0, []), { code: "bad-argument" });
});

test("the command gives the library's report on any number of threads", () => {
  const lab = played([3], 7);
  const run = (...flags) => gochess(...PLAYTEST, "--games", "7", "--seed", "3", ...flags);
  for (const threads of ["1", "3"]) {
    const { status, stdout, stderr } = run("--json", "--threads", threads);
    assert.deepEqual([status, stdout], [0, `${stored(lab)}\n`]);
    assert.match(stderr, /7 of 7 games/);
  }
  assert.equal(run("--csv").stdout, lab.csv());
  assert.match(
    run("--vs", "quick").stdout,
    /^ {2}White wins( +[\d.]+% \([\d.]+-[\d.]+\) +[█░]*){2}$/m,
  );
});

test("merging files is the same as one long run", () => {
  for (const seed of [1, 2]) writeFileSync(join(folder, `${seed}.json`), stored(played([seed], 3)));
  assert.equal(
    gochess("merge", "2.json", "1.json", "--json").stdout.trim(),
    stored(played([1, 2], 3)),
  );
  assert.match(gochess("merge", "1.json", "2.json").stdout, /6 games of seeds 1, 2/);
  const twice = gochess("merge", "1.json", "2.json", "1.json");
  assert.deepEqual([twice.status, twice.stdout], [1, ""]);
  assert.match(twice.stderr, /^1\.json: Game 0 of seed 1 would be counted twice/);
});

test("a mistake on the command line is named, without a stack trace", () => {
  for (const [args, message] of [
    ["playtest --games 0", /^--games must be a whole number from 1 to 100000, not “0”/],
    ["playtest --nodes 1e3", /^--nodes must be/],
    ["playtest --seed 1,5", /^--seed must be/],
    ["playtest --game 5", /^Unknown option '--game'/],
    ["playtest --rules size=4", /^“4” is not a value of size/],
    ["playtest --challenger-builds rook", /^“rook” is not the code of a piece/],
    ["playtest --json --csv", /^Choose --json or --csv/],
    ["merge", /^Name at least one report/],
    ["merge missing.json", /^There is no file “missing\.json”/],
    ["playtest --games 100000 --out no/1.json", /cannot be written: its folder does not exist/],
    ["playtset", /'playtset'.*gochess playtest/s],
  ]) {
    const { status, stdout, stderr } = gochess(...args.split(" "));
    assert.deepEqual([status, stdout], [1, ""], args);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});

test("Ctrl+C prints the games so far", { skip: process.platform === "win32" }, async () => {
  // A terminal is told of progress at once, which shows when there is something to keep.
  const terminal = "data:text/javascript,process.stderr.isTTY = true";
  const flags = ["--games", "100,000", "--threads", "1", "--json"];
  const child = spawn(process.execPath, ["--import", terminal, BIN, ...PLAYTEST, ...flags]);
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  child.stderr.on("data", (text) => {
    stderr += text;
    if (/ left/.test(stderr) && !child.killed) child.kill("SIGINT");
  });
  assert.deepEqual(await once(child, "close"), [130, null]);
  const count = Number(/Stopped after (\d+) of 100000 games/.exec(stderr)[1]);
  assert.ok(count > 0);
  assert.equal(stdout.trim(), stored(played([1], count)));
});

test("a report of version 1 opens with all its games and figures", () => {
  const text = readFileSync(new URL("../released/v1/playtest.json", import.meta.url), "utf8");
  // Later releases may add fields and figures, but change none.
  const within = (stored, read) =>
    stored instanceof Object
      ? Object.fromEntries(
          Object.keys(stored).map((key) => [key, within(stored[key], read?.[key])]),
        )
      : read;
  const [stored] = JSON.parse(text).trials;
  const [read] = Playtest.fromReport(text).report().trials;
  read.figures = stored.figures.map(({ key }) => read.figures.find((figure) => figure.key === key));
  assert.equal(read.games.length, 6);
  assert.deepEqual(within(stored, read), within(stored, stored));
});

test("a sweep over an option is the trials of its values, and is stored and merged", () => {
  const sweep = played([1], 2, { sweep: "cost.R = 3W; 5W, 7W" });
  const { trials, sweep: about } = sweep.report();
  assert.deepEqual(about.labels, ["cost.R=3W", "cost.R=5W", "cost.R=7W"]);
  assert.deepEqual(trials[2], played([1], 2, { rules: `${SMALL},cost.R=7W` }).report().trials[0]);
  const opened = Playtest.fromReport(stored(sweep));
  opened.merge(stored(played([2], 2, { sweep: about.over })));
  assert.equal(stored(opened), stored(played([1, 2], 2, { sweep: about.over })));
});

test("a challenger with a phase differs from the usual player from that phase on", () => {
  const upTo = (phase, games) =>
    games.map(({ link }) => {
      const history = Game.fromLink(link).history();
      const end = history.findIndex((played) => played.phase === phase);
      return history.slice(0, end).map(({ action }) => action);
    });
  // Ten atoms leave so little choice that two levels may build alike in one game.
  const lab = played([1], 3, { sweep: "phases" });
  const usual = played([1], 3).report().trials[0].games;
  const [drop, combine, chess] = lab.report().trials.map(({ games }) => games);
  assert.notDeepEqual(upTo("combine", drop), upTo("combine", usual));
  assert.deepEqual(upTo("combine", combine), upTo("combine", usual));
  assert.notDeepEqual(upTo("chess", combine), upTo("chess", usual));
  assert.deepEqual(upTo("chess", chess), upTo("chess", usual));
  assert.equal(stored(Playtest.fromReport(stored(lab))), stored(lab));
  const rows = ["drop", "combine", "chess"].flatMap((phase) => Array(3).fill(phase));
  assert.deepEqual(lab.csv().match(/\w+(?=(,\w*){5}\r\n)/g), ["challenger_phase", ...rows]);
});

test("the command ranks the one-kind armies, each of which builds only its kind", () => {
  const { trials } = played([1], 1, { sweep: "kinds" }).report();
  assert.equal(trials.length, 32);
  for (const { challengerBuilds, games } of trials)
    assert.ok(Object.keys(games[0].white.army).every((code) => code === challengerBuilds));
  const { stdout } = gochess(...PLAYTEST, "--sweep", "kinds", "--games", "2");
  const points = [...stdout.matchAll(/ only +([\d.]+)%/g)].map(([, share]) => Number(share));
  assert.equal(points.length, 32);
  assert.deepEqual(
    points,
    points.toSorted((a, b) => b - a),
  );
});

test("the page has words for each figure and its section", async () => {
  const { hasMessage } = await load("text/index.ts");
  const { figures } = played([1], 2, { rules: "starter", challengerLevel: 1 }).report().trials[0];
  const ids = figures.flatMap(({ key, sectionKey }) => [
    `lab-figure-${key}`,
    `lab-section-${sectionKey}`,
  ]);
  assert.ok(ids.includes("lab-section-opening"));
  assert.deepEqual(
    ids.filter((id) => !hasMessage(id)),
    [],
  );
});

test("a sweep that cannot be played is refused by its cause", () => {
  for (const [options, code] of [
    [{ sweep: "grace" }, "bad-sweep"],
    [{ sweep: `grace=${"1,".repeat(13)}` }, "bad-sweep"],
    [{ sweep: "grace=1,size=9" }, "bad-sweep"],
    [{ sweep: "grace=1,2", vs: "quick" }, "bad-sweep"],
    [{ sweep: "kinds", challengerBuilds: "R" }, "bad-sweep"],
    [{ sweep: "grace=1,99" }, "bad-value"],
    [{ sweep: "grease=1,2" }, "unknown-option"],
    [{ sweep: "phases", rules: "chaos" }, "no-such-phase"],
    [{ challengerPhase: "drop" }, "bad-argument"],
    [{ challengerPhase: "lunch", challengerLevel: 1 }, "bad-argument"],
  ])
    assert.throws(() => new Playtest(options), { code }, JSON.stringify(options));
});
