// The parts of the page that need no DOM, compiled from TypeScript to run on the built engine.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";
import init from "../../dist/engine.js";

await init();

const engine = new URL("../../dist/engine.js", import.meta.url).href;
const source = (file) => fileURLToPath(new URL(`../../www/${file}`, import.meta.url));

/** A worker and a WebRTC room are whatever the test has put in `globalThis`. */
const STAND_INS = {
  [`${source("engine/worker.ts")}?worker&inline`]:
    "export default function () { return new globalThis.Worker(); }",
  [source("friend/room.ts")]: "export const openRoom = (options) => globalThis.openRoom(options);",
  [source("engine/load.ts")]: "export const loadEngine = async () => null;",
  [source("engine/index.ts")]: `export * from "${engine}";`,
};

/** All that some files of www/ export. */
export async function load(...files) {
  const [loaded] = await loadCopies(1, files);
  return loaded;
}

/** The same so many times over, with no state in common, as in separate browsers. */
export async function loadCopies(count, files) {
  const folder = mkdtempSync(join(tmpdir(), "gochess-"));
  const entry = join(folder, "entry.js");
  const exports = files.map((file) => `export * from ${JSON.stringify(source(file))};`);
  writeFileSync(entry, exports.join("\n"));
  const standIn = (id) => STAND_INS[join(id)];
  const plugin = {
    name: "stand-ins",
    enforce: "pre",
    resolveId: (id) => (id === engine ? { id, external: true } : null),
    load: standIn,
  };
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [plugin],
    build: {
      outDir: join(folder, "out"),
      minify: false,
      lib: { entry, formats: ["es"], fileName: () => "page.mjs" },
    },
  });
  const url = pathToFileURL(join(folder, "out", "page.mjs"));
  const loaded = await Promise.all(
    Array.from({ length: count }, (_, copy) => import(`${url}?${copy}`)),
  );
  rmSync(folder, { recursive: true });
  return loaded;
}
