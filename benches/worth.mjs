// Measures what each piece is worth on 19×19, from the results of games between unlike armies.
//
//   node benches/worth.mjs [GAMES] [NODES] [SEED]
//
// A side's odds are taken to be (its army's worth / the other's) ^ k. The worths and k are those
// that make the results likeliest. Each round's armies are matched by the fit so far.

import init, { catalogue, Game, writeDiagram } from "../dist/engine.js";

const [GAMES = 2000, NODES = 1000, SEED = 1] = process.argv.slice(2).map(Number);
const RULES = "sliders=nine,quiet-turns=50";
const [SIZE, ROUND] = [19, 100];
/** An army is two kinds, with up to so many of each. */
const MOST = 8;
/** It stands close together, as one that was built from a chain of stones does. */
const [FILES, RANKS] = [7, 5];
/** The first guess, from the squares that a piece reaches, may well be out by this factor's log. */
const DOUBT = 0.7;

await init();
const pieces = catalogue().filter(({ code }) => !["W", "F", "K"].includes(code));
const rook = pieces.findIndex(({ code }) => code === "R");
const reach = (/** @type {typeof pieces[0]} */ { paths }) =>
  new Set(paths.map(({ to }) => String(to))).size;
/** The logs of the worths, and last the log of k. */
const guess = [...pieces.map((piece) => Math.log(Math.min(reach(piece), 56) / 8)), Math.log(5)];

let state = SEED;
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}
const below = (/** @type {number} */ limit) => Math.floor(random() * limit);

/** @typedef {number[]} Army Each piece's place in `pieces`. */
/** @typedef {{ white: Army, black: Army, points: number }} Result */

const worthOf = (/** @type {number[]} */ fit, /** @type {number} */ kind) =>
  5 * Math.exp(fit[kind] - fit[rook]);
const total = (/** @type {number[]} */ fit, /** @type {Army} */ army) =>
  army.reduce((sum, kind) => sum + worthOf(fit, kind), 0);

/** Two armies of about the same worth. @param {number[]} fit */
function matchedArmies(fit) {
  const squad = (/** @type {number} */ kind) => Array(1 + below(MOST)).fill(kind);
  for (;;) {
    const kinds = [0, 1, 2, 3].map(() => below(pieces.length));
    for (let tries = 0; tries < 50; tries++) {
      const [a, b, c, d] = kinds.map(squad);
      const [white, black] = [a.concat(b), c.concat(d)];
      if (Math.abs(Math.log(total(fit, white) / total(fit, black))) < 0.4) return [white, black];
    }
  }
}

/** Each army somewhere in its home, with the king on its edge. @param {Army[]} armies */
function setUp(armies) {
  for (;;) {
    const units = new Map();
    for (const [side, color] of ["white", "black"].entries()) {
      const left = below(SIZE - FILES + 1);
      for (const code of ["K", ...armies[side].map((kind) => pieces[kind].code)]) {
        let square;
        do {
          const depth = code === "K" ? 0 : below(RANKS);
          square =
            String.fromCharCode(97 + left + below(FILES)) + (side ? SIZE - depth : depth + 1);
        } while (units.has(square));
        units.set(square, { square, color, code });
      }
    }
    const diagram = { size: SIZE, units: [...units.values()], turn: "white", phase: "chess" };
    try {
      return new Game(RULES, `${writeDiagram(diagram)} grace=1,1`);
    } catch (error) {
      if (error.code !== "opposite-check") throw error;
    }
  }
}

/** @param {number[]} fit @returns {Result} */
function play(fit) {
  const [white, black] = matchedArmies(fit);
  const [game, seed] = [setUp([white, black]), below(2 ** 32)];
  while (!game.outcome) game.play(game.search({ nodes: NODES, seed }).action);
  const { winner } = game.outcome;
  game.free();
  return { white, black, points: winner ? Number(winner === "white") : 0.5 };
}

/** Gauss-Seidel, for a positive definite matrix. @param {number[][]} matrix @param {number[]} wanted */
function solve(matrix, wanted) {
  const solution = wanted.map(() => 0);
  for (let pass = 0; pass < 2000; pass++) {
    for (const [i, row] of matrix.entries()) {
      const got = row.reduce((sum, entry, j) => sum + entry * solution[j], 0);
      solution[i] += (wanted[i] - got) / row[i];
    }
  }
  return solution;
}

/** One step of Fisher scoring. @param {number[]} fit @param {Result[]} results */
function improve(fit, results) {
  const k = Math.exp(fit[pieces.length]);
  const gradient = fit.map((value, i) => (guess[i] - value) / DOUBT ** 2);
  const information = fit.map((_, i) => fit.map((_, j) => Number(i === j) / DOUBT ** 2));
  let [misses, expectedMisses] = [0, 0];
  for (const { white, black, points } of results) {
    const [ours, theirs] = [total(fit, white), total(fit, black)];
    const lead = k * Math.log(ours / theirs);
    const chances = 1 / (1 + Math.exp(-lead));
    misses += (points - chances) ** 2;
    expectedMisses += chances * (1 - chances);
    const slopes = [...pieces.map(() => 0), lead];
    for (const kind of white) slopes[kind] += (k * worthOf(fit, kind)) / ours;
    for (const kind of black) slopes[kind] -= (k * worthOf(fit, kind)) / theirs;
    for (const [i, slope] of slopes.entries()) {
      if (slope === 0) continue;
      gradient[i] += (points - chances) * slope;
      for (const [j, other] of slopes.entries())
        information[i][j] += chances * (1 - chances) * slope * other;
    }
  }
  const step = solve(information, gradient);
  // Draws make results vary less than wins and losses alone would.
  const dispersion = misses / expectedMisses;
  return {
    fit: fit.map((value, i) => value + step[i]),
    information: information.map((row) => row.map((entry) => entry / dispersion)),
  };
}

/** @param {number[]} fit @param {number[][]} information @param {Result[]} results */
function table(fit, information, results) {
  const rows = pieces.map(({ code }, kind) => {
    // Against the pieces' mean, since against the rook every error would include the rook's.
    const contrast = [...pieces.map((_, i) => Number(i === kind) - 1 / pieces.length), 0];
    const variance = solve(information, contrast).reduce((sum, x, i) => sum + x * contrast[i], 0);
    const games = results.filter(({ white, black }) => [...white, ...black].includes(kind)).length;
    const error = Math.round(196 * Math.sqrt(variance));
    return `${code}\t${worthOf(fit, kind).toFixed(2)}\t±${error}%\t${games} games`;
  });
  const draws = results.filter(({ points }) => points === 0.5).length;
  const k = Math.exp(fit[pieces.length]).toFixed(1);
  return [
    `${results.length} games, ${draws} drawn; k = ${k}; worth, with a rook at 5:`,
    ...rows,
  ].join("\n");
}

const results = [];
let [fit, information] = [guess, []];
while (results.length < GAMES) {
  for (let game = 0; game < ROUND; game++) results.push(play(fit));
  for (let step = 0; step < 4; step++) ({ fit, information } = improve(fit, results));
  if (results.length % (5 * ROUND) === 0 || results.length >= GAMES)
    console.log(`${table(fit, information, results)}\n`);
}
