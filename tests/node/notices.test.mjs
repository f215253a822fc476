import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const squeezed = (text) => text.replace(/\s+/g, "");

const CRATES = ["arrayvec", "js-sys", "serde", "serde-wasm-bindgen", "wasm-bindgen"];
const ENCODERS = ["fast-png", "gifenc"];
const FRIEND = ["@noble/curves", "@trystero-p2p/core", "nostr-tools", "uqr"];
const PAGE = [...CRATES, ...ENCODERS, ...FRIEND, "lit", "valibot"];
const COMMANDS = ["@fontsource/dejavu-sans", "@resvg/resvg-wasm", "sirv"];
const EVERYTHING = [...PAGE, ...COMMANDS, "workbox-core", "workbox-window"];

const SHIPPED = {
  "engine.js": [...CRATES, "fzstd"],
  "pictures.js": ENCODERS,
  "go-chess.js": [...CRATES, "@fluent/bundle", "fzstd", "lit"],
  "go-chess-viewer.js": [...CRATES, "@fluent/bundle", "fzstd", "lit"],
  "gochess.html": PAGE,
  "site/notices.txt": EVERYTHING,
  "notices.txt": EVERYTHING,
};

/** The packages that a file has notices for, each with its SPDX expression. */
function licensesIn(file) {
  const headings = read(`dist/${file}`).matchAll(/^(\S+) \d\S* \((.*)\), https:/gm);
  return new Map([...headings].map(([, name, license]) => [name, license]));
}

for (const [file, packages] of Object.entries(SHIPPED)) {
  test(`${file} has our licence, and the notices of what it holds`, () => {
    assert.ok(squeezed(read(`dist/${file}`)).includes(squeezed(read("LICENSE-MIT"))));
    const licenses = licensesIn(file);
    assert.deepEqual(
      packages.filter((name) => !licenses.has(name)),
      [],
    );
  });
}

test("the package's notices cover each of its files", () => {
  const all = licensesIn("notices.txt");
  for (const file of Object.keys(SHIPPED))
    for (const name of licensesIn(file).keys()) assert.ok(all.has(name), `${name} in ${file}`);
});

test("a notice is the package's own text, or else the standard one for its licence", () => {
  const notices = squeezed(read("dist/notices.txt"));
  for (const file of ["lit/LICENSE", "valibot/LICENSE.md", "@fontsource/dejavu-sans/LICENSE"])
    assert.ok(notices.includes(squeezed(read(`node_modules/${file}`))), file);
  // resvg's package has no licence file.
  assert.ok(notices.includes(squeezed("Mozilla Public License Version 2.0")));
});

test("everything shipped may go with MIT OR Apache-2.0", () => {
  const permissive = "MIT Apache-2.0 BSD-3-Clause CC0-1.0 Unicode-3.0 Unlicense Zlib".split(" ");
  // These bind only the files themselves, which are shipped unchanged.
  const exceptions = { "@resvg/resvg-wasm": "MPL-2.0", "@fontsource/dejavu-sans": "OFL-1.1" };
  for (const [name, expression] of licensesIn("notices.txt")) {
    for (const license of expression.replace(/[()]/g, "").split(/ OR | AND |\//))
      assert.ok([...permissive, exceptions[name]].includes(license), `${name}: ${expression}`);
  }
});
