// The build's own Vite plugins.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { moduleNotices, noticesText } from "./notices.mjs";

/** @import { Plugin } from "vite" */

/**
 * Importing `file?gzip` gives the file gzipped, in base64.
 * @type {Plugin}
 */
export const gzipImports = {
  name: "gzip-imports",
  enforce: "pre",
  load(id) {
    const [file = "", query] = id.split("?");
    if (query !== "gzip") return null;
    const gzipped = gzipSync(readFileSync(file), { level: 9 });
    return `export default "${gzipped.toString("base64")}";`;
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
