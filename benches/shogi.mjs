// Ordinary shogi beside Fairy-Stockfish: perft, and a match.

import { engine, report } from "./engine.mjs";
import { fairyPerft, lastNumber, startFairy } from "./fairy.mjs";
import { computer, play } from "./games.mjs";
import { race } from "./speed.mjs";

/** @import { Game, Random } from "./engine.mjs" */

export const RULES = "size=9,home=3,set=shogi";
const START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
/** @type {Record<string, string>} */
const LETTERS = { FU: "P", KY: "L", KE: "N", GI: "S", KI: "G", KA: "B", HI: "R" };

/** @type {[name: string, sfen: string, depth: number][]} */
export const POSITIONS = [
  ["shogi start", START, 5],
  ["shogi middle game", "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1", 3],
];

/** It has the hands in brackets, and calls the first player White as we do.
 * @param {string} sfen */
function fenOf(sfen) {
  const [board, side, hands = ""] = sfen.split(" ");
  const held = hands.replace(/(\d+)(\D)/g, (_, count, letter) => letter.repeat(count));
  return `${board}[${held.replace("-", "")}] ${side === "b" ? "w" : "b"} - - 0 1`;
}

/** It counts mates by a dropped pawn too, so the totals may differ a little. */
export async function shogiSpeed() {
  const fairy = await startFairy();
  for (const [name, sfen, depth] of POSITIONS) {
    const game = new engine.Game(RULES, sfen);
    const reset = () => fairy.newGame({ UCI_Variant: "shogi" });
    await race(
      `perft ${depth}, ${name}`,
      () => game.perft(depth),
      () => fairyPerft(fairy, fenOf(sfen), depth),
      reset,
    );
  }
  fairy.stop();
}

/** @param {Game} game */
function uciPosition(game) {
  const moves = game.history().map(({ action }) =>
    action
      .replace(/^\w\w(?=@)/, (code) => LETTERS[code] ?? code)
      .replace("-", "")
      .replace(/=.*/, "+"),
  );
  return `position fen ${fenOf(START)} moves ${moves.join(" ")}`;
}

/**
 * At 100 ms a move, from four random plies that it judges level.
 * @param {number} games
 * @param {number} [elo] Full strength if left out.
 */
export async function shogiMatch(games, elo) {
  const fairy = await startFairy();
  await fairy.newGame({ UCI_Variant: "shogi" });
  const opening = async (/** @type {Random} */ rng) => {
    for (;;) {
      const game = new engine.Game(RULES, START);
      for (let ply = 0; ply < 4; ply++) game.play(rng.pick(game.legalActions()) ?? "");
      await fairy.newGame({ UCI_LimitStrength: false });
      const verdict = await fairy.ask([uciPosition(game), "go depth 8"], "bestmove");
      await fairy.newGame(elo ? { UCI_LimitStrength: true, UCI_Elo: elo } : {});
      if (Math.abs(lastNumber(verdict, "score cp")) <= 80) return game;
    }
  };
  const opponent = async (/** @type {Game} */ game) => {
    const answer = await fairy.ask([uciPosition(game), "go movetime 100"], "bestmove");
    const [, from = "", to, plus] = /bestmove (\w@|\w\d)(\w\d)(\+?)/.exec(answer) ?? [];
    const code = Object.keys(LETTERS).find((key) => `${LETTERS[key]}@` === from);
    const wanted = code ? `${code}@${to}` : `${from}-${to}`;
    const fits = (/** @type {string} */ action) =>
      action.startsWith(wanted) && action.includes("=") === (plus === "+");
    // It may mate by a dropped pawn, which loses. Any other misfit is a fault here, and throws.
    const isFoul = game.whyIllegal(wanted)?.code === "pawn-drop-mate";
    return isFoul ? "resign" : (game.legalActions().find(fits) ?? answer);
  };
  const { score, text } = await play(games, opening, computer({ ms: 100 }), opponent);
  fairy.stop();
  report(
    `shogi, Fairy-Stockfish ${elo ? `at UCI_Elo ${elo}` : "at full strength"}`,
    text,
    elo ? ["50%", score >= 50] : undefined,
  );
}
