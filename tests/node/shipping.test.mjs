import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { decompress } from "fzstd";
import init, { Engine, Game } from "../../dist/engine.js";

await init();
const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");

test("no shipped module names the machine that built it", () => {
  for (const file of ["engine.js", "go-chess.js", "go-chess-viewer.js"]) {
    const [packed] = /[\w+/=]{100000,}/.exec(read(`dist/${file}`));
    const module = Buffer.from(decompress(Buffer.from(packed, "base64"))).toString("latin1");
    assert.ok(module.startsWith("\0asm"));
    for (const path of [`${homedir()}/`, fileURLToPath(root), "registry/src", "crates.io"])
      assert.ok(!module.includes(path), `${file} holds ${path}`);
  }
});

test("the scripts for other people's pages are below their ceilings, gzipped", () => {
  for (const [file, ceiling] of Object.entries({
    "go-chess.js": 700e3,
    "go-chess-viewer.js": 350e3,
  })) {
    const { length } = gzipSync(read(`dist/${file}`));
    assert.ok(length <= ceiling, `${file} takes ${length} bytes`);
  }
});

test("every link of the manual leads to a file that the package holds", () => {
  const { files } = JSON.parse(read("package.json"));
  const pages = readdirSync(new URL("docs", root)).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
    for (const [, target, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const path = new URL(target, new URL(page, root)).href.slice(root.href.length);
      assert.ok([...files, "README.md"].includes(path.split("/")[0]), `${page}: ${target}`);
      const headings = [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
      assert.ok(!anchor || headings.includes(anchor), `${page}: ${target}#${anchor}`);
    }
  }
});

test("a freed game says so, and harms no other", () => {
  const game = new Game("quick");
  const copy = game.clone();
  copy[Symbol.dispose]();
  copy.free();
  for (const use of [() => copy.play("@a9"), () => copy.turn, () => new Engine().start(copy)])
    assert.throws(use, { code: "freed" });
  assert.equal(game.play("@a9").action, "@a9");
});

test("copies that are disposed of take no memory", () => {
  const game = new Game();
  while (game.history().length < 100) game.play(game.randomAction(1));
  const before = process.memoryUsage().external;
  for (let count = 0; count < 10_000; count++) game.clone()[Symbol.dispose]();
  assert.ok(process.memoryUsage().external - before < 5e6);
});

test("the package's types name nothing that they do not declare", () => {
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
  const args = ["node_modules/typescript/bin/tsc", ...flags, "dist/engine.d.ts"];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  assert.deepEqual([status, stdout], [0, ""]);
});
