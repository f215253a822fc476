// Compiles the engine with wasm-pack.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { linkedCrates } from "./crates.mjs";
import { output, prependToPath, root, run } from "./process.mjs";
import { ensureWasmPack, WASM_TARGET } from "./setup.mjs";
import { makeIfStale } from "./stamp.mjs";

/**
 * @typedef {object} Wasm
 * @property {string} folder where wasm-pack writes it
 * @property {string[]} features Cargo's flags that choose them
 * @property {3 | "s" | "z"} optLevel
 */

/** @type {Wasm} */
export const FULL = { folder: "build/wasm", features: [], optLevel: 3 };

/**
 * For the script that plays on other people's pages, which has no lab and opens no files. It gives
 * up some speed to have room for the network.
 * @type {Wasm}
 */
export const EMBED = {
  folder: "build/embed",
  features: ["--no-default-features", "--features=computer"],
  optLevel: "s",
};

/**
 * For the script that only shows games, where size counts and speed does not.
 * @type {Wasm}
 */
export const VIEWER = {
  folder: "build/viewer",
  features: ["--no-default-features"],
  optLevel: "z",
};

const INPUTS = [
  "src",
  "Cargo.toml",
  "Cargo.lock",
  ".cargo",
  "tools/bindgen",
  "scripts/lib/wasm.mjs",
];

/** wasm-pack takes a wasm-bindgen from PATH before it downloads or compiles one. */
function provideBindgen() {
  const flags = ["--locked", "--quiet", "--profile=bindgen", "--target-dir=target"];
  run("cargo", "build", "--package=gochess-bindgen", ...flags);
  prependToPath(join(root, "target", "bindgen"));
}

/** A panic's message names its source file, which must not say where this machine keeps it. */
function flagsThatHidePaths() {
  const registries = new Set(linkedCrates().map(({ folder }) => dirname(folder)));
  const folders = [output("rustc", "--print", "sysroot"), ...registries];
  return folders.map((folder) => `--remap-path-prefix=${folder}=`);
}

/**
 * Writes the settings that a plain `wasm-pack build` lacks, and returns the file's path. The level
 * is set for the engine alone, so that the builds share their compiled dependencies.
 * @param {Wasm} wasm
 */
function writeCargoConfig({ folder, optLevel }) {
  const settings = [
    `profile.release.package.gochess.opt-level = ${JSON.stringify(optLevel)}`,
    `target.${WASM_TARGET}.rustflags = ${JSON.stringify(flagsThatHidePaths())}`,
  ];
  const file = `${folder}.toml`;
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), settings.join("\n"));
  return file;
}

/** @param {Wasm} wasm */
export function buildWasm(wasm) {
  return makeIfStale(wasm.folder, INPUTS, () => {
    ensureWasmPack();
    provideBindgen();
    const forWasmPack = ["--target=web", "--no-pack", `--out-dir=${wasm.folder}`];
    const forCargo = ["--locked", `--config=${writeCargoConfig(wasm)}`, ...wasm.features];
    run("wasm-pack", "build", ...forWasmPack, "--", ...forCargo);
  });
}
