import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Features } from "lightningcss";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { root } from "./process.mjs";
import { viewerFolder, wasmFolder } from "./wasm.mjs";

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
 * Bundles one entry into one script, which is self-contained unless a plugin says otherwise.
 * @param {string} entry
 * @param {string} file
 * @param {"es" | "iife"} format
 * @param {import("vite").Plugin[]} plugins
 */
async function bundleScript(entry, file, format, outDir = dist, plugins = []) {
  const lib = { entry, name: "gochess", formats: [format], fileName: () => file };
  await build({
    ...common,
    plugins: [...plugins, withoutEncoder],
    build: { lib, target, rolldownOptions, outDir, emptyOutDir: false, minify: format === "iife" },
  });
  return join(outDir, file);
}

/**
 * A plugin that takes another module in place of those whose path ends so.
 * @param {RegExp} ending
 * @param {string} id
 * @returns {import("vite").Plugin}
 */
function swap(ending, id, external = false) {
  return {
    name: "swap",
    enforce: "pre",
    async resolveId(source, importer) {
      const found = await this.resolve(source, importer);
      return found && ending.test(found.id) ? { id, external } : found;
    },
  };
}

/**
 * LZMA's decoder comes in one class with its encoder, which is twice as large and never called.
 * @type {import("vite").Plugin}
 */
const withoutEncoder = {
  name: "without-encoder",
  enforce: "pre",
  load: (id) => (id.endsWith("lzma1/lib/encoder.js") ? "export class Encoder {}" : undefined),
};

/** @type {import("vite").Plugin} */
const trustedWorkers = {
  name: "trusted-workers",
  transform: (code, id) =>
    id.includes("?worker&inline")
      ? `import { TrustedWorker as Worker } from "/www/engine/trusted-worker.ts";\n${code}`
      : undefined,
};

/** Writes dist/engine.js, which holds the wasm too, and its types; and dist/pictures.js. */
export async function bundleEngine() {
  await bundleScript("www/package.ts", "engine.js", "es");
  const generated = readFileSync(join(wasmFolder, "gochess.d.ts"), "utf8");
  const api = generated.slice(0, generated.indexOf("export type InitInput"));
  writeFileSync(
    join(dist, "engine.d.ts"),
    `/// <reference lib="esnext.disposable" />
${api.replace(/^\/\* .*disable \*\/\n/gm, "")}
${readFileSync(join(root, "www/picture/api.d.ts"), "utf8")}
/** The SVG of a game, or of a link, a record or a position, which need not be possible. */
export function boardSvg(source: Game | string, options?: PictureOptions): string;

/** The pieces of some rules as SVG: those whose codes are given, or all that are not banned. */
export function chartSvg(rules?: string, pieces?: string): string;

/** The same as a table. */
export function chartMarkdown(rules?: string, pieces?: string): string;

/** Loads the engine. Await it once before anything else; later calls cost nothing. */
export default function init(): Promise<void>;
`,
  );
  const engine = swap(/www\/engine\/index\.ts$/, "./engine.js", true);
  await bundleScript("www/picture/files.ts", "pictures.js", "es", dist, [engine]);
  writeFileSync(join(dist, "pictures.d.ts"), 'export * from "../www/picture/files.ts";\n');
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

/** Writes dist/go-chess.js and dist/go-chess-viewer.js, each with an engine trimmed for it. */
export async function bundleEmbeds() {
  const packed = /build\/wasm\/packed\.js$/;
  const files = [
    await bundleScript("www/embed/index.ts", "go-chess.js", "iife", dist, [
      swap(packed, join(wasmFolder, "packed-for-embed.js")),
      trustedWorkers,
    ]),
    await bundleScript("www/embed/viewer.ts", "go-chess-viewer.js", "iife", dist, [
      { name: "mode", config: () => ({ define: { "import.meta.env.MODE": '"viewer"' } }) },
      swap(packed, join(viewerFolder, "packed.js")),
      swap(/build\/wasm\/gochess\.js$/, join(viewerFolder, "gochess.js")),
    ]),
  ];
  for (const file of files) writeFileSync(file, readAsAscii(file));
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

/** A first look comes before they are built. */
export function copyCompanions(site = join(dist, "site")) {
  for (const file of ["go-chess.js", "go-chess-viewer.js", "gochess.html"])
    if (existsSync(join(dist, file))) copyFileSync(join(dist, file), join(site, file));
}

/**
 * Writes the static site, with the embed scripts and the single file that were built before it.
 * @param {string} outDir
 * @param {import("vite").Plugin[]} plugins
 */
export async function bundleSite(outDir = join(dist, "site"), plugins = []) {
  /** @type {import("vite").Plugin} */
  const companions = { name: "companions", writeBundle: () => copyCompanions(outDir) };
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
    plugins: [...plugins, withoutEncoder, companions, offline],
    build: { target, rolldownOptions, outDir, emptyOutDir: true, chunkSizeWarningLimit: 1000 },
  });
}
