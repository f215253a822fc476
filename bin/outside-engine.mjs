// The outside engine of `gochess playtest`: its flags, and what is said of it.

import { refusal } from "../www/common/refusal.mjs";
import { fail, TEXT, wholeNumber } from "./command.mjs";

/** @import { Client, Setup } from "./uci/client.mjs" */

export const ENGINE_FLAGS = /** @type {const} */ ({
  engine: TEXT,
  "engine-option": { type: "string", multiple: true },
  "engine-go": TEXT,
  "engine-timeout": TEXT,
});
export const ENGINE_USAGE = `  --engine COMMAND        a UCI program as the challenger
  --engine-option N=V     one of its options; may be repeated
  --engine-go WORDS       its limit, such as "movetime 100"; as many nodes as ours if left out
  --engine-timeout S      the seconds after which it counts as hung; 60 if left out`;

/**
 * @param {{ engine?: string, "engine-option"?: string[], "engine-go"?: string,
 *   "engine-timeout"?: string, "challenger-level"?: string, "challenger-builds"?: string }} flags
 * @param {number | undefined} nodes
 * @returns {Setup | undefined}
 */
export function readEngine(flags, nodes) {
  if (flags.engine === undefined) {
    const stray = Object.keys(flags).find((flag) => flag in ENGINE_FLAGS);
    return stray === undefined ? undefined : fail(`--${stray} needs --engine.`);
  }
  if (!flags.engine.trim()) fail("--engine needs a command.");
  if ((flags["challenger-level"] ?? flags["challenger-builds"]) !== undefined)
    fail("--engine is the challenger, so it takes no --challenger-level or --challenger-builds.");
  const options = (flags["engine-option"] ?? []).map((text) => {
    const [, name = "", value = ""] =
      /^([^=]+)=(.*)$/.exec(text) ?? fail(`--engine-option must be NAME=VALUE, not “${text}”.`);
    return { name: name.trim(), value: value.trim() };
  });
  return {
    command: flags.engine,
    options,
    go: flags["engine-go"]?.trim().replace(/^go\s+/, "") || `nodes ${nodes}`,
    seconds: wholeNumber("--engine-timeout", flags["engine-timeout"], 1, 86_400) ?? 60,
  };
}

/**
 * What a report calls the engine: all that decides its strength, so that only like games merge.
 * @param {string} name
 * @param {Setup} setup
 */
export function engineLabel(name, { go, options }) {
  const settings = options.map(({ name, value }) => `${name}=${value}`).sort();
  return `${name} (${[`go ${go}`, ...settings].join(", ")})`;
}

/**
 * @param {Client} client
 * @param {import("./worker.mjs").IllegalAction} fault
 */
export function illegalAction({ name, takesRules }, { illegal, cause, link }) {
  const hint = takesRules
    ? ""
    : "\nIt has no option Rules. For orthodox chess, give --rules chess.";
  const message = `The engine “${name}” played “${illegal}”. ${cause.message}\nThe game: ${link}${hint}`;
  return refusal("engine-illegal-action", message, { engine: name, action: illegal, link, cause });
}
