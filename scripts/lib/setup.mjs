// Installs what a fresh clone lacks. Imports nothing from npm: it runs before npm has.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findChromium, findFirefox, findHeadlessShell, findWebKit } from "./browser.mjs";
import { attempt, fail, output, prependToPath, root, which } from "./process.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "wasm-pack@0.15.1";
const PYTHON_LINTERS = ["ruff==0.17.8", "mypy==2.5.0", "chess==2.1.0"];

const cache =
  process.env.GOCHESS_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gochess");

/** Ends the script under a Node that Vite does not support. npm only warns of that. */
export function checkNode(version = process.versions.node) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  fail(`goChess needs Node 20.19 or a later 20, or else 22.12 or later. This is Node ${version}.`);
}

/**
 * Runs an npm command that installs into a folder, and tells whether it succeeded.
 * @param {string} folder
 * @param {string[]} args
 */
function npmInto(folder, ...args) {
  // The npm that runs this passes its own flags on, such as `-g` when it installs from git.
  const overruled = ["--dry-run=false", "--global=false", "--location=project"];
  return attempt("npm", ...args, "--no-audit", "--no-fund", ...overruled, `--prefix=${folder}`);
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
    if (!npmInto(root, "ci", "--include=dev", "--ignore-scripts")) {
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

/** Where conda, Cargo, npm and Python put programs, on any system. */
const PROGRAM_FOLDERS = ["bin", "Library/bin", "node_modules/.bin", "Scripts"];

/**
 * Puts the programs that were installed into a folder of the cache on PATH.
 * @param {string} name
 */
function useEnvironment(name) {
  const folders = PROGRAM_FOLDERS.map((folder) => join(cache, name, folder));
  prependToPath(...folders.filter((folder) => existsSync(folder)));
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
  const folder = join(cache, "wasm-pack");
  const works = () => {
    useEnvironment("wasm-pack");
    return output("wasm-pack", "--version") !== undefined;
  };
  if (works()) return;
  installWithMicromamba("wasm-pack", "wasm-pack");
  if (works()) return;
  console.error(`Installing ${WASM_PACK} into ${folder}...`);
  npmInto(folder, "install", WASM_PACK);
  if (works()) return;
  console.error("No ready-made wasm-pack could be had. Compiling it takes some minutes, once.");
  attempt("cargo", "install", WASM_PACK, "--locked", `--root=${folder}`);
  if (works()) return;
  fail(
    "goChess needs wasm-pack. Install it (https://wasm-bindgen.github.io/wasm-pack/), and try again.",
  );
}

/** A minimal rustup profile has neither. */
export function ensureLinters() {
  const hasBoth = () => ["fmt", "clippy"].every((tool) => output("cargo", tool, "--version"));
  if (!hasBoth()) attempt("rustup", "component", "add", "rustfmt", "clippy");
  if (!hasBoth()) fail("Linting needs rustfmt and clippy. Install both, and try again.");
}

/** Puts ruff and mypy on PATH, with python-chess for its types. */
export function ensurePythonLinters() {
  const name = PYTHON_LINTERS.join("-").replaceAll("==", "");
  const installed = join(cache, name, "installed");
  if (!existsSync(installed)) {
    const hasVenv = attempt(which("python3") ?? "python", "-m", "venv", join(cache, name));
    useEnvironment(name);
    if (!hasVenv || !attempt("python", "-m", "pip", "install", "--quiet", ...PYTHON_LINTERS))
      fail(
        "Could not install ruff and mypy. Linting needs Python 3.11 or later, with venv and pip.",
      );
    writeFileSync(installed, "");
  }
  useEnvironment(name);
}

/**
 * Installs Debian packages where that needs no password.
 * @param {string[]} names
 */
function installWithApt(...names) {
  return (
    process.getuid?.() === 0 &&
    which("apt-get") !== undefined &&
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-y", "-qq", ...names)
  );
}

/** Finds or installs a Chromium for the browser tests, and if it can a Firefox and a WebKit. */
export function ensureBrowsers() {
  if (!findFirefox()) installWithApt("firefox-esr");
  if (!findWebKit()) installWithApt("webkit2gtk-driver", "xvfb");
  if (!process.env.CHROMIUM && !findHeadlessShell()) installWithApt("chromium-headless-shell");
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
