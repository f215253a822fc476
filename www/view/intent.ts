// What a click on a square would do. The cue under the pointer and the click itself both come
// from here, so the cue is always true.

import { stepsBetween } from "../board/squares.ts";
import type { Atoms, Unit } from "../engine/index.ts";
import { messageOf, t } from "../text/index.ts";
import type { Cursor } from "./cursor.ts";
import type {
  BenchSelection,
  PlacingSelection,
  Selection,
  SitesSelection,
  UnitsSelection,
} from "./selection.ts";
import { EMPTY, selectBench, selectUnits } from "./selection.ts";

export type Effect =
  { play: string } | { selection: Selection } | { refuse: string; selection: Selection };

export interface Intent {
  effect: Effect;
  /** The click, in a few words. */
  cue?: string;
  /** The unit that would appear. */
  ghost?: Unit;
  /** The units that would be captured. */
  victims?: readonly string[];
  /** The units that would be taken up. */
  chain?: readonly string[];
}

export function intentAt(cursor: Cursor, selection: Selection, square: string): Intent {
  switch (selection.kind) {
    case "empty":
      return withNothingSelected(cursor, square);
    case "units":
      return withUnitsSelected(cursor, selection, square);
    case "placing":
      return placing(cursor, selection, square);
    case "bench":
      return atBench(cursor, selection, square);
    case "sites":
      return atSites(cursor, selection, square);
    case "dropping":
      return dropping(cursor, selection, square);
    case "promoting":
      return { effect: { selection: EMPTY } };
  }
}

export function select({ shown, state }: Cursor, squares: readonly string[]): Selection {
  return squares.length > 0 ? selectUnits(shown, squares, state.canCombine) : EMPTY;
}

/** A unit of the side to move, as it would stand on a square. Only a pile needs `atoms`. */
export function newUnit({ state }: Cursor, code: string, square: string, atoms?: Atoms): Unit {
  return { square, code, color: state.turn, wazirs: 0, ferzes: 0, ...atoms };
}

/** Says why an action is illegal, and leaves `selection` in hand. */
export function refusal(cursor: Cursor, action: string, selection = EMPTY): Intent {
  const why = cursor.shown.whyIllegal(action);
  return { effect: why ? { refuse: messageOf(why, cursor.catalogue), selection } : { selection } };
}

/** Says why a build may not put its result on one of its own squares. */
function misplaced(cursor: Cursor, action: string, square: string, selection: Selection): Intent {
  return refusal(cursor, action.replace(/@\w+$/, `@${square}`), selection);
}

function withNothingSelected(cursor: Cursor, square: string): Intent {
  const { shown, state } = cursor;
  const unit = cursor.unitAt(square);
  if (unit && state.canMove) {
    if (unit.color !== state.turn) return refusal(cursor, `${square}-${square}`);
    return {
      effect: { selection: select(cursor, [square]) },
      cue: state.stone ? t("cue-select") : undefined,
    };
  }
  if (!state.stone) return { effect: { selection: EMPTY } };

  const { drop, captures } = shown.optionsAt(square);
  if (!drop) return refusal(cursor, `@${square}`);
  const cue = t("cue-drop", { piece: cursor.catalogue.nameOf(drop), taken: captures.length });
  return {
    effect: { play: `@${square}` },
    cue: state.canMove || captures.length > 0 ? cue : undefined,
    ghost: newUnit(cursor, drop, square),
    victims: captures,
  };
}

function withUnitsSelected(cursor: Cursor, selection: UnitsSelection, square: string): Intent {
  const { state } = cursor;
  const { squares, options } = selection;
  const unit = cursor.unitAt(square);
  if (squares.includes(square)) {
    return {
      effect: {
        selection: select(
          cursor,
          squares.filter((selected) => selected !== square),
        ),
      },
      cue: t("cue-let-go"),
    };
  }
  const castling = options?.moves.find(({ rook }) => rook === square);
  if (castling) return { effect: { play: castling.action }, cue: t("cue-castle") };
  if (unit?.color === state.turn) {
    const joined = selectUnits(cursor.shown, [...squares, square], state.canCombine);
    const [source] = joined.combining?.sources ?? [];
    if (source)
      return {
        effect: { selection: joined },
        cue: source.stacking ? t("cue-stack") : t("cue-chain"),
      };
    // A near miss does not throw a chain away: the unit that closes the gap may come next.
    const isNear =
      squares.length > 1 && squares.some((selected) => stepsBetween(selected, square) <= 2);
    if (isNear && state.canChain && cursor.shown.examine([square]).sources.length > 0) {
      return { effect: { selection: joined }, cue: t("cue-chain") };
    }
    return {
      effect: { selection: select(cursor, [square]) },
      cue: state.canCombine ? t("cue-select-instead") : undefined,
    };
  }
  const [from] = squares;
  if (options && from) return moveIntent(cursor, from, square);
  return { effect: { selection: EMPTY }, cue: t("cue-let-go") };
}

