import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const windows = process.platform === "win32";

/**
 * Ends the script with a message meant for a person, without a stack trace.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/**
 * The full path of a program on PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function which(name) {
  const endings = windows ? [".exe", ".cmd"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((path) => existsSync(path));
}

/** @param {string[]} folders */
export function prependToPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(program, args, stdio) {
  // Windows starts npm's .cmd launchers only through a shell.
  const shell = windows && which(program)?.endsWith(".cmd");
  return spawnSync(program, args, {
    cwd: root,
    stdio,
    shell,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
}

/**
 * Runs a program in view of the user and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 */
export function attempt(program, ...args) {
  return spawn(program, args, ["ignore", 2, 2]).status === 0;
}

/**
 * Runs a program, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  if (spawn(program, args, "inherit").status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, ...args) {
  const result = spawn(program, args, "pipe");
  return result.status === 0 ? result.stdout.trim() : undefined;
}
