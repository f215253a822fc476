// Fairy-Stockfish's wasm build, on one thread with its classical evaluation.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Ten files and ranks, with an archbishop and a chancellor. */
const VARIANTS = `[ten:chess]
maxRank = 10
maxFile = 10
archbishop = a
chancellor = c
castling = false
doubleStep = false
promotionRank = 10
promotionPieceTypes = qrbnac
startFen = rnabqkbcnr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w - - 0 1
`;

export async function startFairy() {
  const wasmBinary = readFileSync(require.resolve("fairy-stockfish-nnue.wasm/stockfish.wasm"));
  const program = await require("fairy-stockfish-nnue.wasm/stockfish.js")({ wasmBinary });
  /** @type {(line: string) => void} */
  let listen = () => {};
  program.addMessageListener((/** @type {string} */ line) => listen(line));

  /**
   * Sends commands, and returns what it prints up to a line that begins with `last`.
   * @param {string[]} commands
   * @param {string} last
   * @returns {Promise<string>}
   */
  const ask = (commands, last) =>
    new Promise((resolve) => {
      let text = "";
      listen = (line) => {
        text += `${line}\n`;
        if (line.startsWith(last)) resolve(text);
      };
      for (const command of commands) program.postMessage(command);
    });

  /** @param {Record<string, string | number | boolean>} options */
  const newGame = (options) => {
    const settings = Object.entries(options).map(([k, v]) => `setoption name ${k} value ${v}`);
    return ask([...settings, "ucinewgame", "isready"], "readyok");
  };

  program.FS.writeFile("/variants.ini", VARIANTS);
  await ask(["uci"], "uciok");
  await newGame({ VariantPath: "/variants.ini", "Use NNUE": false, Threads: 1, Hash: 16 });
  return { ask, newGame, stop: () => program.terminate() };
}

/** @typedef {Awaited<ReturnType<typeof startFairy>>} Fairy */

/**
 * The last number that follows `label` in its output.
 * @param {string} text
 * @param {string} label
 */
export function lastNumber(text, label) {
  return Number([...text.matchAll(new RegExp(`${label} (-?\\d+)`, "g"))].at(-1)?.[1]);
}
