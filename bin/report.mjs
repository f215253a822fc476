// A playtest's report as text, JSON or CSV, on stdout or in a file.

import { describeRules, presets } from "../dist/engine.js";
import { fail, quitWithReader, SWITCH, TEXT } from "./command.mjs";
import { checkWritable, writeFile } from "./files.mjs";

/** @import { Estimate, Playtest, PlaytestReport, SweepReport, TrialReport } from "../dist/engine.js" */

export const OUTPUT_FLAGS = { json: SWITCH, csv: SWITCH, out: TEXT };
export const OUTPUT_USAGE = `  --json                  the report and all its games, for "gochess merge" and the page
  --csv                   one line for each game
  --out FILE              in place of stdout; an old FILE stays unless the new one is whole`;

const WIDTH = { label: 29, figure: 21, plot: 10 };
/** A rules text with more bans than this is hard to read. */
const MAX_BANS = 10;

/**
 * @param {{ json?: boolean, csv?: boolean, out?: string }} flags
 * @returns {(lab: Playtest) => void}
 */
export function printer({ json, csv, out }) {
  if (json && csv) fail("Choose --json or --csv. “gochess merge FILE --csv” turns JSON into CSV.");
  if (out === "") fail("--out needs the name of a file.");
  if (out) checkWritable(out);
  quitWithReader();
  /** @param {Playtest} lab */
  const textOf = (lab) =>
    csv ? lab.csv() : `${(json ? JSON.stringify : inWords)(lab.report())}\n`;
  return (lab) => {
    if (!out) process.stdout.write(textOf(lab));
    else if (lab.report().trials[0]?.games.length) save(out, textOf(lab));
    else console.error(`There are no games, so “${out}” is not written.`);
  };
}

/**
 * A run may have taken hours, so a report that cannot be written is printed.
 * @param {string} file
 * @param {string} text
 */
