// The levels' ratings, from matches between neighbours, and what several workers gain.

import { LEVEL_RATINGS, RUNGS } from "../www/ladder/rung-table.mjs";
import { engine, report } from "./engine.mjs";
import { computer, play } from "./games.mjs";

/** @import { Player } from "./games.mjs" */

/** The scale has no meaning outside this ladder. Its foot is chosen so that no rating is negative. */
const RATING_OF_LEVEL_1 = 400;
/** For each action. It binds only level 8, which thinks much longer on the page. */
const NODES = 30_000;
const WORKERS = 4;
const WORKER_NODES = 5000;

/**
 * The difference in Elo ratings at which a score is expected. Half a game is added to each side, so
 * that a clean sweep gives a finite one.
 * @param {number} percent
 * @param {number} games
 */
function ratingGap(percent, games) {
  const share = ((percent / 100) * games + 0.5) / (games + 1);
  return 400 * Math.log10(share / (1 - share));
}

/**
 * @param {number} games For each pair of levels, and each preset.
 * @param {string[]} presets
 */
export async function levels(games, presets = ["starter", "draft"]) {
  for (const name of presets) {
    let rating = RATING_OF_LEVEL_1;
    for (let level = 2; level <= 8; level++) {
      const upper = computer({ level, nodes: NODES });
      const lower = computer({ level: level - 1, nodes: NODES });
      const { score, text } = await play(games, () => new engine.Game(name), upper, lower);
      rating += ratingGap(score, games);
      const figure = `${text}, rated ${rating.toFixed(0)}`;
      report(`level ${level} against level ${level - 1}, ${name}`, figure, ["65%", score >= 65]);
    }
  }
}

/**
 * Each rung of the ladder that has a style, against its own level in the classic style.
 * @param {number} games
 */
export async function rungs(games) {
  for (const { level, style, preset, options } of RUNGS) {
    if (style === "classic") continue;
    const start = () => new engine.Game(`${preset},${options}`);
    const styled = computer({ level, style, nodes: NODES });
    const { score, text } = await play(games, start, styled, computer({ level, nodes: NODES }));
    const rating = (LEVEL_RATINGS[level - 1] ?? 0) + ratingGap(score, games);
    report(`level ${level}, ${style} against classic`, `${text}, rated ${rating.toFixed(0)}`);
  }
}

/**
 * The parts of a search against a whole one, each with the same nodes, as if each had a core.
 * @param {number} games
 */
export async function workers(games) {
  const parts = Array.from({ length: WORKERS }, () => new engine.Engine());
  /** @type {Player} */
  const together = (game, rng) => {
    const seed = rng.below(1e9);
    let best = { action: "", score: Number.NEGATIVE_INFINITY };
    for (const [index, part] of parts.entries()) {
      part.start(game, { nodes: WORKER_NODES, seed, part: { index, count: WORKERS } });
      let advice = best;
      for (let step = part.think(); step; step = part.think()) ({ advice } = step);
      if (advice.score > best.score) best = advice;
    }
    return best.action;
  };
  const alone = computer({ nodes: WORKER_NODES });
  const { score, text } = await play(games, () => new engine.Game("starter"), together, alone);
  report(`${WORKERS} workers against one, starter`, text, ["over 50%", score > 50]);
}
