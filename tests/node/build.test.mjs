import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as shipped from "../../dist/engine.js";
import { absolutePreview } from "../../scripts/lib/plugins.mjs";
import { root } from "../../scripts/lib/process.mjs";
import { siteUrl } from "../../scripts/lib/site-url.mjs";
import { makeIfStale } from "../../scripts/lib/stamp.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

test("the package exports all that its types declare, and no more", () => {
  const declared = read("dist/engine.d.ts").match(
    /(?<=^export (?:class |function ))\w+|(?<=^export )default/gm,
  );
  assert.deepEqual(
    [...new Set(declared)].sort(),
    Object.keys(shipped),
    "see the list in www/engine/index.ts",
  );
});

test("the site has the wasm as one plain file, and every other script carries it once", () => {
  const assets = readdirSync(join(root, "dist/site/assets"));
  const modules = assets.filter((name) => name.endsWith(".wasm"));
  assert.deepEqual(
    modules.map((name) => readFileSync(join(root, "dist/site/assets", name))),
    [readFileSync(join(root, "build/wasm/gochess_bg.wasm"))],
  );
  const copiesIn = (file) => read(`dist/${file}`).match(/[\w+/=]{100000,}/g)?.length ?? 0;
  for (const name of assets) assert.equal(copiesIn(`site/assets/${name}`), 0, name);
  assert.equal(copiesIn("pictures.js"), 0);
  for (const file of ["engine.js", "go-chess.js", "go-chess-viewer.js"])
    assert.equal(copiesIn(file), 1, file);
  // The single file's other long text is its translations.
  const wasm = readFileSync(join(root, "build/wasm.zst")).toString("base64");
  assert.deepEqual(
    [copiesIn("gochess.html"), read("dist/gochess.html").split(wasm).length - 1],
    [2, 1],
  );
});

test("the preview for chat programs has an absolute address, once the site's is known", () => {
  const preview = (given) => {
    const page = absolutePreview(siteUrl(given)).transformIndexHtml(read("index.html"));
    return /"og:image" content="(.*?)"/.exec(page)[1];
  };
  assert.equal(preview(""), "preview.jpg");
  assert.equal(preview("https://example.org/go"), "https://example.org/go/preview.jpg");
  assert.equal(preview("https://example.org/go/"), "https://example.org/go/preview.jpg");
  for (const given of ["example.org", "ftp://example.org"])
    assert.throws(() => siteUrl(given), /GOCHESS_SITE_URL must begin with https/);
});

test("a step runs again only when an input has changed, its result is gone, or it failed", async (t) => {
  const folder = "build/stamp-test";
  const path = (name) => join(root, folder, name);
  mkdirSync(path("in"), { recursive: true });
  t.after(() => rmSync(path(""), { recursive: true }));
  t.mock.method(console, "error", () => {});
  const step = (make) => makeIfStale(`${folder}/out`, [`${folder}/in`], make);
  const make = t.mock.fn(() => writeFileSync(path("out"), ""));
  const runsAfter = async (change) => {
    await change();
    make.mock.resetCalls();
    await step(make);
    return make.mock.callCount();
  };
  const failHalfway = async () => {
    writeFileSync(path("in/a"), "broken");
    await assert.rejects(step(() => Promise.reject(new Error("Failed."))));
    writeFileSync(path("in/a"), "2");
  };

  assert.equal(await runsAfter(() => writeFileSync(path("in/a"), "1")), 1);
  assert.equal(await runsAfter(() => writeFileSync(path("in/a"), "1")), 0);
  assert.equal(await runsAfter(() => writeFileSync(path("in/a"), "2")), 1);
  assert.equal(await runsAfter(() => writeFileSync(path("in/b"), "")), 1);
  assert.equal(await runsAfter(() => rmSync(path("out"))), 1);
  assert.equal(await runsAfter(failHalfway), 1);
});

test("the scripts take the versions of Node that Vite takes, and name them to any other", () => {
  const { engines } = JSON.parse(read("package.json"));
  assert.equal(engines.node, JSON.parse(read("node_modules/vite/package.json")).engines.node);
  const checkAs = (version) => {
    const script = `const { checkNode } = await import("./scripts/lib/setup.mjs"); checkNode("${version}");`;
    const options = { cwd: root, encoding: "utf8" };
    return spawnSync(process.execPath, ["--input-type=module", "--eval", script], options);
  };
  for (const version of ["20.19.0", "22.12.0", "24.0.0"]) assert.equal(checkAs(version).status, 0);
  for (const version of ["18.20.8", "20.18.3", "21.7.3", "22.11.0"])
    assert.match(checkAs(version).stderr, /needs Node 20\.19/);
});

test("a program run aside prints all its output when it is waited for, and its failure counts", () => {
  const module = new URL("../../scripts/lib/process.mjs", import.meta.url);
  const runAside = (exitCode) => {
    const program = `console.log("x".repeat(1e5)); process.exitCode = ${exitCode}`;
    const script = `const { runAside } = await import("${module}");
      const finish = runAside(process.execPath, "-e", ${JSON.stringify(program)});
      console.log("before");
      await finish();
      console.log("after");`;
    const args = ["--input-type=module", "-e", script];
    const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
    return [status, stdout.replace("x".repeat(1e5), "output")];
  };
  assert.deepEqual(runAside(0), [0, "before\noutput\nafter\n"]);
  assert.deepEqual(runAside(3), [1, "before\noutput\n"]);
});
