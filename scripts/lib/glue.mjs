// Gives the misuses that wasm-bindgen's JavaScript reports obscurely an error with a code.

import { readFileSync, writeFileSync } from "node:fs";
import { fail } from "./process.mjs";

const HELPERS = `const refuse = (code, message) => { throw Object.assign(new Error(message), { code }); };
const notLoaded = new Proxy({}, {
  get: () => refuse("not-loaded", "The engine is not loaded yet: await init() first."),
});
const pointerOf = (object) =>
  object.__wbg_ptr || refuse("freed", "This object has been freed, and cannot be used any more.");
`;

/** @type {[RegExp, string][]} */
const EDITS = [
  [/^(let .*)\bwasm;$/m, `${HELPERS}$1wasm = notLoaded;`],
  [/if \(wasm !== undefined\)/g, "if (wasm !== notLoaded)"],
  [/(?<=[(,] ?)(\w+)\.__wbg_ptr(?=[,)])/g, "pointerOf($1)"],
  [/^ {4}free\(\) \{$/gm, "$&\n        if (!this.__wbg_ptr) return;"],
];

/** @param {string} file */
export function tendGlue(file) {
  let glue = readFileSync(file, "utf8");
  for (const [pattern, replacement] of EDITS) {
    if (glue.search(pattern) < 0)
      fail("wasm-bindgen's JavaScript has changed shape: update scripts/lib/glue.mjs.");
    glue = glue.replace(pattern, replacement);
  }
  writeFileSync(file, glue);
}
