// What a player has taken up on the way to an action. Each selection holds the engine's answers about it.

import type {
  Selection as Combining,
  Game,
  LegalMove,
  Offer,
  Source,
  SquareOptions,
  Way,
  Workbench,
} from "../engine/index.ts";
import { messageOf } from "../text/index.ts";

/** A single result of a selection, with the action for each square that it may take. */
export interface Build {
  /** A catalogue code, or "pile". */
  code: string;
  actions: ReadonlyMap<string, string>;
}

export interface UnitsSelection {
  kind: "units";
  squares: readonly string[];
  /** Set when exactly one unit is selected. */
  options: SquareOptions | undefined;
  /** Set while combining is open. */
  combining: Combining | undefined;
  builds: readonly Build[];
  fissions: readonly Offer[];
}

export interface PlacingSelection {
  kind: "placing";
  from: UnitsSelection;
  build: Build;
}

export interface BenchSelection {
  kind: "bench";
  from: UnitsSelection;
  source: Source;
  outputs: readonly string[];
  placed: readonly string[];
  /** The engine's next step, or why there is none. */
  bench: Workbench | string;
}

/** A piece of the palette. It has no sites if it cannot be built now. */
export interface SitesSelection {
  kind: "sites";
  code: string;
  /** The suggested one comes first. */
  sites: readonly Way[];
}

export type Selection =
  | { kind: "empty" }
  | UnitsSelection
  | PlacingSelection
  | BenchSelection
  | SitesSelection
  | { kind: "dropping"; code: string; squares: readonly string[] }
  | { kind: "promoting"; code: string; from: string; to: string; moves: readonly LegalMove[] };

export const EMPTY: Selection = { kind: "empty" };

export function selectUnits(
  game: Game,
  squares: readonly string[],
  canCombine: boolean,
): UnitsSelection {
  const [first] = squares;
  const combining = canCombine ? game.examine(squares) : undefined;
  // The unit that was taken up first is the one that moves, if it can.
  const isForward = (source: Source): boolean => source.stacking && source.inputs[0] === first;
  const isWanted = (source: Source): boolean =>
    !source.stacking || isForward(source) || !combining?.sources.some(isForward);
  const offers = canCombine
    ? game.combinations(squares).filter(({ source }) => isWanted(source))
    : [];
  return {
    kind: "units",
    squares,
    options: first && squares.length === 1 ? game.optionsAt(first) : undefined,
    combining: combining && { ...combining, sources: combining.sources.filter(isWanted) },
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

export function selectBench(
  game: Game,
  draft: Omit<BenchSelection, "kind" | "bench">,
): BenchSelection {
  let bench: Workbench | string;
  try {
    bench = game.workbench(draft.source, draft.outputs, draft.placed);
  } catch (refusal) {
    bench = messageOf(refusal);
  }
  return { ...draft, kind: "bench", bench };
}

/** The selected units that a selection is about, if it is about any. */
export function unitsOf(selection: Selection): UnitsSelection | undefined {
  if (selection.kind === "units") return selection;
  return selection.kind === "placing" || selection.kind === "bench" ? selection.from : undefined;
}
