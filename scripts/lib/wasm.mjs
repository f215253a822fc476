import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findBindgen } from "./bindgen.mjs";
import { tendGlue } from "./glue.mjs";
import { fail, output, root, run } from "./process.mjs";

export const wasmFolder = join(root, "build", "wasm");
export const viewerFolder = join(root, "build", "viewer");
const TARGET = "wasm32-unknown-unknown";

/** The exports of the lab, the designer and the SGF dialog. */
const PAGE_ONLY = /playtest|^(describePiece|writeBetza|previewPiece|describeSgf)$/;
/** The exports that diagrams and replays call. */
const FOR_VIEWER =
  /^(memory$|__|outline_|(catalogue|readDiagram|diagramReach)$|game_(new|fromLink|fromRecord|at|clone|state|outline|outcome|turn|phase|comments|setComment|tags|rules|position|link)$)/;

// Every browser that the builds target has SIMD. The rest keeps cold code from being inlined and
// unrolled; the hot paths ask for inlining themselves.
const SPEED_FLAGS = [
  "-Ctarget-feature=+simd128",
  "-Cllvm-args=-inline-threshold=90",
  "-Cllvm-args=-unroll-runtime=false",
  "-Cno-vectorize-loops",
];

/** A panic's message names its source file, which must not say where this machine keeps it. */
function pathFlags() {
  const cargo = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const registries = join(cargo, "registry", "src");
  return [
    output("rustc", "--print", "sysroot"),
    root,
    cargo,
    ...(existsSync(registries)
      ? readdirSync(registries).map((name) => join(registries, name))
      : []),
  ].map((folder) => `--remap-path-prefix=${folder}=`);
}

/** A digest of everything that the engine is built from. */
function sourceHash() {
  const rust = readdirSync(join(root, "src"), { recursive: true }).map((file) =>
    join("src", String(file)),
  );
  const scripts = ["scripts/lib/wasm.mjs", "scripts/lib/glue.mjs"];
  const hash = createHash("sha256");
  for (const file of ["Cargo.toml", "Cargo.lock", ...scripts, ...rust.sort()]) {
    if (statSync(join(root, file)).isFile())
      hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/**
 * Runs `build` unless its result is there, for today's source.
 * @param {string} stamp
 * @param {() => Promise<void>} build
 */
async function unlessFresh(stamp, build) {
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sourceHash()) return;
  await build();
  writeFileSync(stamp, sourceHash());
}

/**
 * Compiles the engine and writes its bindings into a folder of their own.
 * @param {string} folder
 * @param {string} profile
 * @param {string[]} flags
 */
async function compile(folder, profile, flags) {
  const bindgen = await findBindgen();
  run("cargo", "fetch", "--locked", "--quiet");
  process.env.CARGO_ENCODED_RUSTFLAGS = [...flags, ...pathFlags()].join("\x1f");
  const build = ["build", "--locked", "--lib", "--features=own-pieces", `--profile=${profile}`];
  run("cargo", ...build, `--target=${TARGET}`, "--target-dir=target");
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
  rmSync(folder, { recursive: true, force: true });
  bindgen(join("target", TARGET, profile, "gochess.wasm"), folder);
  tendGlue(join(folder, "gochess.js"));
}

/** Builds the engine into build/wasm. For a first look it is not made small. */
export async function buildWasm({ isFirstLook = false } = {}) {
  const module = "build/wasm/gochess_bg.wasm";
  await unlessFresh(join(wasmFolder, "compiled"), async () => {
    console.error("Compiling the engine...");
    await compile(wasmFolder, "release", SPEED_FLAGS);
    await pack(module, join(wasmFolder, "packed.js"), 1);
    writeFileSync(
      join(wasmFolder, "packed.d.ts"),
      "declare const packed: string;\nexport default packed;\n",
    );
  });
  if (isFirstLook) return;
  await unlessFresh(join(wasmFolder, "optimised"), async () => {
    console.error("Making the engine small...");
    optimise(module, "-O3");
    await pack(module, join(wasmFolder, "packed.js"));
    trim(module, "build/wasm/embed.wasm", (name) => !PAGE_ONLY.test(name));
    await pack("build/wasm/embed.wasm", join(wasmFolder, "packed-for-embed.js"));
  });
}

/** Builds the engine without the computer, and for size, into build/viewer. */
export function buildViewerWasm() {
  return unlessFresh(join(viewerFolder, "optimised"), async () => {
    const module = "build/viewer/gochess_bg.wasm";
    console.error("Compiling the engine for the viewer...");
    await compile(viewerFolder, "viewer", ["--cfg=viewer", "-Adead_code"]);
    trim(module, module, (name) => FOR_VIEWER.test(name));
    optimise(module, "-Oz");
    await pack(module, join(viewerFolder, "packed.js"));
  });
}

/** @type {(module: string, level: string) => void} */
function optimise(module, level) {
  // Its inlining gains no speed, and makes the module compress worse.
  const noInlining = [
    "--one-caller-inline-max-function-size=0",
    "--flexible-inline-max-function-size=0",
  ];
  // By name, like functions lie together, and compress better.
  const passes = [level, "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
  run("wasm-opt", module, ...noInlining, ...passes, "-o", module);
}

/**
 * Leaves out the exports that a script does not call, and all that only they use.
 * @type {(module: string, trimmed: string, isKept: (name: string) => boolean) => void}
 */
function trim(module, trimmed, isKept) {
  const graph = `${trimmed}.json`;
  const compiled = new WebAssembly.Module(readFileSync(join(root, module)));
  const kept = WebAssembly.Module.exports(compiled).filter(({ name }) => isKept(name));
  const roots = kept.map(({ name }) => ({ name, export: name, root: true }));
  writeFileSync(join(root, graph), JSON.stringify(roots));
  // It prints every function that it drops.
  if (output("wasm-metadce", module, "-g", "--graph-file", graph, "-o", trimmed) === undefined)
    fail(`wasm-metadce could not trim ${module}.`);
}

/**
 * Base64 defeats a server's compression, so a module is compressed before it is encoded: by LZMA,
 * which leaves a fifth less than gzip.
 * @type {(module: string, script: string, effort?: 1 | 7) => Promise<void>}
 */
async function pack(module, script, effort = 7) {
  const { compress } = await import("lzma1");
  const packed = Buffer.from(compress(readFileSync(join(root, module)), effort));
  writeFileSync(script, `export default "${packed.toString("base64")}";\n`);
}
