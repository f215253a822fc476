// The stones that a drop costs, and the group or the ground where they are lost.

import { compareSquares, coordinates } from "../../board/squares.ts";
import type { Forecast, Unit } from "../../engine/index.ts";
import { opposite } from "../../engine/words.ts";
import { listed, t } from "../../text/index.ts";
import { signOf } from "../evaluation.ts";
import { type Explanation, type Facts, isOn } from "./facts.ts";
import { groupInWords } from "./words.ts";

/** How far an owner must shift to be named, where 2 is from surely ours to surely theirs. */
const GROUP_SHIFT = 0.6;
const POINT_SHIFT = 0.35;
const MAX_POINTS = 4;

/** What both sides can expect after the action, and after the better one. */
export function stonesLost({ worse, better, us }: Facts): Explanation | undefined {
  const [actual, possible] = [worse, better].map((line) => outlookOf(line)?.atoms);
  if (!actual || !possible) return undefined;
  const them = opposite(us);
  const counts = {
    ours: Math.round(actual[us]),
    theirs: Math.round(actual[them]),
    oursBetter: Math.round(possible[us]),
    theirsBetter: Math.round(possible[them]),
  };
  if (counts.ours - counts.theirs >= counts.oursBetter - counts.theirsBetter) return undefined;
  return { text: t("review-stones-lost", { side: us, ...counts }) };
}

export function takenInAtari({ worse, better, us, catalogue }: Facts): Explanation | undefined {
  // Stones that the better line loses too were past saving.
  const doomed = better.continuation.flatMap(({ played }) => played.captured);
  const atari = worse.continuation[0].dangers[us].atari
    .filter((square) => !better.continuation[0].dangers[us].atari.includes(square))
    .filter((square) => !doomed.some(isOn([square])));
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

export function missedStones({ worse, better, catalogue }: Facts): Explanation | undefined {
  const { captured, kind } = better.continuation[0].played;
  if (kind !== "drop" || captured.length <= worse.continuation[0].played.captured.length)
    return undefined;
  const text = t("review-misses-capture", { group: groupInWords(captured, catalogue) });
  return { text, squares: captured.map(({ square }) => square) };
}

/** The group whose fate the action changes most. */
export function changedGroup(facts: Facts): Explanation | undefined {
  const { game, us, catalogue } = facts;
  const shift = shiftOfOwners(facts);
  const total = (group: Unit[]): number =>
    group.reduce((sum, { square }) => sum + (shift[square] ?? 0), 0);
  const [group] = groupsOf(game.state().units)
    .filter((units) => total(units) >= GROUP_SHIFT * units.length)
    .sort((first, second) => total(second) - total(first));
  if (!group) return undefined;
  const id = group[0]?.color === us ? "review-group-in-danger" : "review-group-escapes";
  const text = t(id, { group: groupInWords(group, catalogue), side: opposite(us) });
  return { text, squares: group.map(({ square }) => square) };
}

/** The empty points that lean further to the opponent after the action. */
export function lostGround(facts: Facts): Explanation | undefined {
  const { game, us, worse } = facts;
  const taken = game.state().units.map(({ square }) => square);
  const squares = Object.entries(shiftOfOwners(facts))
    .filter(([square, shift]) => shift >= POINT_SHIFT && !taken.includes(square))
    .sort(([, first], [, second]) => second - first)
    .slice(0, MAX_POINTS)
    .map(([square]) => square)
    .sort(compareSquares);
  if (squares.length === 0) return undefined;
  const isPass = worse.continuation[0].played.kind === "pass";
  const id = isPass ? "review-pass-gives-ground" : "review-gives-ground";
  return { text: t(id, { side: opposite(us), squares: listed(squares) }), squares };
}

export function idleDrop({ worse }: Facts): Explanation | undefined {
  const isPass = worse.continuation[0].played.kind === "pass";
  return isPass ? { text: t("review-idle-drop") } : undefined;
}

/** The forecast after an action or, if that has ended the drops, what they have come to. */
function outlookOf({ evaluation, continuation }: Facts["worse"]): Forecast | undefined {
  const { state } = continuation[0];
  if (state.phase === "drop") return evaluation.forecast;
  const count = (side: Unit["color"]): number =>
    state.units.filter(({ color }) => color === side).length;
  return {
    atoms: { white: count("white"), black: count("black") },
    owners: Object.fromEntries(state.units.map(({ square, color }) => [square, signOf(color)])),
  };
}

/** For each point, how much likelier it is to be ours after the better action. */
function shiftOfOwners({ worse, better, us }: Facts): Record<string, number> {
  const [actual, possible] = [worse, better].map((line) => outlookOf(line)?.owners);
  if (!actual || !possible) return {};
  const shift = (square: string): [string, number] => [
    square,
    signOf(us) * ((possible[square] ?? 0) - (actual[square] ?? 0)),
  ];
  return Object.fromEntries(Object.keys({ ...actual, ...possible }).map(shift));
}

/** The units of one colour that are joined along the lines. */
function groupsOf(units: readonly Unit[]): Unit[][] {
  let groups: Unit[][] = [];
  for (const unit of units) {
    const joined = groups.filter((group) => group.some((other) => areJoined(unit, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), unit]];
  }
  return groups;
}

function areJoined(first: Unit, second: Unit): boolean {
  const [x1, y1] = coordinates(first.square);
  const [x2, y2] = coordinates(second.square);
  return first.color === second.color && Math.abs(x1 - x2) + Math.abs(y1 - y2) === 1;
}
