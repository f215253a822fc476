import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fail, output, root, run } from "./process.mjs";

export const wasmFolder = join(root, "build", "wasm");
const MODULE = "build/wasm/gochess_bg.wasm";
const EMBEDDED = join(wasmFolder, "packed-for-embed.js");
/** The exports of the lab, the designer and the SGF dialog. */
const PAGE_ONLY = /playtest|^(describePiece|writeBetza|previewPiece|describeSgf)$/;

// Every browser that can unpack the module (DecompressionStream) also has SIMD. The rest keeps
// cold code from being inlined and unrolled; the hot paths ask for inlining themselves.
const RUST_FLAGS = [
  "-Ctarget-feature=+simd128",
  "-Cllvm-args=-inline-threshold=45",
  "-Cllvm-args=-unroll-runtime=false",
  "-Cno-vectorize-loops",
];

/** A digest of everything that the engine is built from. */
function sourceHash() {
  const rust = readdirSync(join(root, "src"), { recursive: true }).map((file) =>
    join("src", String(file)),
  );
  const hash = createHash("sha256");
  for (const file of ["Cargo.toml", "Cargo.lock", "scripts/lib/wasm.mjs", ...rust.sort()]) {
    if (statSync(join(root, file)).isFile())
      hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Left as generated, a call before `init()` fails with a message about `undefined`. */
function explainEarlyCalls() {
  const file = join(wasmFolder, "gochess.js");
  const glue = readFileSync(file, "utf8");
  const explained = glue
    .replace(
      /^(let .*)\bwasm;$/m,
      `const notLoaded = new Proxy({}, { get() {
  throw Object.assign(new Error("The engine is not loaded yet: await init() first."), { code: "not-loaded" });
} });
$1wasm = notLoaded;`,
    )
    .replaceAll("if (wasm !== undefined)", "if (wasm !== notLoaded)");
  if (!explained.includes("wasm = notLoaded") || !explained.includes("wasm !== notLoaded")) {
    fail("wasm-bindgen's JavaScript has changed shape: update scripts/lib/wasm.mjs.");
  }
  writeFileSync(file, explained);
}

/** Builds the engine into build/wasm, unless it is up to date. */
export function buildWasm() {
  const stamp = join(wasmFolder, "source-hash");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sourceHash()) return;

  process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS = RUST_FLAGS.join(" ");
  run(
    "wasm-pack",
    "--log-level",
    "error",
    "build",
    "--target",
    "web",
    "--no-pack",
    "--out-dir",
    "build/wasm",
    "--features",
    "own-pieces",
  );
  // Its inlining gains no speed, and makes the module compress worse.
  const noInlining = [
    "--one-caller-inline-max-function-size=0",
    "--flexible-inline-max-function-size=0",
  ];
  // By name, like functions lie together, and compress better.
  const passes = ["-O3", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
  run("wasm-opt", MODULE, ...noInlining, ...passes, "-o", MODULE);
  explainEarlyCalls();

  pack(MODULE, "packed.js");
  writeFileSync(
    join(wasmFolder, "packed.d.ts"),
    "declare const packed: string;\nexport default packed;\n",
  );
  rmSync(EMBEDDED, { force: true });
  writeFileSync(stamp, sourceHash());
}

/**
 * Base64 defeats a server's compression, so a module is compressed before it is encoded.
 * @param {string} module
 * @param {string} script
 */
function pack(module, script) {
  run(process.execPath, "scripts/lib/zopfli.mjs", module);
  const packed = readFileSync(join(root, `${module}.gz`), "base64");
  writeFileSync(join(wasmFolder, script), `export default "${packed}";\n`);
}

/** Packs the engine without what only the full page calls, and returns the script's path. */
export function packForEmbed() {
  if (existsSync(EMBEDDED)) return EMBEDDED;
  const [graph, module] = ["build/wasm/embed.json", "build/wasm/embed.wasm"];
  const exports = WebAssembly.Module.exports(
    new WebAssembly.Module(readFileSync(join(root, MODULE))),
  );
  const kept = exports.filter(({ name }) => !PAGE_ONLY.test(name));
  const roots = kept.map(({ name }) => ({ name, export: name, root: true }));
  writeFileSync(join(root, graph), JSON.stringify(roots));
  // It prints every function that it drops.
  if (output("wasm-metadce", MODULE, "--graph-file", graph, "-o", module) === undefined) {
    fail("wasm-metadce could not trim the engine for the embed.");
  }
  pack(module, basename(EMBEDDED));
  return EMBEDDED;
}
