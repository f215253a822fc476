// Matches that measure how well the computer plays.

import { pathToFileURL } from "node:url";
import { engine, ORTHODOX, ORTHODOX_START, random, report } from "./engine.mjs";
import { lastNumber, startFairy } from "./fairy.mjs";
import { greedyAction } from "./greedy.mjs";
import { noviceAction } from "./novice.mjs";

/** @typedef {import("./engine.mjs").Game} Game */
/** @typedef {import("./engine.mjs").Random} Random */
/** @typedef {(game: Game, rng: Random) => string | Promise<string>} Player */

const BEGINNER_ELO = 800;

/**
 * @param {import("../www/engine/index.ts").SearchOptions} options
 * @returns {Player}
 */
const computer = (options) => (game, rng) =>
  game.search({ ...options, seed: rng.below(1e9) }).action;

/**
 * Plays games to their end. Each pair has one start, and the players change colours.
 * @param {number} games
 * @param {(rng: Random) => Game | Promise<Game>} start
 * @param {Player} player
 * @param {Player} opponent
 */
async function play(games, start, player, opponent) {
  let [wins, draws] = [0, 0];
  for (let number = 0; number < games; number++) {
    const game = await start(random(number >> 1));
    const [color, rng] = [number % 2 ? "black" : "white", random(1000 + number)];
    while (!game.outcome) game.play(await (game.turn === color ? player : opponent)(game, rng));
    wins += Number(game.outcome.winner === color);
    draws += Number(game.outcome.winner === null);
    if (process.env.VERBOSE) console.error(color, game.outcome, game.link());
    game.free();
  }
  const score = (100 * (wins + draws / 2)) / games;
  const text = `${score.toFixed(1)}% (+${wins} =${draws} -${games - wins - draws})`;
  return { score, wins: (100 * wins) / games, text };
}

/** @param {Random} rng */
function randomOpening(rng) {
  const game = new engine.Game(`${ORTHODOX},quiet-turns=50`, ORTHODOX_START);
  for (let ply = 0; ply < 4 && !game.outcome; ply++) game.play(rng.pick(game.legalActions()) ?? "");
  return game;
}

/** @param {Game} game */
function uciPosition(game) {
  const moves = game.history().map(({ action }) => action.replace(/[-=]/g, "").toLowerCase());
  return `position fen ${ORTHODOX_START} moves ${moves.join(" ")}`;
}

/**
 * Orthodox chess.
 * @param {number} games
 * @param {Player} player
 * @param {number} ms For each of Fairy-Stockfish's moves.
 * @param {number} [elo] Full strength if left out.
 */
async function playFairy(games, player, ms, elo) {
  const fairy = await startFairy();
  /** Four random plies that leave the game level, as Fairy-Stockfish sees it.
   * @param {Random} rng */
  const opening = async (rng) => {
    for (;;) {
      const game = randomOpening(rng);
      await fairy.newGame({ UCI_LimitStrength: false });
      const verdict = await fairy.ask([uciPosition(game), "go depth 8"], "bestmove");
      await fairy.newGame(elo ? { UCI_LimitStrength: true, UCI_Elo: elo } : {});
      if (Math.abs(lastNumber(verdict, "score cp")) <= 80) return game;
    }
  };
  /** @type {Player} */
  const opponent = async (game) => {
    const answer = await fairy.ask([uciPosition(game), `go movetime ${ms}`], "bestmove");
    const [, from, to, promotion] = /bestmove (\w\d)(\w\d)(\w?)/.exec(answer) ?? [];
    return `${from}-${to}${promotion && `=${promotion}`}`;
  };
  const result = await play(games, opening, player, opponent);
  fairy.stop();
  return result;
}

/**
 * @param {number} games
 * @param {number} [elo] Full strength if left out.
 */
export async function againstFairy(games, elo) {
  const { score, text } = await playFairy(games, computer({ ms: 100 }), 100, elo);
  if (elo) report(`Fairy-Stockfish at UCI_Elo ${elo}`, text, ["50%", score >= 50]);
  else report("Fairy-Stockfish at full strength", text);
}

/**
 * Against another build, to see whether a change helps: orthodox chess, then three presets.
 * @param {number} games For each of the four.
 * @param {string} file The other build's dist/engine.js.
 */
