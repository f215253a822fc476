// The pieces that fall after an action, and those that it could have won.

import type { Game, Played, Unit } from "../../engine/index.ts";
import { isAtom, opposite, piecesInWords } from "../../engine/words.ts";
import { t } from "../../text/index.ts";
import { arrivalOf } from "../continuation.ts";
import {
  atomsIn,
  type EvaluatedLine,
  type Explanation,
  type Facts,
  isOn,
  MIN_GAIN,
  unmatched,
} from "./facts.ts";
import { groupInWords, unitsInWords } from "./words.ts";

/** What a loose stone counts for once pieces move, in the engine's units. */
const ATOM_WORTH = 55;

export function lostUnits(facts: Facts): Explanation | undefined {
  const { worse, better, us, catalogue } = facts;
  const { lost, won, gain } = tradeIn(worse, facts);
  if (gain > Math.min(0, tradeIn(better, facts).gain) - MIN_GAIN) return undefined;
  const found = takenAtOnce(facts, lost) ?? forked(facts);
  if (found) return found;

  const victims = whereTheyStand(lost, worse, facts);
  const text = t(won.length > 0 ? "review-loses-trade" : "review-loses", {
    side: us,
    lost: victims ? piecesInWords(victims, catalogue) : unitsInWords(lost, catalogue),
    won: unitsInWords(won, catalogue),
    reply: worse.continuation[1]?.played.san ?? worse.continuation[1]?.played.action ?? "",
  });
  return { text, squares: victims?.map(({ square }) => square) ?? [] };
}

function takenAtOnce({ worse, us, catalogue }: Facts, lost: Unit[]): Explanation | undefined {
  const [{ played, dangers }, reply] = worse.continuation;
  const victim = reply?.played.captured[0];
  const taker = reply?.played.moved;
  if (!victim || !taker || !lost.some(({ code }) => code === victim.code)) return undefined;
  const { square } = victim;
  if (!dangers[us].hanging.includes(square)) return undefined;
  const args = {
    piece: catalogue.nameOf(victim.code),
    square,
    side: opposite(us),
    attacker: catalogue.nameOf(taker.code),
    from: taker.from,
    won: unitsInWords(played.captured, catalogue),
  };
  // The board on show is the one before the line-up, so no square is marked.
  if (played.lineUp) return { text: t("review-hangs-after-line-up", args) };
  let id = "review-hangs";
  if (arrivalOf(played) !== square) id = "review-left-hanging";
  else if (played.captured.length > 0) id = "review-given-away";
  return { text: t(id, args), squares: [square] };
}

function forked({ worse, us, catalogue }: Facts): Explanation | undefined {
  const [, fork, , blow] = worse.continuation;
  const forker = blow?.played.moved;
  const victim = blow?.played.captured[0];
  if (!fork || !forker || !victim || arrivalOf(fork.played) !== forker.from) return undefined;
  const prongs = fork.state.units
    .filter(isOn(fork.attacks))
    .filter(
      (unit) => unit.code === "K" || isOn([victim.square, ...fork.dangers[us].hanging])(unit),
    );
  const isVictim = ({ square, code }: Unit): boolean =>
    square === victim.square && code === victim.code;
  if (prongs.length < 2 || !prongs.some(isVictim)) return undefined;
  return {
    text: t(fork.played.moved ? "review-fork" : "review-fork-by-drop", {
      side: opposite(us),
      attacker: catalogue.nameOf(forker.code),
      square: forker.from,
      pieces: unitsInWords(prongs, catalogue),
    }),
    squares: prongs.map(({ square }) => square),
  };
}

export function allowedPromotion({ worse, better, us }: Facts): Explanation | undefined {
  const side = opposite(us);
  const promotion = promotionIn(worse, side);
  if (!promotion || promotionIn(better, side)) return undefined;
  return { text: t("review-allows-promotion", { side, square: promotion }) };
}

