// What UCI is told of actions and advice.

/** @import { Advice } from "../../dist/engine.js" */

/** The answer where there is nothing to play. */
export const NO_ACTION = "0000";

/**
 * A move loses its dash, and `=Q` becomes `q`. The engine reads both forms.
 * @param {string} action
 */
export function toUci(action) {
  return action.replace("-", "").replace(/=([A-Z])$/, (_, code) => code.toLowerCase());
}

/**
 * One `info` for each line.
 * @param {Advice} advice
 * @param {number} nps
 * @param {number} ms
 */
export function infoLines(advice, nps, ms) {
  return (advice.lines ?? [advice]).map(({ score, mate, line }, index) =>
    [
      `info depth ${advice.depth} multipv ${index + 1}`,
      mate === null ? `score cp ${score}` : `score mate ${mate}`,
      `nodes ${advice.nodes} nps ${Math.round(nps)} time ${Math.round(ms)}`,
      `pv ${line.map(toUci).join(" ")}`,
    ].join(" "),
  );
}
