// Why an action was bad: what it allows and what it misses, read from two continuations of the game.

import { areNeighbours } from "../board/squares.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { Color, Game, Unit } from "../engine/index.ts";
import {
  atomsInWords,
  isAtom,
  opposite,
  pawnsOf,
  piecesInWords,
  verdict,
} from "../engine/words.ts";
import { listed, t } from "../text/index.ts";
import type { Evaluation } from "../view/adviser.ts";
import type { Continuation, ContinuationStep } from "./continuation.ts";
import { arrivalOf } from "./continuation.ts";

export interface Explanation {
  text: string;
  /** The units that it speaks of. */
  squares?: readonly string[];
}

/** What follows an action, and the evaluation just after it. */
export interface EvaluatedLine {
  continuation: Continuation;
  evaluation: Evaluation;
}

interface Facts {
  /** The game before the action. */
  game: Game;
  worse: EvaluatedLine;
  better: EvaluatedLine;
  us: Color;
  catalogue: Catalogue;
}

type Finder = (facts: Facts) => Explanation | undefined;

/** What a loose atom counts for, and the least gain worth a mention, in the engine's units. */
const ATOM_WORTH = 55;
const MIN_GAIN = 50;

/** The worst thing that an action allows and the best that it misses, as far as there are any. */
export function reasonsFor(game: Game, worse: EvaluatedLine, better: EvaluatedLine): Explanation[] {
  const facts = { game, worse, better, us: game.turn, catalogue: Catalogue.of(game.rules) };
  const first = (finders: Finder[]): Explanation[] =>
    finders.flatMap((find) => find(facts) ?? []).slice(0, 1);
  const reasons = [
    ...first([ending, forcedLoss, lostUnits, noKingAtoms, exposedPiece, idlePass]),
    ...first([
      missedWin,
      missedKing,
      missedCapture,
      spoiledBuild,
      missedBuild,
      missedRescue,
      missedAtari,
    ]),
  ];
  if (reasons.length > 0) return reasons;
  // Territory brings more stones than the drops do, so there the single stone says little.
  const aboutDrops = fillsTerritory(facts) ? [lessGround] : [loneStone, otherMark];
  return first([lateBuild, ...aboutDrops, judgement]);
}

function ending({ worse }: Facts): Explanation | undefined {
  const { outcome } = worse.continuation[0].played;
  if (!outcome) return undefined;
  const id = outcome.winner ? "review-loses-at-once" : "review-draws-at-once";
  return { text: t(id, { reason: verdict(outcome).reason }) };
}

function forcedLoss({ worse, better, us }: Facts): Explanation | undefined {
  const turns = turnsToWin(worse, opposite(us));
  if (endOf(worse).played.outcome?.reason === "no-king" && !endOf(worse).state[us].king) {
    if (endOf(better).played.outcome?.reason === "no-king") return undefined;
    return { text: t("review-no-king", { side: us }) };
  }
  if (turns === undefined) return undefined;
  return { text: t(endsInMate(worse) ? "review-allows-mate" : "review-allows-win", { turns }) };
}

function lostUnits(facts: Facts): Explanation | undefined {
  const { worse, better, us, catalogue } = facts;
  const { lost, won, gain } = tradeIn(worse, facts);
  if (gain > Math.min(0, tradeIn(better, facts).gain) - MIN_GAIN) return undefined;
  const text = t(won.length > 0 ? "review-loses-trade" : "review-loses", {
    side: us,
    lost: unitsInWords(lost, catalogue),
    won: unitsInWords(won, catalogue),
  });
  return takenInAtari(facts) ?? takenAtOnce(facts, lost) ?? forked(facts) ?? { text };
}

