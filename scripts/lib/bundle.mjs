import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Features } from "lightningcss";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { root } from "./process.mjs";
import { packForEmbed, wasmFolder } from "./wasm.mjs";

const dist = join(root, "dist");

/** The first browsers with `light-dark()`. Older targets would rewrite it. */
const target = ["chrome123", "firefox128", "safari17.5"];

/** The libraries' copyright notices must survive minification. */
const rolldownOptions = { output: { comments: { legal: true } } };

/** @type {import("vite").InlineConfig} */
const common = {
  root,
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  // Safari 17.5 parses nested CSS, but matches it wrongly under `:host`.
  css: { lightningcss: { include: Features.Nesting } },
};

/**
 * Bundles one entry into one self-contained script.
 * @param {string} entry
 * @param {string} file
 * @param {"es" | "iife"} format
 * @param {import("vite").Alias[]} alias
 */
async function bundleScript(entry, file, format, outDir = dist, alias = []) {
  const lib = { entry, name: "gochess", formats: [format], fileName: () => file };
  await build({
    ...common,
    resolve: { alias },
    build: { lib, target, rolldownOptions, outDir, emptyOutDir: false, minify: format === "iife" },
  });
  return join(outDir, file);
}

/** Writes dist/engine.js, which holds the wasm too, and its types. */
export async function bundleEngine() {
  await bundleScript("www/engine/index.ts", "engine.js", "es");
  const generated = readFileSync(join(wasmFolder, "gochess.d.ts"), "utf8");
  const api = generated.slice(0, generated.indexOf("export type InitInput"));
  writeFileSync(
    join(dist, "engine.d.ts"),
    `/// <reference lib="esnext.disposable" />
${api.replace(/^\/\* .*disable \*\/\n/gm, "")}
/** Loads the engine. Await it once before anything else; later calls cost nothing. */
export default function init(): Promise<void>;
`,
  );
}

/**
 * A host page may be in any encoding, and reads a script in its own. ASCII is the same in all.
 * @param {string} file
 */
function readAsAscii(file) {
  const hex = (/** @type {string} */ character) =>
    character.charCodeAt(0).toString(16).padStart(4, "0");
  return readFileSync(file, "utf8").replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${hex(character)}`,
  );
}

/** Writes dist/go-chess.js. */
export async function bundleEmbed() {
  const engine = { find: /^.*\/wasm\/packed\.js$/, replacement: packForEmbed() };
  const file = await bundleScript("www/embed/index.ts", "go-chess.js", "iife", dist, [engine]);
  writeFileSync(file, readAsAscii(file));
}

/** Writes dist/gochess.html. Its script is a classic one, which `file://` allows. */
export async function bundleSingleFile() {
  const script = readAsAscii(
    await bundleScript("www/main.ts", "page.js", "iife", join(root, "build")),
  );
  const inert = script.replace(/<(\/script|script|!--)/gi, "\\x3c$1");
  const icon = readFileSync(join(root, "www/public/icon.svg")).toString("base64");
  const page = readFileSync(join(root, "index.html"), "utf8")
    .replace("/icon.svg", `data:image/svg+xml;base64,${icon}`)
    .replace(/ *<link rel="apple-touch-icon".*\n/, "")
    .replace(/<script.*<\/script>/, () => `<script>${inert}</script>`);
  writeFileSync(join(dist, "gochess.html"), page);
}

/**
 * Writes the static site, with the embed script and the single file that were built before it.
 * @param {string} outDir
 * @param {import("vite").Plugin[]} plugins
 */
export async function bundleSite(outDir = join(dist, "site"), plugins = []) {
  /** @type {import("vite").Plugin} */
  const companions = {
    name: "companions",
    writeBundle() {
      for (const file of ["go-chess.js", "gochess.html"])
        copyFileSync(join(dist, file), join(outDir, file));
    },
  };
  const offline = VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "goChess",
      short_name: "goChess",
      description: "Joe Joyce's game that begins as Go and ends as chess.",
      display: "standalone",
      background_color: "#ece7de",
      theme_color: "#ece7de",
      icons: [192, 512].map((side) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
      })),
    },
    workbox: {
      globPatterns: ["**/*.{html,js,svg,png}"],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
  await build({
    ...common,
    mode: "site",
    base: "./",
    publicDir: "www/public",
    plugins: [...plugins, companions, offline],
    build: { target, rolldownOptions, outDir, emptyOutDir: true, chunkSizeWarningLimit: 1000 },
  });
}
