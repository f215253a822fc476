// Own pieces against Fairy-Stockfish, which reads much of the same notation.
//
// Left out, as it has no tables for them: riders of any leap but W, F and N; lame riders; lame H
// and G; two legs. Left out, as it reads them otherwise:
// - a range of two digits, of which it takes the first;
// - a range after `g`, which makes it a cannon;
// - a pair such as `fl` or `fs` on K or Q, where it takes the W half for a leap like N;
// - parts that share a direction (`R3R2`, `pRgR`, `NnN`), of which it keeps the last.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { engine, random } from "../../benches/engine.mjs";
import { fairyPerft, ownPieces, startFairy } from "../../benches/fairy.mjs";

/** Every text made of one word from each list. */
const product = (...lists) =>
  lists.reduce(
    (texts, list) => texts.flatMap((text) => list.split(" ").map((word) => text + word)),
    [""],
  );

const LEAPS = "W F D N A H C Z G K R B Q";
const LONE = "f b l r v s ff bb ll rr vv ss fb lr";
const PAIRS = "fl fr bl br lf rf lb rb fs bs lv rv fh bh lh rh";

const FORMS = {
  "leaps and shorthand": product(" m c", LEAPS),
  riders: [...product(" m c", "WW FF NN KK RR"), ...product("W F N K", "0")],
  ranges: product("W F N K R B Q", "2 3 7"),
  directions: [
    ...product(LONE, LEAPS),
    ...product(PAIRS, "W F D N A H C Z G R B"),
    ...product("hl hr", "N C Z"),
    ...product("f b s v fs lb fh", "NN R2 B3"),
  ],
  "lame leaps": product(" m c f s fs lh", "nD nA nN"),
  hoppers: [...product(" m c f s", "p g", "R B Q WW FF"), ...product("p", "R B Q", "2 3 5")],
  "several parts": product("mRcpR mBcpB fmWfcF WfF BN mNcB RcpRnN FAvWsD NNB gRpB nDnAW fR2bR"),
};

const FILES = [..."abcdefghij"];
const RANKS = FILES.map((_, index) => index + 1);
const SIZES = [6, 7, 8, 9, 10];
const FORMS_PER_VARIANT = 4;
/** Deep enough that a unit which blocks a check, or becomes a screen, matters to the reply. */
const DEPTH = 2;
/** The sides to move. Directions are many and simple, and get fewer boards. */
const sides = (family) => "wb".repeat(family === "directions" ? 1 : 3);

const variants = Object.entries(FORMS).flatMap(([family, forms]) =>
  Array.from({ length: Math.ceil(forms.length / FORMS_PER_VARIANT) }, (_, index) => {
    const chosen = forms.slice(index * FORMS_PER_VARIANT, (index + 1) * FORMS_PER_VARIANT);
    const size = SIZES[index % SIZES.length];
    return { family, size, forms: chosen, ...ownPieces(size, chosen) };
  }),
);

const fairy = await startFairy(variants.map(({ ini }) => ini).join(""));
after(fairy.stop);

/** A board as a map from letter to square. The rook and the bishop are there to pin. */
function randomBoard({ size, letters }, { below }) {
  const free = product(FILES.slice(0, size).join(" "), RANKS.slice(0, size).join(" "));
  const army = ["k", "r", "b", ...letters].join("");
  const units = [...army, ...army.toUpperCase()];
  return new Map(units.map((unit) => [unit, free.splice(below(free.length), 1)[0]]));
}

/** The position as a FEN and as a game, unless the side that is not to move is in check. */
function setUp({ size, rules, position }, board, side) {
  const unitAt = new Map([...board].map(([unit, square]) => [square, unit]));
  const row = (rank) => FILES.slice(0, size).map((file) => unitAt.get(file + rank) ?? 1);
  const ranks = RANKS.slice(0, size).map((rank) => row(rank).join(""));
  const fen = `${ranks
    .reverse()
    .join("/")
    .replace(/1+/g, (run) => run.length)} ${side} - - 0 1`;
  try {
    return { fen, game: new engine.Game(rules, position(fen)) };
  } catch (error) {
    if (error.code !== "opposite-check") throw error;
  }
}

async function compare({ fen, game }) {
  const expected = await fairyPerft(fairy, fen, DEPTH);
  assert.equal(game.perft(DEPTH), expected, `${game.rules} ${game.position()}`);
}

/** Compares a random board, and for each piece of `side` that can capture, one where it checks. */
async function compareWithChecks(variant, side, numbers) {
  const armed = variant.letters.filter((_, index) => !/^m[^c]*$/.test(variant.forms[index]));
  const due = new Set(side === "w" ? armed.join("").toUpperCase() : armed);
  const [enemy, enemyKing] = side === "w" ? ["b", "k"] : ["w", "K"];
  for (let tries = 0, isFirst = true; isFirst || due.size > 0; tries++) {
    assert.ok(tries < 1000, `${[...due]} never gives check under ${variant.rules}`);
    const board = randomBoard(variant, numbers);
    const quiet = setUp(variant, board, side);
    if (!quiet) continue;
    if (isFirst) await compare(quiet);
    isFirst = false;
    for (const unit of due) {
      // The enemy king changes places with a unit that the piece attacks.
      const target = numbers.pick(quiet.game.reach(board.get(unit)).attacks);
      const [victim] = [...board].find(([, square]) => square === target) ?? [];
      const swapped = new Map(board).set(victim, board.get(enemyKing)).set(enemyKing, target);
      const check = target && setUp(variant, swapped, enemy);
      if (!check) continue;
      assert.ok(check.game.state().checkers.includes(board.get(unit)));
      await compare(check);
      due.delete(unit);
    }
  }
}

for (const family of Object.keys(FORMS)) {
  test(`perft is Fairy-Stockfish's for ${family}`, async () => {
    const numbers = random(1);
    for (const variant of variants.filter((variant) => variant.family === family)) {
      await fairy.newGame({ UCI_Variant: variant.name });
      for (const side of sides(family)) await compareWithChecks(variant, side, numbers);
    }
  });
}
