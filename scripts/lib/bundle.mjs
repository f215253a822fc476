// Bundles www/ and the compiled engine into dist/.

import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Features } from "lightningcss";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import {
  carriedWasmNotices,
  commandNotices,
  crateNotices,
  moduleNotices,
  noticesText,
  serviceWorkerNotices,
} from "./notices.mjs";
import {
  absolutePreview,
  externalEngine,
  noticesFile,
  trustedWorkers,
  zstdImports,
} from "./plugins.mjs";
import { root } from "./process.mjs";
import { siteUrl } from "./site-url.mjs";
import {
  ALL_FILES,
  languageScript,
  noTranslations,
  PICTURE_FILES,
  packedTranslations,
  servedTranslations,
  TRANSLATIONS,
} from "./translations.mjs";
import { EMBED, FULL, VIEWER } from "./wasm.mjs";

/** @import { InlineConfig, Plugin, Rolldown } from "vite" */

const dist = join(root, "dist");

/** @param {string} path from the root */
const read = (path) => readFileSync(join(root, path), "utf8");

/** The first browsers with `light-dark()`. Older targets would rewrite it. */
const target = ["chrome123", "firefox128", "safari17.5"];

/** Compressing a new wasm takes most of a build, which is no cause for a warning. */
const checks = { bundlerTimings: false };

/** @type {InlineConfig} */
const common = {
  root,
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  // Safari 17.5 parses nested CSS, but matches it wrongly under `:host`.
  css: { lightningcss: { include: Features.Nesting } },
};

/**
 * Bundles an entry into one script, and returns it unwritten.
 * @param {string} entry
 * @param {"es" | "iife"} format
 * @param {InlineConfig} config
 */
async function bundleScript(entry, format, { plugins = [], ...config } = {}) {
  const [{ output }] = /** @type {[Rolldown.RolldownOutput]} */ (
    await build({
      ...common,
      ...config,
      plugins: [zstdImports, ...plugins],
      build: {
        lib: { entry, name: "gochess", formats: [format] },
        target,
        minify: format === "iife",
        write: false,
        rolldownOptions: { checks },
        ...config.build,
      },
    })
  );
  return output[0];
}

/**
 * A script's code, then the notices of its npm packages and of its wasm in a comment.
 * @param {Rolldown.OutputChunk} script
 * @param {import("./notices.mjs").Notice[]} ofWasm
 */
function withNotices({ code, moduleIds }, ofWasm) {
  const notices = noticesText([...ofWasm, ...moduleNotices(moduleIds)]);
  return `${code}\n/*! ${notices.replaceAll("*/", "* /")}*/\n`;
}

/**
 * A host page may be in any encoding, and reads a script in its own. ASCII is the same in all.
 * @param {string} code
 */
function toAscii(code) {
  /** @param {string} character */
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

/** The types that wasm-bindgen wrote, up to those of its own loader, and then the package's own. */
function packageTypes() {
  const [generated] = read(`${FULL.folder}/gochess.d.ts`).split("export type InitInput");
  const reference = '/// <reference lib="esnext.disposable" />';
  return [reference, generated, read("www/picture/api.d.ts"), read("www/api.d.ts")].join("\n");
}

/** Writes dist/engine.js, which holds the wasm too, with its types; and dist/pictures.js. */
export async function bundleEngine() {
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, "engine.d.ts"), packageTypes());
  writeFileSync(join(dist, "pictures.d.ts"), 'export * from "../www/picture/files.ts";\n');

  const translations = packedTranslations(PICTURE_FILES);
  const engine = await bundleScript("www/package.ts", "es", { plugins: [translations] });
  writeFileSync(join(dist, "engine.js"), withNotices(engine, crateNotices(FULL)));

  const pictures = await bundleScript("www/picture/files.ts", "es", {
    plugins: [externalEngine, translations],
  });
  writeFileSync(join(dist, "pictures.js"), withNotices(pictures, []));
}

/**
 * Writes a script for other people's pages, with a smaller engine in place of the full one.
 * @param {string} file
 * @param {string} entry
 * @param {import("./wasm.mjs").Wasm} wasm
 * @param {InlineConfig} config
 */
async function bundleForEmbedding(file, entry, wasm, config) {
  const engine = { find: /^.*\/build\/wasm(?=\/)/, replacement: join(root, wasm.folder) };
  const script = await bundleScript(entry, "iife", {
    ...config,
    resolve: { alias: [engine] },
    // www/engine/index.ts names classes that this engine lacks, and that the script never uses.
    build: { rolldownOptions: { checks: { ...checks, importIsUndefined: false } } },
    worker: { rolldownOptions: { checks: { importIsUndefined: false } } },
  });
  writeFileSync(join(dist, file), toAscii(withNotices(script, crateNotices(wasm))));
}

