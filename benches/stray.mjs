// How long the engine takes over files of nothing but stray signs, just under the limit on size.

import { engine, report } from "./engine.mjs";

const BYTES = 19_000_000;
const LIMIT_MS = 1000;

/** @type {(start: string, filler: string, end?: string) => () => Buffer} */
const file =
  (start, filler, end = "") =>
  () =>
    Buffer.from(start.padEnd(BYTES, filler) + end, "latin1");

/** Of each sort, the slowest that is known. */
export const STRAY_FILES = {
  "SGF: stray brackets": file("(;C[", ";]]", "])"),
  "SGF: empty values": file("(;B[aa])(;C[", "][", "])"),
  "SGF: escaped brackets": file("(;C[", "\\]", "])"),
  "SGF: brackets in Windows-1252": file("(;C[", "é]", "])"),
  "SGF: parentheses": file("(;B[aa])", "("),
  "SGF: a move of spaces": file("(;B[", " ", "])"),
  "record: ep marks": file("@a1 ", "ep "),
  "record: signs that may join an action": file("@a1 ", "= "),
  "record: an endless comment": file("[A b] {", "\\}", "}"),
  "record: an endless tag": file('[A "', '"', '"]'),
  "record: tags after blank lines": file("[A b]", "\n", `${"[A b]".repeat(240)} @a1`),
  "record: tags on one line": file("", "[A b]"),
  "link: plus signs": () => Buffer.from("#actions=".padEnd(1_500_000, "a1+")),
};

/** @param {() => unknown} call */
function millisecondsOf(call) {
  const start = performance.now();
  try {
    call();
  } catch (error) {
    // A refusal is as good an answer as any, but a crash has no code.
    if (!(error instanceof Error && "code" in error)) throw error;
  }
  return performance.now() - start;
}

export function readStrayFiles() {
  const { Game, describeSgf, identify } = engine;
  for (const [name, make] of Object.entries(STRAY_FILES)) {
    const bytes = make();
    const calls = [identify, Game.open, ...(name.startsWith("SGF") ? [describeSgf] : [])];
    const worst = Math.max(...calls.map((call) => millisecondsOf(() => call(bytes))));
    report(name, `${worst.toFixed(0)} ms`, [`${LIMIT_MS} ms`, worst < LIMIT_MS]);
  }
}