/** Taking the unit on `from` to a square that holds no friend, or a king to its rook, by click or by drag. */
export function moveIntent(cursor: Cursor, from: string, to: string): Intent {
  const moves = cursor.shown
    .optionsAt(from)
    .moves.filter((move) => [move.to, move.rook].includes(to));
  const [move] = moves;
  const mover = cursor.unitAt(from);
  const { stone: dueDrop, canCombine, phase } = cursor.state;
  const isAmbiguous = dueDrop !== null || (canCombine && phase !== "combine");
  if (!move || !mover) {
    return { ...refusal(cursor, `${from}-${to}`), cue: dueDrop ? t("cue-let-go") : undefined };
  }
  const plainCue = cursor.unitAt(to) ? t("cue-capture") : t("cue-move");
  const moveCue = isAmbiguous ? plainCue : undefined;
  return {
    effect:
      moves.length > 1
        ? {
            selection: { kind: "promoting", code: mover.code, from, to, moves: moves.toReversed() },
          }
        : { play: move.action },
    cue: move.rook ? t("cue-castle") : moveCue,
    ghost: cursor.unitAt(to) ? undefined : { ...mover, square: to },
  };
}

function dropping(
  cursor: Cursor,
  { code, squares }: Selection & { kind: "dropping" },
  square: string,
): Intent {
  const action = `${code}@${square}`;
  if (squares.includes(square))
    return { effect: { play: action }, ghost: newUnit(cursor, code, square) };
  return cursor.unitAt(square)?.color === cursor.state.turn
    ? withNothingSelected(cursor, square)
    : refusal(cursor, action);
}

function placing(cursor: Cursor, selection: PlacingSelection, square: string): Intent {
  const { from, build } = selection;
  const action = build.actions.get(square);
  if (action) {
    const ghost = newUnit(cursor, build.code, square, from.combining?.pool);
    return { effect: { play: action }, cue: placeCue(cursor, build.code), ghost };
  }
  const [example = ""] = build.actions.values();
  return from.squares.includes(square)
    ? misplaced(cursor, example, square, selection)
    : { effect: { selection: from }, cue: t("button-back") };
}

function placeCue({ catalogue }: Cursor, code: string): string {
  return t("cue-place", { piece: catalogue.nameOf(code) });
}

function atBench(cursor: Cursor, selection: BenchSelection, square: string): Intent {
  const code = selection.outputs[selection.placed.length];
  if (typeof selection.bench === "string" || !code || !selection.bench.squares.includes(square)) {
    // A stray click must not throw away a dozen careful choices.
    const isBlank = selection.outputs.length === 0;
    return {
      effect: isBlank
        ? { selection: selection.from }
        : { refuse: t("workbench-unfinished"), selection },
    };
  }
  const next = selectBench(cursor.shown, { ...selection, placed: [...selection.placed, square] });
  const action = typeof next.bench === "string" ? null : next.bench.action;
  return {
    effect: action ? { play: action } : { selection: next },
    cue: placeCue(cursor, code),
    ghost: newUnit(cursor, code, square),
  };
}

function atSites(cursor: Cursor, selection: SitesSelection, square: string): Intent {
  const { code, sites } = selection;
  const site = sites.find((way) => way.square === square);
  if (site) {
    return {
      effect: { play: site.action },
      cue: placeCue(cursor, code),
      ghost: newUnit(cursor, code, square),
      chain: site.inputs,
    };
  }
  const around = sites.find(({ inputs }) => inputs.includes(square));
  if (around) return misplaced(cursor, around.action, square, selection);
  return cursor.unitAt(square)
    ? withNothingSelected(cursor, square)
    : { effect: { selection: EMPTY } };
}
