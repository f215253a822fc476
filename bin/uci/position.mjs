// The words after `position`.

import { Game } from "../../dist/engine.js";
import { refusal } from "../../www/common/refusal.mjs";
import { readRules } from "../orthodox.mjs";

/**
 * In chess these draws must be claimed, so a client may play on. The counts then start afresh.
 * @param {Game} game
 * @returns {Game}
 */
function withoutClaimedDraw(game) {
  const reason = game.outcome?.reason;
  if (reason !== "repetition" && reason !== "quiet") return game;
  const spent = reason === "quiet" ? / quiet=\d+/ : " end=repetition";
  const fresh = new Game(game.rules, game.position().replace(spent, ""));
  game.free();
  // Both draws may have come at once.
  return reason === "repetition" ? withoutClaimedDraw(fresh) : fresh;
}

/**
 * @param {string} rulesOption
 * @param {string[]} words
 */
export function readPosition(rulesOption, words) {
  const { rules, position } = readRules(rulesOption);
  const end = words.includes("moves") ? words.indexOf("moves") : words.length;
  const [kind, ...fields] = words.slice(0, end);
  if (kind !== (fields.length > 0 ? "fen" : "startpos"))
    throw refusal(
      "uci-syntax",
      "Write “position startpos” or “position fen …”, then perhaps “moves …”.",
      { command: "position" },
    );
  let game = withoutClaimedDraw(new Game(rules, kind === "fen" ? fields.join(" ") : position));
  for (const [index, action] of words.slice(end + 1).entries()) {
    const cause = game.whyIllegal(action);
    if (cause) {
      const number = index + 1;
      const message = `Move ${number}, ${action}: ${cause.message}`;
      throw refusal("uci-illegal-action", message, { number, action, cause });
    }
    game.play(action);
    game = withoutClaimedDraw(game);
  }
  return game;
}

/**
 * Whether a search could choose this action: it is legal, and not a way to give up or agree.
 * @param {Game} game
 * @param {string} action
 */
export function isSearchable(game, action) {
  if (game.whyIllegal(action)) return false;
  const { kind } = game.play(action);
  game.undo();
  return !["resign", "draw", "timeout"].includes(kind);
}