function save(file, text) {
  try {
    writeFile(file, text);
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message} The report goes to stdout instead.`);
    process.stdout.write(text);
    process.exitCode = 1;
  }
}

/**
 * A figure, and a plot of it on a scale from 0 to `full`: solid up to the interval, shaded in it.
 * @param {Estimate | undefined} estimate
 * @param {boolean} isShare
 * @param {number} full
 */
function cell(estimate, isShare, full) {
  if (!estimate) return "     -".padEnd(WIDTH.figure + WIDTH.plot);
  const { value, interval } = estimate;
  const digits = (/** @type {number} */ number) =>
    isShare ? (100 * number).toFixed(1) : number.toFixed(value < 10 ? 2 : 1);
  const range = interval ? ` (${interval.map(digits).join("-")})` : "";
  const [low = 0, high = 0] = (interval ?? [value, value]).map((end) =>
    Math.min(Math.round((WIDTH.plot * end) / full), WIDTH.plot),
  );
  const figure = `${digits(value).padStart(5)}${isShare ? "%" : " "}${range}`;
  return figure.padEnd(WIDTH.figure) + "█".repeat(low).padEnd(high, "░").padEnd(WIDTH.plot);
}

/** @typedef {{ label: string, isShare: boolean, estimates: (Estimate | undefined)[] }} Row */

/**
 * @param {string} title
 * @param {Row[]} rows
 */
function section(title, rows) {
  const means = rows.filter(({ isShare }) => !isShare).flatMap(({ estimates }) => estimates);
  const largest = Math.max(1, ...means.map((estimate) => estimate?.value ?? 0));
  const width = Math.max(WIDTH.label, ...rows.map(({ label }) => label.length + 1));
  const line = (/** @type {Row} */ { label, isShare, estimates }) => {
    const cells = estimates.map((estimate) => cell(estimate, isShare, isShare ? 1 : largest));
    return `  ${label.padEnd(width)}${cells.join("  ")}`.trimEnd();
  };
  return rows.length > 0 ? ["", title, ...rows.map(line)] : [];
}

/** @param {TrialReport} trial */
function challengerInWords({
  challengerEngine,
  challengerLevel,
  challengerPhase,
  challengerBuilds,
}) {
  if (challengerEngine) return `; the challenger is ${challengerEngine}`;
  const when = challengerPhase ? ` in the ${challengerPhase} phase` : "";
  return challengerLevel
    ? `; a challenger at level ${challengerLevel}${when} builds ${challengerBuilds}`
    : "";
}

/**
 * The same rules, led by a preset's name where that saves a long list of bans.
 * @param {string} rules
 */
function inBrief(rules) {
  const options = rules.split(",");
  const bans = options.filter((option) => /^max\..*=0$/.test(option));
  if (bans.length <= MAX_BANS) return rules || "standard";
  const texts = presets().map((preset) => {
    const given = preset.rules.split(",");
    return [preset.name, ...options.filter((option) => !given.includes(option))].join();
  });
  const same = texts.filter((text) => describeRules(text).rules === rules);
  return [rules, ...same].reduce((best, text) => (text.length < best.length ? text : best));
}

/** @param {TrialReport} trial */
function heading(trial) {
  const { rules, position, games, nodes, level } = trial;
  const seeds = [...new Set(games.map(({ seed }) => seed))];
  const source =
    seeds.length > 0 ? ` of seed${seeds.length > 1 ? "s" : ""} ${seeds.join(", ")}` : "";
  const count = `${games.length} game${games.length === 1 ? "" : "s"}`;
  const different = new Set(games.map(({ link }) => link)).size;
  return [
    inBrief(rules),
    ...(position ? [`from ${position}`] : []),
    `${count}${source} at level ${level}, ${nodes} nodes${challengerInWords(trial)}`,
    ...(position && different < games.length
      ? [`Games repeat (${different} different), so the intervals are too narrow.`]
      : []),
  ].join("\n  ");
}

/**
 * A section for each headline figure, with a row for each trial.
 * @param {SweepReport} sweep
 * @param {TrialReport[]} trials
 */
function sweepInWords({ over, labels, headlines }, trials) {
  const sections = headlines.flatMap((key) => {
    const figures = trials.map((trial) => trial.figures.find((one) => one.key === key));
    const { label, isShare = false } = figures.find(Boolean) ?? {};
    const rows = labels.map((label, index) => ({
      label,
      isShare,
      estimates: [figures[index]?.estimate],
    }));
    const value = (/** @type {Row} */ { estimates }) => estimates[0]?.value ?? 0;
    if (over === "kinds") rows.sort((a, b) => value(b) - value(a));
    return label ? section(label, rows) : [];
  });
  const ownChallengers = over.includes("=") ? {} : { challengerLevel: null };
  return [
    ...trials.slice(0, 1).map((trial) => `Rules: ${heading({ ...trial, ...ownChallengers })}`),
    `Each row has as many games. In brackets, and shaded: 95% confidence intervals.`,
    ...sections,
  ].join("\n");
}

/** @param {PlaytestReport} report */
function inWords({ sweep, trials }) {
  if (sweep) return sweepInWords(sweep, trials);
  const figures = [
    ...new Map(trials.flatMap((trial) => trial.figures).map((one) => [one.key, one])).values(),
  ];
  const findings = [...new Set(figures.map((one) => one.section))].flatMap((title) => {
    const rows = figures
      .filter((one) => one.section === title)
      .map(({ key, label, isShare }) => {
        const estimates = trials.map(
          (trial) => trial.figures.find((one) => one.key === key)?.estimate,
        );
        return { label, isShare, estimates };
      });
    return section(title, rows);
  });
  const built = trials
    .flatMap((trial) => trial.pieces)
    .sort((a, b) => b.perArmy.value - a.perArmy.value);
  // Own pieces may share a name, and one code may mean another piece under the other rules.
  const kinds = [...new Map(built.map((piece) => [`${piece.code} ${piece.name}`, piece])).values()];
  const pieces = kinds.map(({ code, name }) => {
    const estimates = trials.map(
      (trial) => trial.pieces.find((piece) => piece.code === code && piece.name === name)?.perArmy,
    );
    const isShared = kinds.some((other) => other.name === name && other.code !== code);
    return { label: isShared ? `${name} (${code})` : name, isShare: false, estimates };
  });
  const sides = trials.length > 1 ? ["Left: ", "Right: "] : ["Rules: "];
  return [
    ...trials.map((trial, index) => sides[index] + heading(trial)),
    ...(figures.length > 0 ? ["In brackets, and shaded: 95% confidence intervals."] : []),
    ...findings,
    ...section("Pieces built, for each army", pieces),
  ].join("\n");
}
