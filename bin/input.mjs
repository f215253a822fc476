import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fail, isRefusal } from "./command.mjs";
import { noSuchFile, readFile } from "./files.mjs";

/** A text that begins as a path does, or ends in an extension, and has no sign of a link or record. */
const FILE_NAME = /^(?!\w+:\/\/)(?:[.~]*[\\/]|[a-z]:\\|[^=#@{\n]*\.[a-z]{2,8}$)/i;
/** A text that may be a path as well as a damaged link or position. */
const ONE_WORD = /^[^\s=#@]+$/;

/**
 * Opens a command's INPUT: a file, stdin for `-`, or else the text itself.
 * @template Opened
 * @param {string} input
 * @param {(file: string | Uint8Array) => Opened} open
 */
export async function openInput(input, open) {
  const isText = input !== "-" && !existsSync(input);
  const content = isText ? input : await bytesOf(input);
  try {
    return open(content);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (!isText) return fail(`${input}: ${error.message}`);
    if (FILE_NAME.test(input)) throw noSuchFile(input);
    const mayBeFile = error.code === "unknown-format" || ONE_WORD.test(input);
    return fail(error.message + (mayBeFile ? " Nor is there such a file." : ""));
  }
}

/** @param {string} input */
function bytesOf(input) {
  return input === "-" ? buffer(process.stdin) : readFile(input);
}
