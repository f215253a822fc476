// What a click on a square would do. The cue under the pointer and the click itself both come
// from here, so the cue is always true.

import { stepsBetween } from "../board/squares.ts";
import { counted } from "../common/text.ts";
import type { Atoms, Unit } from "../engine/index.ts";
import type { Cursor } from "./cursor.ts";
import type { BenchSelection, PlacingSelection, Selection, UnitsSelection } from "./selection.ts";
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
      return hunting(cursor, selection, square);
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

function refusal(cursor: Cursor, action: string): Intent {
  const message = cursor.shown.whyIllegal(action)?.message;
  return { effect: message ? { refuse: message, selection: EMPTY } : { selection: EMPTY } };
}

function withNothingSelected(cursor: Cursor, square: string): Intent {
  const { shown, state } = cursor;
  const unit = cursor.unitAt(square);
  if (unit && state.canMove) {
    if (unit.color !== state.turn) return refusal(cursor, `${square}-${square}`);
    return {
      effect: { selection: select(cursor, [square]) },
      cue: state.stone ? "Select" : undefined,
    };
  }
  if (!state.stone) return { effect: { selection: EMPTY } };

  const { drop, captures } = shown.optionsAt(square);
  if (!drop) return refusal(cursor, `@${square}`);
  const capturing = captures.length > 0 ? `, capturing ${counted(captures.length, "unit")}` : "";
  return {
    effect: { play: `@${square}` },
    cue:
      state.canMove || capturing
        ? `Drop a ${cursor.catalogue.nameOf(drop)}${capturing}`
        : undefined,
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
      cue: "Let go",
    };
  }
  const castling = options?.moves.find(({ rook }) => rook === square);
  if (castling) return { effect: { play: castling.action }, cue: "Castle" };
  if (unit?.color === state.turn) {
    const joined = selectUnits(cursor.shown, [...squares, square], state.canCombine);
    const [source] = joined.combining?.sources ?? [];
    if (source)
      return {
        effect: { selection: joined },
        cue: source.stacking ? "Stack here" : "Add to the chain",
      };
    // A near miss does not throw a chain away: the unit that closes the gap may come next.
    const isNear =
      squares.length > 1 && squares.some((selected) => stepsBetween(selected, square) <= 2);
    if (isNear && state.canChain && cursor.shown.examine([square]).sources.length > 0) {
      return { effect: { selection: joined }, cue: "Add to the chain" };
    }
    return {
      effect: { selection: select(cursor, [square]) },
      cue: state.canCombine ? "Select instead" : undefined,
    };
  }
  const [from] = squares;
  // An empty square that the unit could never reach is where a player puts it back.
  const isAimed =
    options &&
    from &&
    (unit ||
      options.moves.some(({ to }) => to === square) ||
      cursor.shown.reach(from).moves.includes(square));
  if (isAimed) return moveIntent(cursor, from, square);
  return { effect: { selection: EMPTY }, cue: options && !state.stone ? undefined : "Let go" };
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
    return { ...refusal(cursor, `${from}-${to}`), cue: dueDrop ? "Let go" : undefined };
  }
  const plainCue = cursor.unitAt(to) ? "Capture" : "Move here";
  const moveCue = isAmbiguous ? plainCue : undefined;
  return {
    effect:
      moves.length > 1
        ? {
            selection: { kind: "promoting", code: mover.code, from, to, moves: moves.toReversed() },
          }
        : { play: move.action },
    cue: move.rook ? "Castle" : moveCue,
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

function placing(cursor: Cursor, { from, build }: PlacingSelection, square: string): Intent {
  const action = build.actions.get(square);
  if (action) {
    const ghost = newUnit(cursor, build.code, square, from.combining?.pool);
    return { effect: { play: action }, cue: `${cursor.catalogue.nameOf(build.code)} here`, ghost };
  }
  const [example = ""] = build.actions.values();
  const why =
    from.squares.includes(square) &&
    cursor.shown.whyIllegal(example.replace(/@\w+$/, `@${square}`));
  return {
    effect: why
      ? { refuse: why.message, selection: { kind: "placing", from, build } }
      : { selection: from },
    cue: why ? undefined : "Back",
  };
}

function atBench(cursor: Cursor, selection: BenchSelection, square: string): Intent {
  const code = selection.outputs[selection.placed.length];
  if (typeof selection.bench === "string" || !code || !selection.bench.squares.includes(square)) {
    // A stray click must not throw away a dozen careful choices.
    const isBlank = selection.outputs.length === 0;
    return {
      effect: isBlank
        ? { selection: selection.from }
        : { refuse: "Finish at the workbench, or leave it with Back.", selection },
    };
  }
  const next = selectBench(cursor.shown, { ...selection, placed: [...selection.placed, square] });
  const action = typeof next.bench === "string" ? null : next.bench.action;
  return {
    effect: action ? { play: action } : { selection: next },
    cue: `${cursor.catalogue.nameOf(code)} here`,
    ghost: newUnit(cursor, code, square),
  };
}

function hunting(
  cursor: Cursor,
  { code, sites }: Selection & { kind: "sites" },
  square: string,
): Intent {
  const site = sites.find(({ inputs }) => inputs.includes(square));
  if (!site)
    return cursor.unitAt(square)
      ? withNothingSelected(cursor, square)
      : { effect: { selection: EMPTY } };
  const from = selectUnits(cursor.shown, site.inputs, true);
  const build = from.builds.find((offered) => offered.code === code);
  return {
    effect: { selection: build ? { kind: "placing", from, build } : from },
    cue: `Build the ${cursor.catalogue.nameOf(code)} from these`,
    chain: site.inputs,
  };
}
