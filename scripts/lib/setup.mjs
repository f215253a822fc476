// Installs what a fresh clone lacks. Imports nothing from npm: it runs before npm has.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findChromium, findFirefox } from "./browser.mjs";
import { attempt, fail, output, prependToPath, root, which } from "./process.mjs";

const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const cache =
  process.env.GOCHESS_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gochess");

/** Installs the npm packages, unless they already match the lock file. */
export function ensurePackages() {
  const stamp = join(root, "node_modules", ".lock-hash");
  const lock = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
    console.error("Installing npm packages...");
    // The `prepare` script builds, and so would come back here.
    if (!attempt("npm", "ci", "--include=dev", "--ignore-scripts", "--dry-run=false")) {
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

/** Puts a Rust that builds wasm, and wasm-pack, on PATH. */
export function ensureRust() {
  const conda = join(cache, "toolchain");
  const useConda = () => prependToPath(join(conda, "bin"), join(conda, "Library", "bin"));

  if (!rustWorks() && existsSync(conda)) useConda();
  if (!rustWorks() && hasRecentRust() && which("rustup"))
    attempt("rustup", "target", "add", WASM_TARGET);
  if (!rustWorks() && which("micromamba")) {
    console.error(`Installing Rust for wasm into ${conda}...`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`, "wasm-pack"];
    attempt("micromamba", "create", "-y", "-q", "-p", conda, "-c", "conda-forge", ...packages);
    useConda();
  }
  if (!rustWorks()) {
    fail(
      "goChess needs a recent Rust with the wasm target. Install rustup (https://rustup.rs), run\n" +
        `  rustup update stable\n  rustup target add ${WASM_TARGET}\nand try again.`,
    );
  }

  prependToPath(join(cache, "bin"));
  if (
    !which("wasm-pack") &&
    !attempt("cargo", "install", "wasm-pack", "--locked", "--root", cache)
  ) {
    fail("goChess needs wasm-pack. Install it with `cargo install wasm-pack`, and try again.");
  }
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

/** Finds or installs a Chromium for the browser tests, and if it can a Firefox for the smoke test. */
export function ensureBrowsers() {
  if (!findFirefox()) installWithApt("firefox-esr");
  if (findChromium() || installWithApt("chromium")) return;
  if (attempt("playwright", "install", "chromium")) return;
  fail("The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.");
}

/** Everything that a build needs. */
export function setUp() {
  ensurePackages();
  ensureRust();
}
