// The game in words, for those who do not see the board.

import { compareSquares } from "../board/squares.ts";
import { capitalized, counted } from "../common/text.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Color, Diagram, Played, Unit } from "../engine/index.ts";
import {
  atomsInWords,
  COLORS,
  describeAction,
  lineUpInWords,
  opposite,
  verdict,
} from "../engine/words.ts";
import { listed } from "../text/index.ts";
import type { Selection } from "./selection.ts";

const PHASE_OPENINGS: Record<string, string> = {
  combine: "The drops are over, and combining begins.",
  chess: "Chess begins.",
};

export function actionInWords(played: Played, catalogue: Catalogue): string {
  const { color, check, newPhase, outcome, captured, used } = played;
  const result = outcome && verdict(outcome);
  return [
    `${describeAction(played, catalogue)}`,
    played.kind === "drop" &&
      captured.length > 0 &&
      `Taken: ${listed(captured.map(({ square }) => square))}.`,
    used.length > 0 && `Used: ${listed(used.map(({ square }) => square))}.`,
    ...COLORS.map((side) => {
      const atoms = played.filled.filter(({ color }) => color === side).length;
      return atoms > 0 && `Territory gives ${capitalized(side)} ${counted(atoms, "atom")}.`;
    }),
    lineUpInWords(played),
    check && !outcome && `${capitalized(opposite(color))} is in check.`,
    newPhase && !outcome && catalogue.worded(PHASE_OPENINGS[newPhase] ?? ""),
    result && `${result.headline}. ${result.reason}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export interface UnitGroup {
  /** One of the group's units, to draw. */
  sample: Unit;
  name: string;
  squares: string[];
}

/** A side's units by kind: the king, then the largest first. */
export function groupsByKind(
  units: readonly Unit[],
  color: Color,
  catalogue: Catalogue,
): UnitGroup[] {
  const rank = ({ code, wazirs, ferzes }: Unit): number => (code === "K" ? 1000 : wazirs + ferzes);
  const groups = new Map<string, UnitGroup>();
  const own = units.filter((unit) => unit.color === color);
  for (const unit of own.toSorted(
    (a, b) => rank(b) - rank(a) || compareSquares(a.square, b.square),
  )) {
    const name =
      unit.code === "pile" ? `Pile of ${atomsInWords(unit)}` : catalogue.nameOf(unit.code);
    // Two own pieces may share a name.
    const key = unit.code + name;
    const group = groups.get(key) ?? { sample: unit, name, squares: [] };
    group.squares.push(unit.square);
    groups.set(key, group);
  }
  return [...groups.values()];
}

export function handInWords(hands: Diagram["hands"], color: Color, catalogue: Catalogue): string {
  const held = hands?.filter((item) => item.color === color) ?? [];
  return listed(held.map(({ code, count }) => counted(count, catalogue.nameOf(code))));
}

export function positionInWords(
  { size, units, hands }: Pick<Diagram, "size" | "units" | "hands">,
  catalogue: Catalogue,
): string {
  const sides = COLORS.map((color) => {
    const groups = groupsByKind(units, color, catalogue).map(
      ({ name, squares }) => `${name} ${squares.join(", ")}`,
    );
    const held = handInWords(hands, color, catalogue);
    return `${capitalized(color)}: ${groups.join("; ") || "nothing"}.${held && ` In hand: ${held}.`}`;
  });
  return [`A board of ${size} by ${size}.`, ...sides].join(" ");
}

/** What a player holds and can do with it. Choices bear the numbers of their keys. */
export function selectionInWords(selection: Selection, catalogue: Catalogue): string {
  const numbered = (codes: readonly string[]): string =>
    codes.map((code, index) => `${index + 1}, ${catalogue.nameOf(code)}.`).join(" ");
  switch (selection.kind) {
    case "units": {
      const targets = [...new Set(selection.options?.moves.map(({ to }) => to))];
      return [
        `Selected: ${listed(selection.squares)}.`,
        selection.options &&
          (targets.length > 0 ? `Moves to ${listed(targets)}.` : "It cannot move."),
        selection.builds.length > 0 &&
          `Builds: ${numbered(selection.builds.map(({ code }) => code))}`,
      ]
        .filter(Boolean)
        .join(" ");
    }
    case "placing":
      return `Squares: ${listed([...selection.build.actions.keys()])}.`;
    case "bench":
      return typeof selection.bench === "string" || selection.bench.squares.length === 0
        ? ""
        : `Squares: ${listed(selection.bench.squares)}.`;
    case "promoting":
      return numbered(selection.moves.map(({ promotion }) => promotion ?? selection.code));
    case "dropping":
      return `${catalogue.nameOf(selection.code)} from hand. It may go on ${counted(selection.squares.length, "square")}.`;
    case "sites":
    case "empty":
      return "";
  }
}