export function missedPromotion({ worse, better, us }: Facts): Explanation | undefined {
  const promotion = promotionIn(better, us);
  if (!promotion || promotionIn(worse, us)) return undefined;
  return { text: t("review-misses-promotion", { square: promotion }) };
}

export function exposedPiece({ worse, better, us, catalogue }: Facts): Explanation | undefined {
  const { state, dangers } = worse.continuation[0];
  const other = better.continuation[0];
  const unit = state.units
    .filter(isOn(dangers[us].hanging))
    .find(({ square }) => !other.dangers[us].hanging.includes(square));
  if (!state.truce || !unit) return undefined;
  return {
    text: t("review-will-hang", {
      piece: catalogue.nameOf(unit.code),
      square: unit.square,
      game: catalogue.game,
    }),
    squares: [unit.square],
  };
}

export function missedCapture(facts: Facts): Explanation | undefined {
  const { worse, better, catalogue } = facts;
  const { lost, won, gain } = tradeIn(better, facts);
  const actual = tradeIn(worse, facts).gain;
  // Beside a great loss, a small chance is not worth mentioning.
  if (gain < Math.max(actual, -actual / 4) + MIN_GAIN) return undefined;
  const { captured } = better.continuation[0].played;
  if (lost.length === 0 && captured.length === won.length) {
    const squares = captured.map(({ square }) => square);
    return {
      text: t("review-misses-capture", { group: groupInWords(captured, catalogue) }),
      squares,
    };
  }
  const victims = whereTheyStand(won, better, facts);
  const text = t(lost.length > 0 ? "review-misses-trade" : "review-misses-gain", {
    won: victims ? piecesInWords(victims, catalogue) : unitsInWords(won, catalogue),
    lost: unitsInWords(lost, catalogue),
  });
  return { text, squares: victims?.map(({ square }) => square) ?? [] };
}

/** The square on which a side promotes a piece that then survives. */
function promotionIn({ continuation }: EvaluatedLine, side: Played["color"]): string | undefined {
  const promotion = continuation.find(({ played }, index) => {
    const { color, kind, placed } = played;
    const taken = continuation[index + 1]?.played.captured ?? [];
    const isTaken = taken.some(isOn(placed.map(({ square }) => square)));
    return color === side && kind === "move" && placed.length > 0 && !isTaken;
  });
  return promotion?.played.placed[0]?.square;
}

/** Up to two units that a line captures, on the squares that they have before it, if they are there. */
function whereTheyStand(
  captured: readonly Unit[],
  { continuation }: EvaluatedLine,
  { game }: Facts,
): Unit[] | undefined {
  const actions = continuation.map(({ played }) => played);
  if (captured.length > 2 || actions.some(({ lineUp }) => lineUp)) return undefined;
  const { units } = game.state();
  const found = captured.flatMap((victim) => {
    const end = actions.findIndex((played) => played.captured.includes(victim));
    let { square } = victim;
    for (const { moved, color } of actions.slice(0, end).reverse())
      if (color === victim.color && moved?.to === square) square = moved.from;
    return units.find((unit) => unit.square === square && unit.code === victim.code) ?? [];
  });
  return found.length === captured.length ? found : undefined;
}

/** What our side loses and wins in a continuation, apart from like for like. */
function tradeIn(
  { continuation }: EvaluatedLine,
  { us, game }: Facts,
): { lost: Unit[]; won: Unit[]; gain: number } {
  const taken = continuation.flatMap(({ played }) => played.captured);
  const [lost, won] = unmatched(
    taken.filter(({ color }) => color === us),
    taken.filter(({ color }) => color !== us),
  );
  return { lost, won, gain: worthOf(won, game) - worthOf(lost, game) };
}

function isLoose({ code }: Unit): boolean {
  return code === "pile" || isAtom(code);
}

function worthOf(units: readonly Unit[], game: Game): number {
  const worth = (unit: Unit): number =>
    isLoose(unit) ? ATOM_WORTH * atomsIn([unit]) : game.worth(unit.code);
  return units.reduce((sum, unit) => sum + worth(unit), 0);
}