export async function againstBuild(games, file) {
  /** @type {typeof engine} */
  const other = await import(pathToFileURL(file).href);
  await other.default();
  /** @type {Player} */
  const opponent = (game, rng) => {
    const copy = other.Game.fromLink(game.link());
    const action = computer({ ms: 8 })(copy, rng);
    copy.free();
    return action;
  };
  /** @type {[string, (rng: Random) => Game][]} */
  const starts = [
    ["orthodox chess", randomOpening],
    ["quick", () => new engine.Game("quick")],
    ["medium", () => new engine.Game("medium")],
    ["standard", () => new engine.Game("standard")],
  ];
  for (const [name, start] of starts) {
    report(
      `the other build, ${name}`,
      (await play(games, start, computer({ ms: 8 }), opponent)).text,
    );
  }
}

/** @param {number} games For each preset. */
export async function againstGreedy(games) {
  for (const { name } of engine.presets()) {
    const { wins, text } = await play(
      games,
      () => new engine.Game(name),
      computer({ ms: 50 }),
      greedyAction,
    );
    report(`the greedy player, ${name}`, text, ["95% wins", wins >= 95]);
  }
}

/**
 * Level 1 against two stand-ins for a beginner.
 * @param {number} games For each.
 */
export async function beginners(games) {
  const weakest = computer({ level: 1, nodes: 60_000 });
  const novice = await play(games, () => new engine.Game("quick"), weakest, noviceAction);
  report("level 1 against the novice, quick", novice.text, ["under 50%", novice.score < 50]);
  // At so low an Elo it has chosen its move after the first ply, so more time would be wasted.
  const { text } = await playFairy(games, weakest, 10, BEGINNER_ELO);
  report(`level 1 against UCI_Elo ${BEGINNER_ELO}`, text);
}

/** @param {number} games For each pair of levels. */
export async function levels(games) {
  for (let level = 2; level <= 8; level++) {
    const [upper, lower] = [
      computer({ level, nodes: 60_000 }),
      computer({ level: level - 1, nodes: 60_000 }),
    ];
    const { score, text } = await play(games, () => new engine.Game("quick"), upper, lower);
    report(`level ${level} against level ${level - 1}`, text, ["65%", score >= 65]);
  }
}

/**
 * The computer against itself, but for one phase that the opponent plays greedily.
 * @param {number} games For each of two presets.
 * @param {"drop" | "combine"} phase
 */
export async function onePhase(games, phase) {
  const player = computer({ nodes: 10_000 });
  /** @type {Player} */
  const opponent = (game, rng) => (game.phase === phase ? greedyAction : player)(game, rng);
  for (const name of ["quick", "medium"]) {
    const { score, text } = await play(games, () => new engine.Game(name), player, opponent);
    report(`greedy in the ${phase} phase, ${name}`, text, ["70%", score >= 70]);
  }
}

/**
 * A bare king on 19x19, defended by the computer, from random positions.
 * @param {number} games For each pair of pieces.
 */
export function mates(games) {
  for (const pieces of ["QR", "RR"]) {
    /** @type {number[]} */
    const lengths = [];
    for (let number = 0; number < games; number++) {
      const game = scatter([...`Kk${pieces}`], random(number));
      while (!game.outcome) game.play(game.search({ nodes: 20_000, seed: number }).action);
      if (game.outcome.winner === "white") lengths.push(Math.ceil(game.history().length / 2));
    }
    const figure = `${lengths.length} of ${games} mated, the longest in ${Math.max(...lengths)} moves`;
    report(`K${pieces} against a bare king`, figure, ["all", lengths.length === games]);
  }
}

/**
 * @param {string[]} letters
 * @param {Random} rng
 */
function scatter(letters, rng) {
  for (;;) {
    const cells = Array.from({ length: 361 }, () => ".");
    for (const letter of letters) cells[rng.below(361)] = letter;
    const rows = (cells.join("").match(/.{19}/g) ?? []).join("/");
    try {
      const game = new engine.Game("", `${rows.replace(/\.+/g, (run) => `${run.length}`)} w chess`);
      if (game.state().units.length === letters.length) return game;
    } catch (error) {
      // Black may have landed in check.
      if (!(error instanceof Error && "code" in error)) throw error;
    }
  }
}
