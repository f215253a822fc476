// The translations in www/text, in the three forms in which they ship.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compress } from "./plugins.mjs";
import { root } from "./process.mjs";

/** @import { Plugin } from "vite" */

const TEXT = join(root, "www/text");
const MODULE = "virtual:translations";

/** Every language but English, which each script has in itself. */
export const TRANSLATIONS = readdirSync(TEXT, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "en")
  .map(({ name }) => name);

/** Which of a language's files something needs, by their paths in its folder. */
export const ALL_FILES = /./;
export const PICTURE_FILES = /^viewer\/(?!.*errors|illegal)|^page\/pictures/;
const EMBED_FILES = /^(viewer|table)\//;

/** @param {string} source of Fluent */
const withoutComments = (source) => source.replace(/^#.*\n/gm, "");

/**
 * @param {string} language
 * @param {RegExp} files
 */
function sourceOf(language, files) {
  return readdirSync(join(TEXT, language), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ftl") && files.test(path))
    .sort()
    .map((path) => withoutComments(readFileSync(join(TEXT, language, path), "utf8")))
    .join("\n");
}

/**
 * Provides the module that www/text/translations.d.ts describes, and strips English of its comments.
 * @param {(emit: (fileName: string, source: string) => void) => { files?: object, packed?: string }} make
 * @returns {Plugin}
 */
function providing(make) {
  return {
    name: "translations",
    enforce: "pre",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      const [, english] = /(.*\.ftl)\?raw$/.exec(id) ?? [];
      if (english)
        return `export default ${JSON.stringify(withoutComments(readFileSync(english, "utf8")))};`;
      if (id !== `\0${MODULE}`) return null;
      const { files = {}, packed = "" } = make((fileName, source) =>
        this.emitFile({ type: "asset", fileName, source }),
      );
      return `export const FILES = ${JSON.stringify(files)}, PACKED = "${packed}";`;
    },
  };
}

/** For the site: a file for each language, named after its content. */
export const servedTranslations = providing((emit) => {
  const files = TRANSLATIONS.map((language) => {
    const source = sourceOf(language, ALL_FILES);
    const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
    const fileName = `assets/${language}-${hash}.txt`;
    emit(fileName, source);
    return [language, fileName];
  });
  return { files: Object.fromEntries(files) };
});

/**
 * For a script that needs no other file: all languages in one stream, where they share their ids.
 * @param {RegExp} files
 */
export function packedTranslations(files) {
  return providing(() => {
    const sources = TRANSLATIONS.map((language) => [language, sourceOf(language, files)]);
    const json = JSON.stringify(Object.fromEntries(sources));
    return { packed: Buffer.from(compress(Buffer.from(json))).toString("base64") };
  });
}

/** For the scripts that pages embed, which take a language from `languageScript`. */
export const noTranslations = providing(() => ({}));

/**
 * The script that gives `<go-chess>` a language. www/embed/languages.ts listens for it.
 * @param {string} language
 */
export function languageScript(language) {
  const detail = JSON.stringify({ language, source: sourceOf(language, EMBED_FILES) });
  return `document.dispatchEvent(new CustomEvent("gochess-language", { detail: ${detail} }));\n`;
}
