// Matches that measure how well the computer plays.

import { playDrops } from "./drops.mjs";
import { engine, random, report } from "./engine.mjs";
import { computer, play } from "./games.mjs";
import { greedyAction } from "./greedy.mjs";
import { noviceAction } from "./novice.mjs";
import { RECIPES } from "./recipes.mjs";
import { BOARDS, playFairy } from "./rival.mjs";

/** @import { Random } from "./engine.mjs" */
/** @import { Player } from "./games.mjs" */

const BEGINNER_ELO = 800;
/** For each action of the matches on `standard`. */
const NODES = 10_000;
const EQUAL_MS = 100;
/** The least score against the last release, by preset. */
const RELEASE_TARGETS = new Map([
  ["sprint", 85],
  ["tournament", 85],
  ["shogi", 85],
  ["standard", 70],
  ["original", 70],
  ["chaos", 70],
]);
/** The armies of one or two kinds that promise most for their atoms, or have won before. */
const NARROW_ARMIES = ["R", "C", "R+C", "Q", "R+Q", "R+B", "R+AM", "FN", "C+ZG"];

/**
 * @param {number} games For each board.
 * @param {string[]} [names] The boards; all if left out.
 */
export async function againstFairy(games, names) {
  for (const board of BOARDS.filter(({ name }) => names?.includes(name) ?? true)) {
    const { score, text } = await playFairy(games, computer({ ms: 100 }), board, 100);
    report(`Fairy-Stockfish, ${board.name}`, text, ["50%", score >= 50]);
  }
}

/** @param {number} games */
export async function againstWeakFairy(games) {
  const { score, text } = await playFairy(games, computer({ ms: 100 }), BOARDS[0], 100, 2200);
  report("Fairy-Stockfish at UCI_Elo 2200", text, ["50%", score >= 50]);
}

/**
 * Another build's computer, which keeps one engine as ours does.
 * @param {typeof engine} other
 * @param {number} ms
 * @returns {Player}
 */
function computerOf(other, ms) {
  const player = computer({ ms }, other);
  return async (game, rng) => {
    const copy = other.Game.fromLink(game.link());
    const action = await player(copy, rng);
    copy.free();
    return action;
  };
}

/**
 * Against another build at equal time.
 * @param {number} games For each preset.
 * @param {typeof engine} other
 * @param {string[]} names The presets.
 */
export async function againstBuild(games, other, names = [...RELEASE_TARGETS.keys()]) {
  for (const name of names) {
    const start = () => new engine.Game(name);
    const ours = computer({ ms: EQUAL_MS });
    const { score, text } = await play(games, start, ours, computerOf(other, EQUAL_MS));
    const target = RELEASE_TARGETS.get(name) ?? 50;
    report(`the other build, ${name}`, text, [`${target}%`, score >= target]);
  }
}

/**
 * A whole game of Go against the last release, which played that by random playouts.
 * @param {number} games
 * @param {typeof engine} release
 */
export async function againstPlayouts(games, release) {
  const rules = "size=9,drops=single,stones=none";
  const ours = computer({ ms: EQUAL_MS });
  const { score, text } = await playDrops(games, rules, ours, computerOf(release, EQUAL_MS));
  report("a search with playouts, 9x9", text, ["over 50%", score > 50]);
}

/**
 * @param {number} games
 * @param {Player} challenger
 */
const challenge = (games, challenger) =>
  play(games, () => new engine.Game("standard"), challenger, computer({ nodes: NODES }));

/**
 * @param {number} games For each army.
 * @param {string[]} armies
 */
export async function narrowArmies(games, armies = NARROW_ARMIES) {
  for (const army of armies) {
    const narrow = computer({ nodes: NODES, builds: army.split("+") });
    const { score, text } = await challenge(games, narrow);
    report(`only ${army}, standard`, text, ["at most 50%", score <= 50]);
  }
}

/** @param {number} games For each recipe. */
export async function recipes(games) {
  for (const [name, recipe] of Object.entries(RECIPES)) {
    const inChess = computer({ nodes: NODES });
    /** @type {Player} */
    const blind = (game, rng) => (game.phase === "chess" ? inChess(game, rng) : recipe(game));
    const { score, text } = await challenge(games, blind);
    report(`the recipe “${name}”`, text, ["at most 10%", score <= 10]);
  }
}

/** @param {number} games For each style. */
export async function styles(games) {
  for (const style of /** @type {const} */ (["fighter", "builder", "cavalry", "giants"])) {
    const start = () => new engine.Game("medium");
    const [styled, classic] = [computer({ nodes: NODES, style }), computer({ nodes: NODES })];
    report(`${style} against classic, medium`, (await play(games, start, styled, classic)).text);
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
  const { text } = await playFairy(games, weakest, BOARDS[0], 10, BEGINNER_ELO);
  report(`level 1 against UCI_Elo ${BEGINNER_ELO}`, text);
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
