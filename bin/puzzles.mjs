// `gochess puzzles`: finds puzzles in self-play, or proves those of a file.

import init, { catalogue, fileText } from "../dist/engine.js";
import { fail, isRefusal, quitWithReader, readFlags, TEXT, wholeNumber } from "./command.mjs";
import { readFile } from "./files.mjs";
import { readRules } from "./orthodox.mjs";
import { findPuzzles, PATIENCE } from "./puzzles/find.mjs";
import { faultOf, GOALS } from "./puzzles/goals.mjs";

const USAGE = `Usage: gochess puzzles [--rules R] [--count N] [--seed S] [--goals G,G] [--pieces P,P]
       gochess puzzles --prove FILE

Finds puzzles in the computer's games against itself, and prints each as a line of JSON.
  --rules R     starter if left out
  --count N     how many; 10 if left out
  --seed S      the same seed finds the same puzzles; 1 if left out
  --goals G,G   only some of ${[...GOALS.keys()].join(", ")}
  --pieces P,P  the codes of the only pieces that are built for chess
  --prove FILE  proves every puzzle of a file again, and names those that fail`;

const FLAGS = { rules: TEXT, count: TEXT, seed: TEXT, goals: TEXT, pieces: TEXT, prove: TEXT };

/** @param {string[]} args */
export async function puzzles(args) {
  const { values } = readFlags(USAGE, { args, options: FLAGS });
  const { prove: file, ...others } = values;
  if (file !== undefined && Object.keys(others).length > 0) fail("--prove takes no other flag.");
  const count = wholeNumber("--count", values.count, 1, 1_000_000) ?? 10;
  const seed = wholeNumber("--seed", values.seed, 0, 2 ** 32 - 1) ?? 1;
  const goals = listOf(values.goals) ?? [...GOALS.keys()];
  const unknown = goals.find((goal) => !GOALS.has(goal));
  if (unknown !== undefined) fail(`There is no goal “${unknown}”.\n\n${USAGE}`);
  await init();
  quitWithReader();
  const wish = { rules: values.rules ?? "starter", goals, pieces: listOf(values.pieces) };
  const codes = catalogue(readRules(wish.rules).rules).map(({ code }) => code);
  const stranger = wish.pieces?.find((code) => !codes.includes(code));
  if (stranger !== undefined) fail(`These rules have no piece with the code “${stranger}”.`);
  if (file === undefined) await print(findPuzzles(wish, seed), count);
  else proveAll(fileText(readFile(file)));
}

/** @param {string | undefined} text */
function listOf(text) {
  return text?.trim().split(/[\s,]+/) ?? null;
}

/**
 * @param {Iterable<object>} found
 * @param {number} count
 */
async function print(found, count) {
  let printed = 0;
  for (const puzzle of found) {
    // Waiting lets a closed pipe be noticed.
    await new Promise((done) => process.stdout.write(`${JSON.stringify(puzzle)}\n`, done));
    if (++printed === count) return;
  }
  fail(`Found ${printed} of ${count}: ${PATIENCE} games in a row had no such puzzle.`);
}

/** @param {string} text */
function proveAll(text) {
  let proved = 0;
  let failed = 0;
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const fault = faultOfLine(line);
    if (fault) console.log(`Line ${index + 1}: ${fault}`);
    if (fault) failed++;
    else proved++;
  }
  console.log(`Proved ${proved} of ${proved + failed}.`);
  if (failed > 0 || proved === 0) process.exitCode = 1;
}

/** @param {string} line */
function faultOfLine(line) {
  try {
    const puzzle = JSON.parse(line);
    return isPuzzle(puzzle) ? faultOf(puzzle) : "It lacks a field of a puzzle.";
  } catch (error) {
    if (error instanceof SyntaxError) return "It is not JSON.";
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

/** @param {Record<string, unknown> | null} data */
function isPuzzle(data) {
  const { id, rules, position, goal, solution, pieces, also = [], marks = [] } = data ?? {};
  const areTexts = (/** @type {unknown} */ list) =>
    Array.isArray(list) && list.every((item) => typeof item === "string");
  const endsWithSolver = Array.isArray(solution) && solution.length % 2 === 1;
  return (
    endsWithSolver && [[id, rules, position, goal], solution, pieces, also, marks].every(areTexts)
  );
}
