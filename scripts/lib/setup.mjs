// Installs what a fresh clone lacks. Imports nothing from npm: it runs before npm has.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findChromium, findFirefox } from "./browser.mjs";
import { attempt, fail, output, prependToPath, root, which } from "./process.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const cache =
  process.env.GOCHESS_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gochess");

/** Vite runs on no other. `engines` in package.json says the same, but npm only warns. */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  fail(
    `goChess needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${process.versions.node}.`,
  );
}

/** Installs the npm packages, unless they already match the lock file. */
function ensurePackages() {
  const stamp = join(root, "node_modules", ".lock-hash");
  const lock = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
    console.error("Installing npm packages...");
    // The `prepare` script builds, and so would come back here.
    const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
    // The npm that runs this passes its own flags on, such as `-g` when it installs from git.
    const overruled = [
      "--dry-run=false",
      "--global=false",
      "--location=project",
      `--prefix=${root}`,
    ];
    if (!attempt("npm", "ci", ...flags, ...overruled)) {
      fail("Could not install the npm packages. Check the connection, then run `npm ci`.");
    }
    writeFileSync(stamp, lock);
  }
  prependToPath(join(root, "node_modules", ".bin"));
}

function hasWasmTarget() {
  const libraries = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  return libraries !== undefined && existsSync(libraries) && which("cargo") !== undefined;
}

function hasRecentRust() {
  const wanted = /rust-version = "1\.(\d+)/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"));
  const found = /rustc 1\.(\d+)/.exec(output("rustc", "--version") ?? "");
  return Number(found?.[1]) >= Number(wanted?.[1]);
}

const rustWorks = () => hasRecentRust() && hasWasmTarget();

/**
 * Puts a conda environment from the cache on PATH, if it is there.
 * @param {string} name
 */
function useEnvironment(name) {
  const folder = join(cache, name);
  if (existsSync(folder)) prependToPath(join(folder, "bin"), join(folder, "Library", "bin"));
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
function installWithMicromamba(name, ...packages) {
  if (!which("micromamba")) return;
  const folder = join(cache, name);
  console.error(`Installing ${packages.join(", ")} into ${folder}...`);
  attempt("micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", ...packages);
  useEnvironment(name);
}

/** Puts a Rust that builds wasm on PATH. One that an earlier run installed comes first. */
export function ensureRust() {
  useEnvironment("toolchain");
  if (!rustWorks() && hasRecentRust() && which("rustup"))
    attempt("rustup", "target", "add", WASM_TARGET);
  if (!rustWorks())
    installWithMicromamba(
      "toolchain",
      `rust=${CONDA_RUST}`,
      `rust-std-${WASM_TARGET}=${CONDA_RUST}`,
    );
  if (!rustWorks()) {
    fail(
      "goChess needs a recent Rust with the wasm target. Install rustup (https://rustup.rs), run\n" +
        `  rustup update stable\n  rustup target add ${WASM_TARGET}\nand try again.`,
    );
  }
}

/** Puts wasm-pack on PATH. A ready-made one comes first, as compiling it takes minutes. */
export function ensureWasmPack() {
  const works = () => output("wasm-pack", "--version") !== undefined;
  useEnvironment("wasm-pack");
  if (!works()) installWithMicromamba("wasm-pack", "wasm-pack");
  if (!works()) {
    console.error(
      "wasm-pack is not installed, so it is compiled, once. That takes several minutes.\n" +
        "For a ready-made one, press Ctrl+C, run `npm install -g wasm-pack`, and start again.",
    );
    attempt("cargo", "install", "wasm-pack", "--locked", `--root=${join(cache, "wasm-pack")}`);
    useEnvironment("wasm-pack");
  }
  if (!works()) fail("goChess needs wasm-pack. Run `npm install -g wasm-pack`, and try again.");
}

/** A minimal rustup profile has neither. */
export function ensureLinters() {
  const hasBoth = () => ["fmt", "clippy"].every((tool) => output("cargo", tool, "--version"));
  if (!hasBoth()) attempt("rustup", "component", "add", "rustfmt", "clippy");
  if (!hasBoth()) fail("Linting needs rustfmt and clippy. Install both, and try again.");
}

/**
 * Installs a Debian package where that needs no password.
 * @param {string} name
 */
function installWithApt(name) {
  return (
    process.getuid?.() === 0 &&
    which("apt-get") !== undefined &&
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-y", "-qq", name)
  );
}

/** Finds or installs a Chromium for the browser tests, and if it can a Firefox for those of storage. */
export function ensureBrowsers() {
  if (!findFirefox()) installWithApt("firefox-esr");
  if (findChromium() || installWithApt("chromium")) return;
  if (attempt("playwright", "install", "chromium")) return;
  fail("The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.");
}

/** Everything that a build needs. */
export function setUp() {
  checkNode();
  ensurePackages();
  ensureRust();
}
