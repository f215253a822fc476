import { spawn, spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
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
 * Windows starts npm's .cmd launchers only through a shell.
 * @param {string} program
 */
const needsShell = (program) => windows && which(program)?.endsWith(".cmd");

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function execute(program, args, stdio) {
  return spawnSync(program, args, {
    cwd: root,
    stdio,
    shell: needsShell(program),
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
  return execute(program, args, ["ignore", 2, 2]).status === 0;
}

/**
 * Runs a program, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  if (execute(program, args, "inherit").status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Starts a program beside the script. The function that this returns waits for it, prints its
 * output, and ends the script if it failed.
 * @param {string} program
 * @param {string[]} args
 * @returns {() => Promise<void>}
 */
export function runAside(program, ...args) {
  // A pipe would fill up, and stall the program, while the script waits in `run`.
  const folder = mkdtempSync(join(tmpdir(), "gochess-"));
  const logPath = join(folder, "output");
  const log = openSync(logPath, "w");
  const child = spawn(program, args, {
    cwd: root,
    stdio: ["ignore", log, log],
    shell: needsShell(program),
  });
  closeSync(log);
  const ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  process.on("exit", () => {
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  const command = `${program} ${args.join(" ")}`;
  return async () => {
    console.error(`Waiting for ${program} ${args[0]}...`);
    const status = await ended;
    await new Promise((written) => process.stdout.write(readFileSync(logPath), written));
    if (status !== 0) fail(`Failed: ${command}`);
  };
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, ...args) {
  const result = execute(program, args, "pipe");
  return result.status === 0 ? result.stdout.trim() : undefined;
}
