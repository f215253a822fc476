// `gochess merge`: one report from several.

import init, { Playtest } from "../dist/engine.js";
import { fail, readFlags } from "./command.mjs";
import { readFile } from "./files.mjs";
import { OUTPUT_FLAGS, OUTPUT_USAGE, printer } from "./report.mjs";

const USAGE = `Usage: gochess merge FILE... [--json | --csv] [--out FILE]

Joins reports from "gochess playtest --json" that differ only in their seeds.
Given one file, it prints that report.
${OUTPUT_USAGE}`;

/** @param {string[]} args */
export async function merge(args) {
  const flags = readFlags(USAGE, { args, options: OUTPUT_FLAGS, allowPositionals: true });
  const print = printer(flags.values);
  await init();
  /** @type {Playtest | undefined} */
  let lab;
  for (const file of flags.positionals) {
    const report = readFile(file);
    try {
      if (lab) lab.merge(report);
      else lab = Playtest.fromReport(report);
    } catch (error) {
      fail(`${file}: ${/** @type {Error} */ (error).message}`);
    }
  }
  print(lab ?? fail(`Name at least one report.\n\n${USAGE}`));
}
