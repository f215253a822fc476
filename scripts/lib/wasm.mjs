// Compiles the engine with wasm-pack.

import { dirname, join } from "node:path";
import { linkedCrates } from "./crates.mjs";
import { output, prependToPath, root, run } from "./process.mjs";
import { ensureWasmPack, WASM_TARGET } from "./setup.mjs";
import { makeIfStale } from "./stamp.mjs";

/**
 * @typedef {object} Wasm
 * @property {string} folder where wasm-pack writes it
 * @property {string[]} features Cargo's flags that choose them
 * @property {string[]} settings Cargo's other flags
 */

/** @type {Wasm} */
export const FULL = { folder: "build/wasm", features: [], settings: [] };
/**
 * For the script that only shows games, where size counts and speed does not.
 * @type {Wasm}
 */
export const VIEWER = {
  folder: "build/viewer",
  features: ["--no-default-features"],
  settings: ['--config=profile.release.package.gochess.opt-level="z"'],
};

const INPUTS = ["src", "Cargo.toml", "Cargo.lock", ".cargo", "scripts/lib/wasm.mjs"];

/** wasm-pack takes a wasm-bindgen from PATH before it downloads or compiles one. */
function provideBindgen() {
  const flags = ["--locked", "--quiet", "--profile=bindgen", "--target-dir=target"];
  run("cargo", "build", "--package=gochess-bindgen", ...flags);
  prependToPath(join(root, "target", "bindgen"));
}

/** A panic's message names its source file, which must not say where this machine keeps it. */
function withoutLocalPaths() {
  const registries = new Set(linkedCrates().map(({ folder }) => dirname(folder)));
  const folders = [output("rustc", "--print", "sysroot"), ...registries];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  return `--config=target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}

/** @param {Wasm} wasm */
export function buildWasm({ folder, features, settings }) {
  return makeIfStale(folder, INPUTS, () => {
    ensureWasmPack();
    provideBindgen();
    const forCargo = ["--locked", withoutLocalPaths(), ...features, ...settings];
    run(
      "wasm-pack",
      "build",
      "--target=web",
      "--no-pack",
      `--out-dir=${folder}`,
      "--",
      ...forCargo,
    );
  });
}
