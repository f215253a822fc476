// The game in words, for those who do not see the board.

import { compareSquares } from "../board/squares.ts";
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
import { listed, paragraph, t } from "../text/index.ts";

const squaresOf = (units: readonly Unit[]): string => listed(units.map(({ square }) => square));

export function actionInWords(played: Played, catalogue: Catalogue): string {
  const { color, check, newPhase, outcome, captured, used } = played;
  const sentences = [describeAction(played, catalogue)];
  if (played.kind === "drop" && captured.length > 0)
    sentences.push(t("spoken-taken", { squares: squaresOf(captured) }));
  if (used.length > 0) sentences.push(t("spoken-used", { squares: squaresOf(used) }));
  for (const side of COLORS) {
    const count = played.filled.filter(({ color }) => color === side).length;
    if (count > 0) sentences.push(t("spoken-territory", { side, count }));
  }
  if (played.lineUp) sentences.push(lineUpInWords(played));
  if (outcome) sentences.push(t("spoken-result", { ...verdict(outcome, catalogue.game) }));
  else {
    if (check) sentences.push(t("spoken-check", { side: opposite(color), game: catalogue.game }));
    if (newPhase === "combine") sentences.push(t("spoken-building-begins"));
    if (newPhase === "chess") sentences.push(t("spoken-chess-begins", { game: catalogue.game }));
  }
  return paragraph(...sentences);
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
      unit.code === "pile"
        ? t("spoken-pile", { stones: atomsInWords(unit) })
        : catalogue.nameOf(unit.code);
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
  return listed(
    held.map(({ code, count }) => t("spoken-held", { count, piece: catalogue.nameOf(code) })),
  );
}

export function positionInWords(
  { size, units, hands }: Pick<Diagram, "size" | "units" | "hands">,
  catalogue: Catalogue,
): string {
  const sides = COLORS.map((side) => {
    const groups = groupsByKind(units, side, catalogue).map(
      ({ name, squares }) => `${name} ${squares.join(", ")}`,
    );
    const held = handInWords(hands, side, catalogue);
    const id = groups.length > 0 ? "spoken-side" : "spoken-side-empty";
    const onBoard = t(id, { side, pieces: groups.join("; ") });
    return held ? paragraph(onBoard, t("spoken-hand", { pieces: held })) : onBoard;
  });
  return paragraph(t("spoken-board", { size }), ...sides);
}
