// The better army that a side could have built, and what put it out of reach.

import { compareSquares } from "../../board/squares.ts";
import type { Color, Played } from "../../engine/index.ts";
import { isAtom, opposite } from "../../engine/words.ts";
import { listed, t } from "../../text/index.ts";
import { armyWorth } from "../evaluation.ts";
import { type EvaluatedLine, type Explanation, type Facts, isOn, unmatched } from "./facts.ts";
import { unitsInWords } from "./words.ts";

/** Two plans for the same stones often differ by less than this, in the engine's units. */
const MIN_DIFFERENCE = 90;
/** Of armies that differ in more kinds, only the best pieces lost are named. */
const MAX_KINDS = 4;

interface Piece {
  code: string;
}

/** How a side's army differs: what it gets only after the action, and only after the better one. */
interface Difference {
  actual: Piece[];
  possible: Piece[];
  /** How much more `possible` is worth. */
  gain: number;
}

export function worseArmy(facts: Facts): Explanation | undefined {
  const { us, catalogue } = facts;
  const { actual, possible, gain } = differenceFor(us, facts);
  if (gain < MIN_DIFFERENCE) return undefined;
  const kinds = new Set([...actual, ...possible].map(({ code }) => code));
  const isListed = actual.length > 0 && kinds.size <= MAX_KINDS;
  const text = t(isListed ? "review-worse-army" : "review-smaller-army", {
    side: us,
    pieces: unitsInWords(isListed ? possible : possible.slice(0, 2), catalogue),
    others: unitsInWords(actual, catalogue),
    pawns: Math.round(gain / 100),
  });
  return { text };
}

/** Why the better army is out of reach. */
export function spoiledArmy(facts: Facts): Explanation | undefined {
  const { worse, us, catalogue } = facts;
  const { possible, gain } = differenceFor(us, facts);
  if (gain < MIN_DIFFERENCE) return undefined;
  const { played } = worse.continuation[0];
  const wanted = buildsOfBetterArmy(facts).filter(({ placed }) =>
    placed.some(({ code }) => possible.some((piece) => piece.code === code)),
  );
  if (played.kind === "pass" && wanted[0])
    return {
      text: t("review-builds-nothing", { pieces: unitsInWords(wanted[0].placed, catalogue) }),
    };

  const isSpent = isOn(played.used.map(({ square }) => square));
  const spoiled = wanted.find(({ used }) => used.some(isSpent));
  if (!spoiled) return undefined;
  const squares = spoiled.used
    .filter(isSpent)
    .map(({ square }) => square)
    .sort(compareSquares);
  const pieces = unitsInWords(spoiled.placed, catalogue);
  return { text: t("review-spoils-build", { squares: listed(squares), pieces }), squares };
}

/** Under shared caps: a piece that the better action would have taken before the opponent could. */
export function lostRace(facts: Facts): Explanation | undefined {
  const { better, us, catalogue } = facts;
  const { played, state } = better.continuation[0];
  const them = opposite(us);
  const { actual } = differenceFor(them, facts);
  const piece = played.placed.find(
    ({ code }) => state.taken.includes(code) && actual.some((other) => other.code === code),
  );
  if (!piece) return undefined;
  return { text: t("review-loses-race", { side: them, piece: catalogue.nameOf(piece.code) }) };
}

/** What the opponent's army gains, where the side's own is no worse. */
export function betterEnemyArmy(facts: Facts): Explanation | undefined {
  const side = opposite(facts.us);
  const { actual, possible, gain } = differenceFor(side, facts);
  if (-gain < MIN_DIFFERENCE || possible.length === 0) return undefined;
  const text = t("review-enemy-army", {
    side,
    pieces: unitsInWords(actual, facts.catalogue),
    others: unitsInWords(possible, facts.catalogue),
  });
  return { text };
}

function differenceFor(side: Color, { worse, better, game }: Facts): Difference {
  const [actual, possible] = unmatched(armyAfter(worse, side), armyAfter(better, side));
  const worthOf = (pieces: Piece[]): number =>
    armyWorth(
      pieces.map(({ code }) => code),
      game,
    );
  const bestFirst = (pieces: Piece[]): Piece[] =>
    pieces.toSorted((first, second) => worthOf([second]) - worthOf([first]));
  return {
    actual: bestFirst(actual),
    possible: bestFirst(possible),
    gain: worthOf(possible) - worthOf(actual),
  };
}

/** The army that is planned after an action or, if there is no plan, the one that its line ends building with. */
function armyAfter({ evaluation, continuation }: EvaluatedLine, side: Color): Piece[] {
  if (evaluation.armies) return evaluation.armies[side].army.map((code) => ({ code }));
  const { state } = continuation.find(({ played }) => played.newPhase) ?? continuation[0];
  return state.units.filter(
    ({ color, code }) => color === side && !isAtom(code) && code !== "pile",
  );
}

/** The side's builds in the better line, the most valuable first. */
function buildsOfBetterArmy({ game, better, us }: Facts): Played[] {
  const ahead = game.clone();
  const actions = [better.continuation[0].played.action, ...better.evaluation.line];
  const line = actions.map((action) => ahead.play(action));
  ahead.free();
  const worthOf = ({ placed }: Played): number =>
    armyWorth(
      placed.map(({ code }) => code),
      game,
    );
  return line
    .filter(({ kind, color }) => kind === "combine" && color === us)
    .sort((first, second) => worthOf(second) - worthOf(first));
}
