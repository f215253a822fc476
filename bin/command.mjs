// What the commands share: reading flags, and giving up.

import { parseArgs } from "node:util";

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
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
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(name, text, least, most) {
  if (text === undefined) return undefined;
  const number = Number(text.replace(/[,_]/g, ""));
  if (!/^\s*(\d+|\d{1,3}([,_]\d{3})+)\s*$/.test(text) || number < least || number > most)
    fail(`${name} must be a whole number from ${least} to ${most}, not “${text}”.`);
  return number;
}
