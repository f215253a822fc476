// `gochess analyse`: the computer's best lines in a game.

import init from "../dist/engine.js";
import { fail, quitWithReader, readFlags, SWITCH, TEXT, wholeNumber } from "./command.mjs";
import { openInput } from "./input.mjs";
import { openGame } from "./orthodox.mjs";

/** @import { Game, ScoredLine, SearchOptions } from "../dist/engine.js" */

const USAGE = `Usage: gochess analyse INPUT [--lines N] [--ms N] [--at N | --all] [options]

Prints the best lines at the end of a game or, if it is over, before its last action.
INPUT is a link, a record, a position or a FEN; or a file with one, or SGF; or - for stdin.
  --lines N   how many; 3 if left out
  --ms N      the time for each position; 1000 if neither this nor --nodes is given
  --nodes N   the most positions to look at; without --ms, the output is repeatable
  --level L   1 to 8; 8 if left out
  --seed S    decides between equal actions; 1 if left out
  --at N      the position after N actions
  --all       every position of the game
  --rules R   the rules for a position or an SGF file
  --json      one line of JSON for each position`;

const FLAGS = {
  lines: TEXT,
  ms: TEXT,
  nodes: TEXT,
  level: TEXT,
  seed: TEXT,
  at: TEXT,
  rules: TEXT,
  all: SWITCH,
  json: SWITCH,
};

/** @param {string[]} args */
export async function analyse(args) {
  const { values, positionals } = readFlags(USAGE, {
    args,
    options: FLAGS,
    allowPositionals: true,
  });
  const [input, ...others] = positionals;
  if (input === undefined || others.length > 0)
    fail(`Name one game, in quotes if it has spaces.\n\n${USAGE}`);
  if (values.all && values.at !== undefined) fail("Choose --at or --all.");
  const options = {
    lines: wholeNumber("--lines", values.lines, 1, 500) ?? 3,
    ms: wholeNumber("--ms", values.ms, 1, 3_600_000),
    nodes: wholeNumber("--nodes", values.nodes, 1, 2 ** 32 - 1),
    level: wholeNumber("--level", values.level, 1, 8),
    seed: wholeNumber("--seed", values.seed, 0, 2 ** 32 - 1) ?? 1,
  };
  await init();
  const game = await openInput(input, (file) => openGame(file, values.rules));
  const actions = game.history().map(({ action }) => action);
  const last = Math.max(actions.length - (game.outcome ? 1 : 0), 0);
  const at = wholeNumber("--at", values.at, 0, actions.length) ?? last;

  quitWithReader();
  if (!values.json) console.log(`Rules: ${game.rules || "standard"}`);
  for (let count = values.all ? 0 : at; count <= at; count++) {
    const finding = examine(game, actions, count, options);
    // Waiting lets a closed pipe be noticed.
    const text = values.json ? JSON.stringify(finding) : `\n${inWords(finding)}`;
    await new Promise((done) => process.stdout.write(`${text}\n`, done));
  }
  if (!values.json && game.outcome) {
    const { winner, reason } = game.outcome;
    console.log(`\nResult: ${winner ? `${winner} wins` : "a draw"} (${reason})`);
  }
}

/**
 * @param {Game} game
 * @param {string[]} actions
 * @param {number} at
 * @param {SearchOptions} options
 */
function examine(game, actions, at, options) {
  const then = game.at(actions.slice(0, at));
  const { turn, phase, outcome } = then;
  const { depth = 0, nodes = 0, lines = [] } = outcome ? {} : then.search(options);
  const position = then.position();
  then.free();
  return { at, position, turn, phase, outcome, played: actions[at] ?? null, depth, nodes, lines };
}

/** @param {ScoredLine} line */
function scoreInWords({ score, mate }) {
  if (mate !== null) return `${mate > 0 ? "wins" : "loses"} in ${Math.abs(mate)}`;
  return score > 0 ? `+${score}` : String(score);
}

/** @param {ReturnType<typeof examine>} finding */
function inWords({ at, position, turn, outcome, played, depth, nodes, lines }) {
  const effort = `Scores are for ${turn}, to play. Depth ${depth}, ${nodes} nodes.`;
  return [
    `After ${at} action${at === 1 ? "" : "s"}: ${position}`,
    outcome ? "The game is over." : effort,
    ...lines.map(
      (line, index) =>
        `${String(index + 1).padStart(3)}. ${scoreInWords(line).padStart(11)}  ${line.line.join(" ")}`,
    ),
    ...(played ? [`Played: ${played}`] : []),
  ].join("\n");
}
