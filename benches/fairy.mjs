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

/** @param {string} variants more variants, as in its variants.ini */
export async function startFairy(variants = "") {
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

  program.FS.writeFile("/variants.ini", VARIANTS + variants);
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

/**
 * @param {Fairy} fairy
 * @param {string} fen
 * @param {number} depth
 */
export async function fairyPerft(fairy, fen, depth) {
  const text = await fairy.ask([`position fen ${fen}`, `go perft ${depth}`], "Nodes searched");
  return lastNumber(text, "Nodes searched:");
}

/**
 * Chess without castling or double steps, with up to four more pieces, as each engine spells it.
 * In a FEN they are `w`, `x`, `y` and `z`. A pawn promotes to Q, R, B or N, or to any of them.
 * @param {number} size
 * @param {string[]} forms their Betza texts
 */
export function ownPieces(size, forms) {
  const letters = [..."wxyz"].slice(0, forms.length);
  const codes = letters.map((letter) => `${letter.toUpperCase()}1`);
  const name = `own-${size}-${forms.join("-")}`;
  const kings = [`k${size - 1}`, ...Array(size - 2).fill(size), `${size - 1}K`].join("/");
  const ini = [
    `[${name}:chess]`,
    `maxRank = ${size}`,
    `maxFile = ${size}`,
    "castling = false",
    "doubleStep = false",
    `promotionRank = ${size}`,
    `promotionPieceTypes = qrbn${letters.join("")}`,
    `startFen = ${kings} w - - 0 1`,
    ...forms.map((form, index) => `customPiece${index + 1} = ${letters[index]}:${form}`),
  ];
  const pieces = codes.map((code, index) => `piece.${code}=${forms[index]},cost.${code}=2W2F`);
  return {
    name,
    letters,
    codes,
    ini: `${ini.join("\n")}\n`,
    rules: `size=${size},${pieces}`,
    /** @param {string} fen */
    position: (fen) => fen.replace(/[w-z](?=.* [wb] )/gi, "{$&1}").replace(/- - 0 1$/, "chess"),
  };
}
