// Asks Cargo which other crates go into the wasm.

import { dirname } from "node:path";
import { fail, output } from "./process.mjs";
import { WASM_TARGET } from "./setup.mjs";

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string} license an SPDX expression
 * @property {string} folder
 */

/** @param {string[]} args */
function cargo(...args) {
  return output("cargo", ...args, "--locked") ?? fail(`Failed: cargo ${args.join(" ")} --locked`);
}

/**
 * The engine's dependencies, without those that only run while it compiles.
 * @param {string[]} features Cargo's flags that choose them
 * @returns {Crate[]}
 */
export function linkedCrates(features = []) {
  const edges = "--edges=normal,no-proc-macro";
  const tree = cargo("tree", `--target=${WASM_TARGET}`, edges, "--prefix=none", ...features);
  // The first line is the engine itself.
  const linked = new Set(tree.split(/\r?\n/).slice(1));
  /** @type {{ packages: (Omit<Crate, "folder"> & { manifest_path: string })[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1"));
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      license,
      folder: dirname(manifest_path),
    }));
}
