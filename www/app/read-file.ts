import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { fileText } from "../engine/index.ts";
import { t } from "../text/index.ts";

/** The engine's limit for a collection. A larger file is refused without being read. */
const MAX_FILE_BYTES = 256_000_000;
/** Far more than a browser's storage, and so a backup, can hold. */
const MAX_JSON_BYTES = 64 * 2 ** 20;

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(t("open-too-large", { megabytes: MAX_FILE_BYTES / 1e6 }));
  return new Uint8Array(await file.arrayBuffer());
}

/** Unlike `file.text()`, it reads the encodings that the engine does. */
export async function textOf(file: Blob): Promise<string> {
  return fileText(await bytesOf(file));
}

/** The `format` that a JSON file states, at its head as we write it, or anywhere among its keys. */
export async function jsonFormatOf(file: Blob, head: string): Promise<string | undefined> {
  const first = /^[^\w{]*\{\s*"format"\s*:\s*"([\w-]+)"/.exec(head)?.[1];
  if (first || !/^\s*\{\s*"/.test(head) || file.size > MAX_JSON_BYTES) return first;
  const text = await textOf(file);
  return attempt(() => v.parse(v.object({ format: v.string() }), JSON.parse(text)))?.format;
}
