// What a player has taken up on the way to an action. Each grip holds the engine's answers about it.

import { messageOf } from "../common/text.ts";
import type {
  Game,
  LegalMove,
  Offer,
  Selection,
  Source,
  SquareOptions,
  Workbench,
} from "../engine/index.ts";

/** A single result of a selection, with the action for each square that it may take. */
export interface Build {
  /** A catalogue code, or "pile". */
  code: string;
  actions: ReadonlyMap<string, string>;
}

export interface UnitsGrip {
  kind: "units";
  squares: readonly string[];
  /** Set when one unit is held. */
  options: SquareOptions | undefined;
  /** Set while combining is open. */
  selection: Selection | undefined;
  builds: readonly Build[];
  fissions: readonly Offer[];
}

export interface PlacingGrip {
  kind: "placing";
  from: UnitsGrip;
  build: Build;
}

export interface BenchGrip {
  kind: "bench";
  from: UnitsGrip;
  source: Source;
  outputs: readonly string[];
  placed: readonly string[];
  /** The engine's next step, or why there is none. */
  bench: Workbench | string;
}

export type Grip =
  | { kind: "empty" }
  | UnitsGrip
  | PlacingGrip
  | BenchGrip
  | { kind: "hunting"; code: string; sites: readonly Source[] }
  | { kind: "dropping"; code: string; squares: readonly string[] }
  | { kind: "promoting"; code: string; from: string; to: string; moves: readonly LegalMove[] };

export const EMPTY: Grip = { kind: "empty" };

export function gripUnits(game: Game, squares: readonly string[], canCombine: boolean): UnitsGrip {
  const [first] = squares;
  const selection = canCombine ? game.examine(squares) : undefined;
  // The unit that was taken up first is the one that moves, if it can.
  const isForward = (source: Source): boolean => source.stacking && source.inputs[0] === first;
  const isWanted = (source: Source): boolean =>
    !source.stacking || isForward(source) || !selection?.sources.some(isForward);
  const offers = canCombine
    ? game.combinations(squares).filter(({ source }) => isWanted(source))
    : [];
  return {
    kind: "units",
    squares,
    options: first && squares.length === 1 ? game.optionsAt(first) : undefined,
    selection: selection && { ...selection, sources: selection.sources.filter(isWanted) },
    builds: buildsOf(offers.filter(({ outputs }) => outputs.length < 2)),
    fissions: distinctFissions(offers),
  };
}

function buildsOf(offers: readonly Offer[]): Build[] {
  const byCode = new Map<string, Map<string, string>>();
  for (const { outputs, squares, actions } of offers) {
    const code = outputs[0] ?? "pile";
    const known = byCode.get(code) ?? new Map<string, string>();
    byCode.set(code, known);
    squares.forEach((square, index) => {
      if (!known.has(square)) known.set(square, actions[index] ?? "");
    });
  }
  return [...byCode].map(([code, actions]) => ({ code, actions }));
}

function distinctFissions(offers: readonly Offer[]): Offer[] {
  const byOutputs = new Map<string, Offer>();
  for (const offer of offers.filter(({ outputs }) => outputs.length > 1)) {
    const key = offer.outputs.toSorted().join();
    if (!byOutputs.has(key)) byOutputs.set(key, offer);
  }
  return [...byOutputs.values()];
}

export function gripBench(game: Game, draft: Omit<BenchGrip, "kind" | "bench">): BenchGrip {
  let bench: Workbench | string;
  try {
    bench = game.workbench(draft.source, draft.outputs, draft.placed);
  } catch (refusal) {
    bench = messageOf(refusal);
  }
  return { ...draft, kind: "bench", bench };
}

/** The selected units that a grip is about, if it is about any. */
export function unitsOf(grip: Grip): UnitsGrip | undefined {
  if (grip.kind === "units") return grip;
  return grip.kind === "placing" || grip.kind === "bench" ? grip.from : undefined;
}
