// Games of chess against Fairy-Stockfish.

import { engine, ORTHODOX, ORTHODOX_START } from "./engine.mjs";
import { lastNumber, ownPieces, startFairy } from "./fairy.mjs";
import { play } from "./games.mjs";

/** @import { Game, Random } from "./engine.mjs" */
/** @import { Player } from "./games.mjs" */

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string} variant Fairy-Stockfish's name for it.
 * @property {string} ini
 * @property {string} fen
 * @property {string} rules
 * @property {string} position
 * @property {Record<string, string>} codes Ours for its letters, where they differ.
 */

/** @param {string} row */
const tenByTen = (row) =>
  `${row}/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/${row.toUpperCase()} w - - 0 1`;
const OWN = ownPieces(10, ["NN", "CW", "R4F", "fhNbB"]);

/** @type {[Board, ...Board[]]} */
export const BOARDS = [
  {
    name: "8x8",
    variant: "chess",
    ini: "",
    fen: ORTHODOX_START,
    rules: ORTHODOX,
    position: ORTHODOX_START,
    codes: {},
  },
  {
    name: "10x10",
    variant: "ten",
    ini: "",
    fen: tenByTen("rnabqkbcnr"),
    rules: "size=10",
    position: tenByTen("rnabqkbcnr")
      .replace(/a/gi, (a) => (a === "a" ? "{ab}" : "{AB}"))
      .replace("- - 0 1", "chess"),
    codes: { a: "AB" },
  },
  {
    name: "10x10 with own pieces",
    variant: OWN.name,
    ini: OWN.ini,
    fen: tenByTen("rwxyqkzbnr"),
    rules: OWN.rules,
    position: OWN.position(tenByTen("rwxyqkzbnr")),
    codes: Object.fromEntries(OWN.letters.map((letter, index) => [letter, OWN.codes[index] ?? ""])),
  },
];

/**
 * @param {Board} board
 * @param {Game} game
 */
function uciPosition({ fen, codes }, game) {
  /** @param {string} code */
  const letterOf = (code) => Object.keys(codes).find((key) => codes[key] === code) ?? code;
  const moves = game.history().map(({ action }) => {
    const [move = "", code = ""] = action.split("=");
    return move.replace("-", "") + letterOf(code).toLowerCase();
  });
  return `position fen ${fen} moves ${moves.join(" ")}`;
}

/**
 * @param {number} games
 * @param {Player} player
 * @param {Board} board
 * @param {number} ms For each of Fairy-Stockfish's moves.
 * @param {number} [elo] Full strength if left out.
 */
export async function playFairy(games, player, board, ms, elo) {
  const fairy = await startFairy(board.ini);
  await fairy.newGame({ UCI_Variant: board.variant });
  /** Four random plies that leave the game level, as Fairy-Stockfish sees it.
   * @param {Random} rng */
  const opening = async (rng) => {
    for (;;) {
      const game = new engine.Game(`${board.rules},quiet-turns=50`, board.position);
      for (let ply = 0; ply < 4 && !game.outcome; ply++)
        game.play(rng.pick(game.legalActions()) ?? "");
      await fairy.newGame({ UCI_LimitStrength: false });
      const verdict = await fairy.ask([uciPosition(board, game), "go depth 8"], "bestmove");
      await fairy.newGame(elo ? { UCI_LimitStrength: true, UCI_Elo: elo } : {});
      if (Math.abs(lastNumber(verdict, "score cp")) <= 80) return game;
    }
  };
  /** @type {Player} */
  const opponent = async (game) => {
    const answer = await fairy.ask([uciPosition(board, game), `go movetime ${ms}`], "bestmove");
    const [, from, to, letter = ""] = /bestmove ([a-z]\d+)([a-z]\d+)(\w?)/.exec(answer) ?? [];
    return `${from}-${to}${letter && `=${board.codes[letter] ?? letter}`}`;
  };
  const result = await play(games, opening, player, opponent);
  fairy.stop();
  return result;
}
