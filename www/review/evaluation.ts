// Who stands better in a position. Each phase has the measure that is steadiest in it.

import type {
  Advice,
  ArmyPlan,
  Color,
  Forecast,
  ForecastOptions,
  Game,
  Outcome,
  SearchOptions,
  State,
} from "../engine/index.ts";
import { opposite } from "../engine/words.ts";

/** What answers an evaluation's questions. It reads the game before it returns. */
export interface Computer {
  search(game: Game, options: SearchOptions): Promise<Advice>;
  forecast(game: Game, options: ForecastOptions): Promise<Forecast | null>;
  plans(game: Game, options: SearchOptions): Promise<ArmyPlan[]>;
}

export interface Evaluation {
  /** White's chances, from 0 to 100. */
  chances: number;
  /** Turns to mate, positive if White gives it, and 0 once the game is won. */
  mate: number | null;
  /** The play that the computer expects. */
  line: readonly string[];
  /** In the drops: how they will probably end. */
  forecast?: Forecast;
  /** In building: the best army that each side can still finish. */
  armies?: Record<Color, ArmyPlan>;
}

/** Counted in nodes and seeded, so that a position gets the same evaluation on any device. */
const SEARCH = { nodes: 25_000, seed: 1 };
const FORECAST = { nodes: 5_000, seed: 1 };
const MIN_DROP_NODES = 12_000;
const PLAN_NODES = 30_000;

/** In the engine's units, in which a pawn is about 100. */
const STONE_WORTH = 100;
const KING_WORTH = 3000;
/** For each rank of the board, the lead at which the odds are e to 1 between people. */
const CLEAR_LEAD_PER_RANK = 50;
/** How much a lead counts on the empty board, beside one at the end of the drops. */
const FIRST_STONE_WEIGHT = 0.3;
const RESULT_CHANCES = { white: 100, draw: 50, black: 0 };

export function signOf(side: Color): number {
  return side === "white" ? 1 : -1;
}

export function chancesFor(side: Color, { chances }: Pick<Evaluation, "chances">): number {
  return side === "white" ? chances : 100 - chances;
}

/** How much of the drops has gone by, from 0 to 1. */
function progressOf({ phase, units, size, stonesLeft }: State): number {
  if (phase !== "drop") return 1;
  const expected = stonesLeft === null ? (size * size) / 2 : units.length + stonesLeft;
  return Math.min(1, units.length / Math.max(1, expected));
}

/** A logistic curve of White's lead. It is gentler than the engine's, as people give leads back. */
function chancesOf(lead: number, state: State): number {
  const clearLead = CLEAR_LEAD_PER_RANK * Math.max(8, state.size);
  // A lead counts for more as the board fills, since less can happen to it.
  const weight = FIRST_STONE_WEIGHT + (1 - FIRST_STONE_WEIGHT) * progressOf(state);
  return 100 / (1 + Math.exp((-lead * weight) / clearLead));
}

/** What a search has found in the position `state`, from White's side. */
export function evaluationOf(
  { score, mate, line }: Pick<Advice, "score" | "mate" | "line">,
  state: State,
): Evaluation {
  const sign = signOf(state.turn);
  if (mate === null) return { chances: chancesOf(sign * score, state), mate, line };
  return { chances: sign * score > 0 ? 100 : 0, mate: sign * mate, line };
}

export function evaluationOfOutcome({ winner }: Outcome): Evaluation {
  return { chances: RESULT_CHANCES[winner ?? "draw"], mate: winner ? 0 : null, line: [] };
}

export function armyWorth(codes: readonly string[], game: Game): number {
  return codes.reduce((sum, code) => sum + (code === "K" ? KING_WORTH : game.worth(code)), 0);
}

/** Evaluates the position after some actions. `game` may change or be freed once this has returned. */
export async function evaluate(
  computer: Computer,
  game: Game,
  actions: readonly string[] = [],
  planNodes = PLAN_NODES,
): Promise<Evaluation> {
  // If the computer never answers, the garbage collector frees it.
  const copy = game.clone();
  try {
    for (const action of actions) copy.play(action);
    const { outcome, phase } = copy;
    if (outcome) return evaluationOfOutcome(outcome);
    if (phase === "drop") return await evaluateDrops(computer, copy);
    if (phase === "combine") return await evaluateBuilding(computer, copy, planNodes);
    return await evaluateBySearch(computer, copy);
  } finally {
    copy.free();
  }
}

async function evaluateBySearch(computer: Computer, game: Game): Promise<Evaluation> {
  return evaluationOf(await computer.search(game, SEARCH), game.state());
}

/** The forecast is steadier on an open board, and the search sees further in the last fights. */
async function evaluateDrops(computer: Computer, game: Game): Promise<Evaluation> {
  const state = game.state();
  const searchShare = progressOf(state) ** 2;
  const nodes = Math.max(MIN_DROP_NODES, Math.round(searchShare * SEARCH.nodes));
  const [advice, forecast] = await Promise.all([
    computer.search(game, { ...SEARCH, nodes }),
    computer.forecast(game, FORECAST),
  ]);
  if (!forecast || advice.mate !== null) return evaluationOf(advice, state);
  const forecastLead = STONE_WORTH * (forecast.atoms.white - forecast.atoms.black);
  const lead = (1 - searchShare) * forecastLead + searchShare * signOf(state.turn) * advice.score;
  return { chances: chancesOf(lead, state), mate: null, line: advice.line, forecast };
}

/** A plan's own score flatters the side that makes it, so each side plans, and the armies are weighed. */
async function evaluateBuilding(
  computer: Computer,
  game: Game,
  nodes: number,
): Promise<Evaluation> {
  const state = game.state();
  const bestPlan = async (): Promise<ArmyPlan | undefined> => {
    const plans = await computer.plans(game, { nodes, seed: 1 });
    return plans.sort(
      (first, second) => armyWorth(second.army, game) - armyWorth(first.army, game),
    )[0];
  };
  const ours = await bestPlan();
  const first = ours?.actions[0] ?? "pass";
  if (!ours || game.whyIllegal(first)) return evaluateBySearch(computer, game);

  const { newPhase, outcome } = game.play(first);
  if (newPhase || outcome) {
    game.undo();
    return evaluateBySearch(computer, game);
  }
  const theirs = game.turn === opposite(state.turn) ? await bestPlan() : undefined;
  game.undo();
  if (!theirs) return evaluateBySearch(computer, game);

  const armies =
    state.turn === "white" ? { white: ours, black: theirs } : { white: theirs, black: ours };
  const lead = armyWorth(armies.white.army, game) - armyWorth(armies.black.army, game);
  return { chances: chancesOf(lead, state), mate: null, line: playedOut(armies, game), armies };
}

/** Both plans in turns, until one is in the other's way or building ends. */
function playedOut(armies: Record<Color, ArmyPlan>, game: Game): string[] {
  const coming = { white: [...armies.white.actions], black: [...armies.black.actions] };
  const ahead = game.clone();
  const line: string[] = [];
  while (ahead.phase === "combine" && !ahead.outcome) {
    const action = coming[ahead.turn].shift() ?? "pass";
    if (ahead.whyIllegal(action)) break;
    line.push(ahead.play(action).action);
  }
  ahead.free();
  return line;
}
