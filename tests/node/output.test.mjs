// The files that commands write.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { writeFile } from "../../bin/files.mjs";

const COMMAND = fileURLToPath(new URL("../../bin/gochess.mjs", import.meta.url));
const PLAYTEST = "playtest --rules size=5,stones=8 --games 1 --nodes 50 --json";
const POSIX = { skip: process.platform === "win32" };

const folder = fs.mkdtempSync(join(tmpdir(), "gochess-"));
after(() => fs.rmSync(folder, { recursive: true }));
const path = (name) => join(folder, name);
const read = (name) => fs.readFileSync(path(name), "utf8");

/** With a `limit` of one block, a write fails half way, as on a full disk. */
function gochess(args, limit = "unlimited") {
  const script = `ulimit -f ${limit}; exec "$0" "$1" ${args}`;
  return spawnSync("sh", ["-c", script, process.execPath, COMMAND], {
    cwd: folder,
    encoding: "utf8",
  });
}

test("a write that fails leaves the old file, and nothing beside it", POSIX, () => {
  fs.writeFileSync(path("good.svg"), "good");
  const { status, stderr } = gochess("render --chart --out good.svg", 1);
  assert.equal(status, 1);
  assert.match(stderr, /^“good.svg” cannot be written: it would be larger than/);
  assert.equal(read("good.svg"), "good");
  assert.deepEqual(fs.readdirSync(folder), ["good.svg"]);
});

test("a report may replace its own source, and is printed if it cannot", POSIX, () => {
  assert.equal(gochess(`${PLAYTEST} --out a.json`).stdout, "");
  const report = read("a.json");
  const { status, stdout } = gochess("merge a.json --json --out a.json", 1);
  assert.deepEqual([status, stdout, read("a.json")], [1, report, report]);
  assert.equal(gochess("merge a.json --out a.json").status, 0);
  assert.match(read("a.json"), /1 game of seed 1/);
});

test("a file that is replaced keeps its mode and the links to it", POSIX, () => {
  fs.writeFileSync(path("private"), "old", { mode: 0o600 });
  fs.symlinkSync("private", path("link"));
  writeFile(path("link"), "new");
  assert.equal(read("private"), "new");
  assert.equal(fs.statSync(path("private")).mode & 0o777, 0o600);
  assert.ok(fs.lstatSync(path("link")).isSymbolicLink());
});
