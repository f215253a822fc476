// What the commands share: reading flags, and giving up.

import { parseArgs } from "node:util";

// A flag with a value, and one without.
export const TEXT = /** @type {const} */ ({ type: "string" });
export const SWITCH = /** @type {const} */ ({ type: "boolean" });

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * A refusal has a code, and a message for the user. Anything else is a bug.
 * @param {unknown} error
 * @returns {error is Error & { code: unknown }}
 */
export function isRefusal(error) {
  return error instanceof Error && "code" in error;
}

/** Ends quietly if the reader of stdout leaves before the end, as `head` does. */
export function quitWithReader() {
  process.stdout.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code !== "EPIPE") fail(`The output could not be written: ${error.message}`);
    process.exit();
  });
}

/**
 * Answers `--help`, and refuses a flag that the command lacks.
 * @template {import("node:util").ParseArgsConfig} Config
 * @param {string} usage
 * @param {Config & { args: string[] }} config
 */
export function readFlags(usage, config) {
  if (config.args.some((flag) => flag === "--help" || flag === "-h")) {
    console.log(usage);
    process.exit(0);
  }
  try {
    return parseArgs(config);
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${usage}`);
  }
}

/**
 * Reads digits, perhaps grouped as in 10,000 or 10_000.
 * @param {string} name
 * @param {string | undefined} text
 * @param {number} min
 * @param {number} max
 */
export function wholeNumber(name, text, min, max) {
  if (text === undefined) return undefined;
  const number = Number(text.replace(/[,_]/g, ""));
  if (!/^\s*(\d+|\d{1,3}([,_]\d{3})+)\s*$/.test(text) || number < min || number > max)
    fail(`${name} must be a whole number from ${min} to ${max}, not “${text}”.`);
  return number;
}
