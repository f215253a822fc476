// What a click on a square would do. The cue under the pointer and the click itself both come
// from here, so the cue is always true.

import type { Unit } from "../engine/index.ts";
import type { BenchGrip, Grip, PlacingGrip, UnitsGrip } from "./grip.ts";
import { EMPTY, gripBench, gripUnits } from "./grip.ts";
import type { Session } from "./session.ts";
import { stepsBetween } from "./squares.ts";
import { counted, nameOf } from "./words.ts";

export type Effect = { play: string } | { grip: Grip } | { refuse: string; grip: Grip };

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

export function intentAt(session: Session, grip: Grip, square: string): Intent {
  switch (grip.kind) {
    case "empty":
      return emptyHanded(session, square);
    case "units":
      return holdingUnits(session, grip, square);
    case "placing":
      return placing(session, grip, square);
    case "bench":
      return atBench(session, grip, square);
    case "hunting":
      return hunting(session, grip, square);
    case "promoting":
      return { effect: { grip: EMPTY } };
  }
}

export function select({ shown, state }: Session, squares: readonly string[]): Grip {
  return squares.length > 0 ? gripUnits(shown, squares, state.canCombine) : EMPTY;
}

/** A unit of the side to move, as it would stand on a square. */
export function newUnit(
  session: Session,
  code: string,
  square: string,
  from: readonly string[] = [],
): Unit {
  const total = (atom: "wazirs" | "ferzes"): number =>
    from.reduce((sum, input) => sum + (session.unitAt(input)?.[atom] ?? 0), 0);
  return {
    square,
    code,
    color: session.state.turn,
    wazirs: total("wazirs"),
    ferzes: total("ferzes"),
  };
}

function refusal(session: Session, action: string): Intent {
  const message = session.shown.whyIllegal(action)?.message;
  return { effect: message ? { refuse: message, grip: EMPTY } : { grip: EMPTY } };
}

function emptyHanded(session: Session, square: string): Intent {
  const { shown, state } = session;
  const unit = session.unitAt(square);
  if (unit && state.canMove) {
    if (unit.color !== state.turn) return refusal(session, `${square}-${square}`);
    return { effect: { grip: select(session, [square]) }, cue: state.stone ? "Select" : undefined };
  }
  if (!state.stone) return { effect: { grip: EMPTY } };

  const { drop, captures } = shown.optionsAt(square);
  if (!drop) return refusal(session, `@${square}`);
  const capturing = captures.length > 0 ? `, capturing ${counted(captures.length, "unit")}` : "";
  return {
    effect: { play: `@${square}` },
    cue: state.canMove || capturing ? `Drop a ${nameOf(drop)}${capturing}` : undefined,
    ghost: newUnit(session, drop, square),
    victims: captures,
  };
}

function holdingUnits(session: Session, grip: UnitsGrip, square: string): Intent {
  const { state } = session;
  const { squares, options } = grip;
  const unit = session.unitAt(square);
  if (squares.includes(square)) {
    return {
      effect: {
        grip: select(
          session,
          squares.filter((held) => held !== square),
        ),
      },
      cue: "Let go",
    };
  }
  if (unit?.color === state.turn) {
    const joined = gripUnits(session.shown, [...squares, square], state.canCombine);
    const [source] = joined.selection?.sources ?? [];
    if (source)
      return { effect: { grip: joined }, cue: source.stacking ? "Stack here" : "Add to the chain" };
    // A near miss does not throw a chain away: the unit that closes the gap may come next.
    const isNear = squares.length > 1 && squares.some((held) => stepsBetween(held, square) <= 2);
    if (isNear && unit.code !== "K" && session.option("combine") !== "stacking") {
      return { effect: { grip: joined }, cue: "Add to the chain" };
    }
    return {
      effect: { grip: select(session, [square]) },
      cue: state.canCombine ? "Select instead" : undefined,
    };
  }
  const [from] = squares;
  return options && from
    ? moveIntent(session, from, square)
    : { effect: { grip: EMPTY }, cue: "Let go" };
}

/** Taking the unit on `from` to a square that holds no friend, by click or by drag. */
export function moveIntent(session: Session, from: string, to: string): Intent {
  const moves = session.shown.optionsAt(from).moves.filter((move) => move.to === to);
  const [move] = moves;
  const mover = session.unitAt(from);
  const { stone, canCombine, phase } = session.state;
  const isAmbiguous = stone !== null || (canCombine && phase !== "combine");
  if (!move || !mover) {
    return { ...refusal(session, `${from}-${to}`), cue: stone ? "Let go" : undefined };
  }
  return {
    effect:
      moves.length > 1
        ? { grip: { kind: "promoting", from, to, moves: moves.toReversed() } }
        : { play: move.action },
    cue: isAmbiguous ? (session.unitAt(to) ? "Capture" : "Move here") : undefined,
    ghost: session.unitAt(to) ? undefined : { ...mover, square: to },
  };
}

function placing(session: Session, { from, build }: PlacingGrip, square: string): Intent {
  const action = build.actions.get(square);
  if (action) {
    const ghost = newUnit(session, build.code, square, from.squares);
    return { effect: { play: action }, cue: `${nameOf(build.code)} here`, ghost };
  }
  const [example = ""] = build.actions.values();
  const why =
    from.squares.includes(square) &&
    session.shown.whyIllegal(example.replace(/@\w+$/, `@${square}`));
  return {
    effect: why ? { refuse: why.message, grip: { kind: "placing", from, build } } : { grip: from },
    cue: why ? undefined : "Back",
  };
}

function atBench(session: Session, grip: BenchGrip, square: string): Intent {
  const code = grip.outputs[grip.placed.length];
  if (typeof grip.bench === "string" || !code || !grip.bench.squares.includes(square)) {
    // A stray click must not throw away a dozen careful choices.
    const isBlank = grip.outputs.length === 0;
    return {
      effect: isBlank
        ? { grip: grip.from }
        : { refuse: "Finish at the workbench, or leave it with Back.", grip },
    };
  }
  const next = gripBench(session.shown, { ...grip, placed: [...grip.placed, square] });
  const action = typeof next.bench === "string" ? null : next.bench.action;
  return {
    effect: action ? { play: action } : { grip: next },
    cue: `${nameOf(code)} here`,
    ghost: newUnit(session, code, square),
  };
}

function hunting(
  session: Session,
  { code, sites }: Grip & { kind: "hunting" },
  square: string,
): Intent {
  const site = sites.find(({ inputs }) => inputs.includes(square));
  if (!site)
    return session.unitAt(square) ? emptyHanded(session, square) : { effect: { grip: EMPTY } };
  const from = gripUnits(session.shown, site.inputs, true);
  const build = from.builds.find((offered) => offered.code === code);
  return {
    effect: { grip: build ? { kind: "placing", from, build } : from },
    cue: `Build the ${nameOf(code)} from these`,
    chain: site.inputs,
  };
}
