// Finds a wasm-bindgen of the version that Cargo.lock names. Ready-made is best: the last resort,
// compiling the part of it that is used, takes most of a minute.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, output, root, run } from "./process.mjs";
import { cache } from "./setup.mjs";

const RELEASES = "https://github.com/wasm-bindgen/wasm-bindgen/releases/download";
const DOWNLOAD_MS = 40_000;

/** @type {Record<string, string>} */
const PLATFORMS = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-gnu",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
};

const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
const version = /name = "wasm-bindgen"\s+version = "(.*)"/.exec(lock)?.[1];
const release = `wasm-bindgen-${version}-${PLATFORMS[`${process.platform} ${process.arch}`]}`;

const readyMade = () =>
  ["wasm-bindgen", join(cache, release, "wasm-bindgen")].find(
    (program) => output(program, "--version")?.split(" ")[1] === version,
  );

async function download() {
  const archive = join(cache, `${release}.tar.gz`);
  const response = await fetch(`${RELEASES}/${version}/${release}.tar.gz`, {
    signal: AbortSignal.timeout(DOWNLOAD_MS),
  });
  if (!response.ok) return;
  mkdirSync(cache, { recursive: true });
  writeFileSync(archive, new Uint8Array(await response.arrayBuffer()));
  attempt("tar", "-xzf", archive, "-C", cache);
}

/**
 * The command that writes the bindings of a module into a folder.
 * @returns {Promise<(module: string, folder: string) => void>}
 */
export async function findBindgen() {
  const hasCompiled = existsSync(join(root, "target", "bindgen"));
  if (!readyMade() && !hasCompiled) await download().catch(() => {});
  const program = readyMade();
  const flags = ["--target", "web", "--omit-default-module-path", "--out-dir"];
  if (program) return (module, folder) => run(program, module, ...flags, folder);
  if (!hasCompiled)
    console.error("No ready-made wasm-bindgen could be had, so it is compiled too.");
  return (module, folder) => run("cargo", "run", "--quiet", ...OWN_BINDGEN, module, folder);
}

const OWN_BINDGEN = ["--locked", "--profile=bindgen", "--package=gochess-bindgen"];