function takenInAtari({ worse, us, catalogue }: Facts): Explanation | undefined {
  const { atari } = worse.continuation[0].dangers[us];
  const taker = worse.continuation.find(
    ({ played }) => played.kind === "drop" && played.captured.some(isOn(atari)),
  )?.played;
  if (!taker || taker.color === us) return undefined;
  const group = taker.captured.filter(isOn(atari));
  return {
    text: t("review-taken-in-atari", {
      group: groupInWords(group, catalogue),
      side: taker.color,
      square: taker.placed[0]?.square ?? "",
    }),
    squares: group.map(({ square }) => square),
  };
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

function noKingAtoms({ worse, better, us }: Facts): Explanation | undefined {
  const lack = ({ continuation }: EvaluatedLine): number =>
    atomsIn([continuation[0].state[us].kingShortfall]);
  if (lack(worse) <= lack(better)) return undefined;
  const missing = atomsInWords(worse.continuation[0].state[us].kingShortfall);
  return { text: t("review-short-of-king", { side: us, missing }) };
}

function exposedPiece({ worse, better, us, catalogue }: Facts): Explanation | undefined {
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

function spoiledBuild(facts: Facts): Explanation | undefined {
  const { worse, better, catalogue } = facts;
  const { played } = worse.continuation[0];
  const { played: other } = better.continuation[0];
  const squares = other.used
    .filter(isOn(played.used.map(({ square }) => square)))
    .map(({ square }) => square);
  if (squares.length === 0 || !isWorthMore(other.placed, played.placed, facts.game))
    return undefined;
  return {
    text: t("review-spoils-build", {
      squares: listed(squares),
      pieces: unitsInWords(other.placed, catalogue),
    }),
  };
}

function idlePass(facts: Facts): Explanation | undefined {
  const { worse, us, catalogue } = facts;
  const { played, state } = worse.continuation[0];
  if (played.kind !== "pass") return undefined;
  if (played.phase !== "combine")
    return fillsTerritory(facts) ? undefined : { text: t("review-idle-drop") };
  const atoms = atomsIn([state[us], ...played.cleared.filter(({ color }) => color === us)]);
  // An atom that becomes a pawn is not wasted.
  const lineUp = played.lineUp ?? state.lineUp;
  const spare = atoms - (lineUp ? pawnsOf(lineUp, us) : 0);
  if (spare <= 0) return undefined;
  const what = played.newPhase ? "phase" : "turn";
  const id = lineUp ? `review-idle-${what}-line-up` : `review-idle-${what}`;
  return { text: t(id, { count: spare, game: catalogue.game }) };
}

function missedWin({ better, us }: Facts): Explanation | undefined {
  const turns = turnsToWin(better, us);
  if (turns === undefined) return undefined;
  const id = endsInMate(better) ? "review-misses-mate" : "review-misses-win";
  return { text: t(id, { turns: turns + 1 }) };
}

function missedKing({ worse, better, us }: Facts): Explanation | undefined {
  const hasKing = ({ continuation }: EvaluatedLine): boolean =>
    continuation[0].state[us].king !== null;
  if (hasKing(worse) || !hasKing(better)) return undefined;
  return { text: t("review-misses-king", { side: us }) };
}

function missedCapture(facts: Facts): Explanation | undefined {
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
  const trade = { won: unitsInWords(won, catalogue), lost: unitsInWords(lost, catalogue) };
  return { text: t(lost.length > 0 ? "review-misses-trade" : "review-misses-gain", trade) };
}

function missedBuild(facts: Facts): Explanation | undefined {
  const { worse, better, us, catalogue } = facts;
  const builtIn = ({ continuation }: EvaluatedLine): Unit[] =>
    continuation
      .flatMap(({ played }) =>
        played.kind === "combine" && played.color === us ? played.placed : [],
      )
      .filter((unit) => !isLoose(unit));
  const [less, more] = unmatched(builtIn(worse), builtIn(better));
  if (!isWorthMore(more, less, facts.game)) return undefined;
  const args = { pieces: unitsInWords(more, catalogue), others: unitsInWords(less, catalogue) };
  return { text: t(less.length > 0 ? "review-misses-better-build" : "review-misses-build", args) };
}

function missedRescue(facts: Facts): Explanation | undefined {
  const { worse, better, us, catalogue } = facts;
  const { state, dangers } = worse.continuation[0];
  const other = better.continuation[0];
  const group = state.units
    .filter(isOn(dangers[us].atari))
    .filter(({ square }) => !other.dangers[us].atari.includes(square));
  if (group.length === 0 || takenInAtari(facts)) return undefined;
  const squares = group.map(({ square }) => square);
  return { text: t("review-leaves-atari", { group: groupInWords(group, catalogue) }), squares };
}

function missedAtari({ worse, better, us, catalogue }: Facts): Explanation | undefined {
  const them = opposite(us);
  const { state, dangers } = better.continuation[0];
  const group = state.units
    .filter(isOn(dangers[them].atari))
    .filter(({ square }) => !worse.continuation[0].dangers[them].atari.includes(square))
    .filter(({ square }) => !worse.continuation[0].played.captured.some(isOn([square])));
  if (group.length === 0) return undefined;
  const squares = group.map(({ square }) => square);
  return { text: t("review-misses-atari", { group: groupInWords(group, catalogue) }), squares };
}

function lateBuild({ worse, better, catalogue }: Facts): Explanation | undefined {
  const { kind, placed } = better.continuation[0].played;
  if (kind !== "combine" || worse.continuation[0].played.kind === "combine" || placed.some(isLoose))
    return undefined;
  return { text: t("review-builds-nothing", { pieces: unitsInWords(placed, catalogue) }) };
}

function lessGround({ game, worse, better, us }: Facts): Explanation | undefined {
  const stones = ({ continuation: [{ state }] }: EvaluatedLine): number =>
    atomsIn([state[us], ...state.territory.filter(({ color }) => color === us)]);
  const count = stones(better) - stones(worse);
  if (game.phase !== "drop" || count <= 0) return undefined;
  return { text: t("review-less-ground", { side: us, count }) };
}

function loneStone({ worse, better, us }: Facts): Explanation | undefined {
  const friends = ({ continuation: [{ played, state }] }: EvaluatedLine): number | undefined => {
    const [stone] = played.kind === "drop" ? played.placed : [];
    return (
      stone &&
      state.units.filter((unit) => unit.color === us && areNeighbours(unit.square, stone.square))
        .length
    );
  };
  if (friends(worse) !== 0 || !friends(better)) return undefined;
  return { text: t("review-lone-stone") };
}

function otherMark({ worse, better, us }: Facts): Explanation | undefined {
  const { played, state } = worse.continuation[0];
  const { played: other } = better.continuation[0];
  const made = played.placed[0]?.code;
  const wanted = other.placed[0]?.code;
  if (played.kind !== "drop" || other.kind !== "drop" || !wanted || made === wanted)
    return undefined;
  return { text: t("review-other-mark", { side: us, stones: atomsInWords(state[us]), wanted }) };
}

/** The last resort, where the lines show nothing that can be pointed at. */
function judgement({ worse, us, catalogue }: Facts): Explanation {
  const id = worse.continuation[0].state.truce ? "review-worse-start" : "review-worse-position";
  return { text: t(id, { side: us, game: catalogue.game }) };
}

function fillsTerritory({ catalogue }: Facts): boolean {
  const { options } = catalogue.description;
  return options.some(({ key, value }) => key === "territory" && value === "filled");
}

function endOf({ continuation }: EvaluatedLine): ContinuationStep {
  return continuation.at(-1) ?? continuation[0];
}

/** How many more turns a side needs, if its win is forced. */
function turnsToWin(
  { evaluation: { score, mate } }: EvaluatedLine,
  side: Color,
): number | undefined {
  const leader = score > 0 ? "white" : "black";
  return mate !== null && leader === side ? Math.abs(mate) : undefined;
}

function endsInMate(evaluated: EvaluatedLine): boolean {
  return endOf(evaluated).played.outcome?.reason === "checkmate";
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

/** Two lists without the kinds that they share. */
function unmatched(first: Unit[], second: Unit[]): [Unit[], Unit[]] {
  const rest = [...second];
  const own = first.filter(({ code }) => {
    const twin = rest.findIndex(
      (unit) => unit.code === code || (isAtom(code) && isAtom(unit.code)),
    );
    if (twin >= 0) rest.splice(twin, 1);
    return twin < 0;
  });
  return [own, rest];
}

function isOn(squares: readonly string[]): (unit: Unit) => boolean {
  return ({ square }) => squares.includes(square);
}

function isLoose({ code }: Unit): boolean {
  return code === "pile" || isAtom(code);
}

function atomsIn(holders: readonly Pick<Unit, "wazirs" | "ferzes">[]): number {
  return holders.reduce((sum, { wazirs, ferzes }) => sum + wazirs + ferzes, 0);
}

function worthOf(units: readonly Unit[], game: Game): number {
  const worth = (unit: Unit): number =>
    isLoose(unit) ? ATOM_WORTH * atomsIn([unit]) : game.worth(unit.code);
  return units.reduce((sum, unit) => sum + worth(unit), 0);
}

function isWorthMore(first: Unit[], second: Unit[], game: Game): boolean {
  return worthOf(first, game) >= worthOf(second, game) + MIN_GAIN;
}

/** "the Rook, 2 × Pawn and 3 stones". An own piece's name has no known plural. */
function unitsInWords(units: readonly Unit[], catalogue: Catalogue): string {
  const codes = units.map(({ code }) => (isAtom(code) ? "" : code));
  return listed(
    [...new Set(codes)].map((code) => {
      const count = codes.filter((other) => other === code).length;
      if (!code) return t("review-stones", { count });
      return t("review-pieces", { count, piece: catalogue.nameOf(code) });
    }),
  );
}

/** "the Rook on c3", or "2 stones on c3 and c4". */
function groupInWords(units: readonly Unit[], catalogue: Catalogue): string {
  const squares = units.map(({ square }) => square);
  const [square = ""] = squares;
  if (units.length === 1)
    return units.every(({ code }) => isAtom(code))
      ? t("review-stone-on-square", { square })
      : piecesInWords(units, catalogue);
  const pieces = unitsInWords(units, catalogue);
  return squares.length > 3
    ? t("review-large-group", { pieces, square })
    : t("review-group", { pieces, squares: listed(squares) });
}
