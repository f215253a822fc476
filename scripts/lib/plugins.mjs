// The build's own Vite plugins.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import * as zstd from "@bokuweb/zstd-wasm";
import { moduleNotices, noticesText } from "./notices.mjs";
import { root } from "./process.mjs";
import { makeIfStale } from "./stamp.mjs";

/** @import { Plugin } from "vite" */

/** The highest level that needs no extra memory to unpack. */
const ZSTD_LEVEL = 19;

// Only once: a second call replaces the compressor's memory while it is in use.
await zstd.init();

/** @param {Uint8Array} bytes */
export const compress = (bytes) => zstd.compress(bytes, ZSTD_LEVEL);

/**
 * Compressing takes seconds, so the result is kept beside the file's folder, which is an input of
 * other steps.
 * @param {string} file from the root
 */
async function compressed(file) {
  const target = `${dirname(file)}.zst`;
  await makeIfStale(target, [file], () => {
    writeFileSync(join(root, target), compress(readFileSync(join(root, file))));
  });
  return readFileSync(join(root, target));
}

/**
 * Importing `file?zstd` gives the file compressed, in base64.
 * @type {Plugin}
 */
export const zstdImports = {
  name: "zstd-imports",
  enforce: "pre",
  async load(id) {
    const [file = "", query] = id.split("?");
    if (query !== "zstd") return null;
    const packed = await compressed(relative(root, file));
    return `export default "${packed.toString("base64")}";`;
  },
};

/**
 * Makes Vite's inline workers start under a host page's Trusted Types policy.
 * @type {Plugin}
 */
export const trustedWorkers = {
  name: "trusted-workers",
  transform: (code, id) =>
    id.includes("?worker&inline")
      ? `import { TrustedWorker as Worker } from "/www/engine/trusted-worker.ts";\n${code}`
      : null,
};

/**
 * Imports the engine from dist/engine.js, in place of bundling a second one.
 * @type {Plugin}
 */
export const externalEngine = {
  name: "external-engine",
  enforce: "pre",
  async resolveId(source, importer) {
    const found = await this.resolve(source, importer);
    return found?.id.endsWith("/engine/index.ts") ? { id: "./engine.js", external: true } : found;
  },
};

/**
 * Makes the address of the picture for chat programs absolute, as most of them need it.
 * @param {string | undefined} siteUrl
 * @returns {Plugin}
 */
export function absolutePreview(siteUrl) {
  const image = /(?<=property="og:image" content=")[^"]+/;
  return {
    name: "absolute-preview",
    transformIndexHtml: (page) =>
      siteUrl ? page.replace(image, (path) => new URL(path, siteUrl).href) : page,
  };
}

/**
 * Adds notices.txt to a build, for the npm packages in its scripts and for what else it ships.
 * @param {import("./notices.mjs").Notice[]} others
 * @returns {Plugin}
 */
export function noticesFile(others) {
  return {
    name: "notices-file",
    generateBundle(_options, files) {
      const ids = Object.values(files).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : [],
      );
      // The byte order mark gives the encoding, which a host may not.
      const source = `\ufeff${noticesText([...moduleNotices(ids), ...others])}`;
      this.emitFile({ type: "asset", fileName: "notices.txt", source });
    },
  };
}
