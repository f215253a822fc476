import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "./process.mjs";
import { wasmFolder } from "./wasm.mjs";

/** Writes dist/engine.js, which holds the wasm too, and its types. */
export async function bundleEngine() {
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      lib: { entry: "www/engine/index.ts", formats: ["es"], fileName: () => "engine.js" },
      emptyOutDir: false,
      minify: false,
    },
  });

  const generated = readFileSync(join(wasmFolder, "gochess.d.ts"), "utf8");
  const api = generated
    .slice(0, generated.indexOf("export type InitInput"))
    .replace(/^\/\* .*disable \*\/\n/gm, "");
  writeFileSync(
    join(root, "dist", "engine.d.ts"),
    `/// <reference lib="esnext.disposable" />
${api}/** Loads the engine. Await it once before anything else; later calls cost nothing. */
export default function init(): Promise<void>;
`,
  );
}
