import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fail, isRefusal } from "./command.mjs";

/**
 * Opens a command's INPUT: a file, stdin for `-`, or else the text itself.
 * @template Opened
 * @param {string} input
 * @param {(file: string | Uint8Array) => Opened} open
 */
export async function openInput(input, open) {
  const isText = input !== "-" && !existsSync(input);
  try {
    const stream = () => (input === "-" ? process.stdin : createReadStream(input));
    return open(isText ? input : await buffer(stream()));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (!isText) return fail(`${input}: ${error.message}`);
    return fail(
      error.message + (error.code === "unknown-format" ? " Nor is there such a file." : ""),
    );
  }
}