/** @param {string} language */
const languageFile = (language) => `go-chess.${language}.js`;

/** Writes go-chess.js, and the languages that it shares with the viewer. */
export function bundleEmbed() {
  for (const language of TRANSLATIONS)
    writeFileSync(join(dist, languageFile(language)), toAscii(languageScript(language)));
  return bundleForEmbedding("go-chess.js", "www/embed/index.ts", EMBED, {
    mode: "embed",
    plugins: [trustedWorkers, noTranslations],
  });
}

export const bundleViewer = () =>
  bundleForEmbedding("go-chess-viewer.js", "www/embed/viewer.ts", VIEWER, {
    mode: "viewer",
    plugins: [noTranslations],
  });

/** Writes dist/gochess.html. Its script is a classic one, which `file://` allows. */
export async function bundleSingleFile() {
  const script = await bundleScript("www/main.ts", "iife", {
    plugins: [packedTranslations(ALL_FILES)],
  });
  const inert = toAscii(script.code).replace(/<(\/script|script|!--)/gi, "\\x3c$1");
  const notices = noticesText([...crateNotices(FULL), ...moduleNotices(script.moduleIds)]);
  const icon = readFileSync(join(root, "www/public/icon.svg")).toString("base64");
  const page = read("index.html")
    .replace("/icon.svg", `data:image/svg+xml;base64,${icon}`)
    .replace(/ *<link rel="apple-touch-icon".*\n/, "")
    .replace(/ *<meta \w+="(og:image|twitter:card).*\n/g, "")
    .replace(/<script.*<\/script>/, () => `<script>${inert}</script>`)
    .replace("</head>", () => `<script id="notices" type="text/plain">${notices}</script></head>`);
  writeFileSync(join(dist, "gochess.html"), page);
}

/** The files that the site offers beside itself. */
export const COMPANIONS = [
  "go-chess.js",
  "go-chess-viewer.js",
  "gochess.html",
  ...TRANSLATIONS.map(languageFile),
];

/**
 * Copies those that are built: a first start serves the site before any is.
 * @param {string} site
 */
function copyCompanions(site) {
  for (const file of COMPANIONS)
    if (existsSync(join(dist, file))) cpSync(join(dist, file), join(site, file));
}

/**
 * Writes the static site. Its notices.txt covers the whole npm package too.
 * @param {string} outDir
 * @param {Plugin[]} plugins
 */
export async function bundleSite(outDir = join(dist, "site"), plugins = []) {
  /** @type {Plugin} */
  const companions = { name: "companions", writeBundle: () => copyCompanions(outDir) };
  const notices = noticesFile([
    ...crateNotices(FULL),
    ...carriedWasmNotices(),
    ...serviceWorkerNotices(),
    ...commandNotices(),
  ]);
  /** @type {Plugin} */
  const puzzles = {
    name: "puzzles",
    generateBundle() {
      const source = read("www/puzzles/puzzles.jsonl");
      this.emitFile({ type: "asset", fileName: "puzzles.jsonl", source });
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
      globPatterns: ["**/*.{html,js,wasm,svg,png,txt,jsonl}"],
      maximumFileSizeToCacheInBytes: 8e6,
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      importScripts: ["notifications.js"],
      inlineWorkboxRuntime: true,
    },
  });
  await build({
    ...common,
    mode: "site",
    base: "./",
    publicDir: "www/public",
    plugins: [
      ...plugins,
      zstdImports,
      servedTranslations,
      absolutePreview(siteUrl()),
      notices,
      puzzles,
      companions,
      offline,
    ],
    build: {
      target,
      outDir,
      emptyOutDir: true,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { checks },
    },
  });
}

/** Writes the site anew under a running server. */
export async function bundleServedSite() {
  const draft = join(dist, "site-draft");
  await bundleSite(draft);
  moveSite(draft, join(dist, "site"));
}

/**
 * Each file is replaced in one step, and last of all the service worker that lists the others.
 * @param {string} from
 * @param {string} to
 */
function moveSite(from, to) {
  const names = readdirSync(from, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => name !== "sw.js" && statSync(join(from, name)).isFile());
  for (const file of [...files, "sw.js"]) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    renameSync(join(from, file), join(to, file));
  }
  rmSync(from, { recursive: true });
}
