// Checks that Rust programs written against the release still compile, and will in future.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run } from "./process.mjs";

/** The commit that released version 1. */
export const RELEASE = "9247eab3ab85d856c3700d38862a3713ce365d9e";

const LINT = "clippy::exhaustive_enums";

/** Every feature but `fit`, which is no part of the API. */
function publicFeatures() {
  const metadata = output("cargo", "metadata", "--no-deps") ?? fail("Cargo failed.");
  const { features } = JSON.parse(metadata).packages.find(
    (/** @type {{ name: string }} */ { name }) => name === "gochess",
  );
  return Object.keys(features).filter((name) => name !== "fit");
}

/**
 * The public enums that a program can match without a wildcard.
 * @param {string[]} features
 * @returns {string[]}
 */
function exhaustiveEnums(features) {
  const clippy = ["clippy", "--locked", `--features=${features}`, "--message-format=json"];
  const lines = output("cargo", ...clippy, "--", "--force-warn", LINT) ?? fail("Clippy failed.");
  return lines
    .split("\n")
    .map((line) => JSON.parse(line).message)
    .filter((message) => message?.code?.code === LINT)
    .map(({ rendered }) => /\benum (\w+)/.exec(rendered)?.[1] ?? rendered);
}

export function checkApi() {
  run("cargo", "check", "--locked", "--test", "released-api");

  const program = readFileSync(join(root, "tests/released/v1-rust/main.rs"), "utf8");
  const released = program.match(/(?<=exhaustive (?:numbered )?enum )\w+/g) ?? [];
  const found = new Set([[], publicFeatures()].flatMap(exhaustiveEnums));
  const unseen = released.filter((name) => !found.delete(name));
  if (unseen.length > 0) fail(`${LINT} no longer reports ${unseen.join(", ")}.`);
  if (found.size > 0)
    fail(`A new public enum must be #[non_exhaustive]: ${[...found].join(", ")}.`);
}
