// Runs searches off the page's thread. It is handed the compiled engine, and fetches nothing.
// Between the steps of a search it reads its messages, which is how a search is stopped.

import { Engine, Game, initSync } from "../../build/wasm/gochess.js";
import { type RefusalData, refusalData } from "../common/refusal.mjs";
import type { ArmyPlan, Forecast, ForecastOptions, Progress, SearchOptions } from "./index.ts";

/** The methods of a game that a worker runs in one go, with what each takes and gives. */
export interface Queries {
  forecast: { options: ForecastOptions; result: Forecast | null };
  plans: { options: Omit<SearchOptions, "actions">; result: ArmyPlan[] };
}

export type Task =
  | { method: "search"; options: SearchOptions }
  | { method: keyof Queries; options: Queries[keyof Queries]["options"] };

export type SearchRequest = Task & {
  id: number;
  module: WebAssembly.Module;
  link: string;
  /** By `Date.now()`. */
  askedAt: number;
};

export type Report = { progress: Progress } | { result: Queries[keyof Queries]["result"] };

export type SearchReply = { id: number } & (Report | { failure: RefusalData });

/** The page redraws for each report. */
const REPORT_EVERY_MS = 100;
/** However long a question has waited, it keeps this part of its time. */
const MIN_SHARE = 0.25;

let engine: Engine | undefined;
let current: number | undefined;
let reportedAt = 0;
/** Unlike a timer, a message is not delayed in a hidden tab. */
const { port1: nextStep, port2: steps } = new MessageChannel();

function attempt(id: number, task: () => void): void {
  try {
    task();
  } catch (error) {
    postMessage({ id, failure: refusalData(error) } satisfies SearchReply);
  }
}

function answer(request: SearchRequest): void {
  const { id, module, link, method, options } = request;
  initSync({ module });
  const game = Game.fromLink(link);
  try {
    if (method === "search") start(game, request);
    else postMessage({ id, result: game[method](options) } satisfies SearchReply);
  } finally {
    game.free();
  }
}

function start(game: Game, { id, options, askedAt }: SearchRequest): void {
  // The time spent waiting for the last step of a stopped search is not the player's to pay.
  const waited = engine ? Math.max(0, Date.now() - askedAt) : 0;
  const ms = options.ms && Math.max(options.ms - waited, options.ms * MIN_SHARE);
  // A seeded search must be repeatable, whatever this worker has searched before.
  if (typeof options.seed === "number") {
    engine?.free();
    engine = undefined;
  }
  engine ??= new Engine();
  engine.start(game, { ...options, ms: ms ?? null });
  reportedAt = 0;
  nextStep.postMessage(id);
}

function step(id: number): void {
  const progress = id === current && engine?.think();
  if (!progress) return;
  if (progress.isFinished || Date.now() - reportedAt >= REPORT_EVERY_MS) {
    reportedAt = Date.now();
    postMessage({ id, progress } satisfies SearchReply);
  }
  if (!progress.isFinished) nextStep.postMessage(id);
}

steps.onmessage = ({ data: id }: MessageEvent<number>) => attempt(id, () => step(id));

/** Any message ends the search under way, and `null` does no more than that. */
self.onmessage = ({ data }: MessageEvent<SearchRequest | null>) => {
  current = data?.id;
  if (data) attempt(data.id, () => answer(data));
};
