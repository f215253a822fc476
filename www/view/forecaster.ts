import { Notifier } from "../common/notifier.ts";
import type { Color, Forecast, Game, State } from "../engine/index.ts";
import { Searcher } from "../engine/searcher.ts";
import type { Players } from "../match/players.ts";
import type { Cursor } from "./cursor.ts";

/** Limited by nodes and not by time, so that a position always gets the same answers. */
const FORECAST_OPTIONS = { nodes: 3000 };
const ARMY_OPTIONS = { nodes: 3000, seed: 1, lines: 1 };

/** The drops are near their end when each side has no more turns than this. */
const LAST_TURNS = 4;
/** A lead is clear if it is this share of all the stones. */
const CLEAR_LEAD = 0.08;

export interface Army {
  side: Color;
  codes: readonly string[];
}

export function isNearEnd(state: State): boolean {
  const { stonesLeft, stone, passEffect } = state;
  const stonesPerTurn = stone === "single" ? 1 : 2;
  const turnsLeft = Math.min(
    (stonesLeft ?? Infinity) / (2 * stonesPerTurn),
    state[state.turn].turnsLeft ?? Infinity,
  );
  return turnsLeft <= LAST_TURNS || passEffect === "phase";
}

/** A copy of the game in which passes have ended the drops, and `side` is to build if it can. */
function passedToBuilding(game: Game, side: Color): Game {
  const copy = game.clone();
  const isReady = (): boolean => copy.phase !== "drop" && copy.turn === side;
  while (!isReady() && !copy.whyIllegal("pass")) copy.play("pass");
  return copy;
}

/** What the drops on show will probably end with. The last answer stands until the next has come. */
export class Forecaster extends Notifier {
  forecast: Forecast | undefined;
  /** Near the end: what a side could build if the drops ended now. */
  army: Army | undefined;
  /** The last side to have had a clear lead. It changes seldom, so it can be announced. */
  leader: Color | undefined;
  #cursor: Cursor;
  #players: Players;
  #searcher = new Searcher();
  #isEnabled = false;
  #isRunning = false;
  #isBusy = false;
  #hasFailed = false;
  /** The position that was last asked about. */
  #asked: State | undefined;

  constructor(cursor: Cursor, players: Players) {
    super();
    this.#cursor = cursor;
    this.#players = players;
    cursor.subscribe(() => this.#follow());
    players.subscribe(() => this.#follow());
  }

  /** Whether there is something to forecast, and the person has not turned forecasts off. */
  get isAvailable(): boolean {
    const { phase, outcome } = this.#cursor.state;
    return this.#isEnabled && !this.#hasFailed && phase === "drop" && !outcome;
  }

  get isShown(): boolean {
    return this.isAvailable && this.#players.showsForecast;
  }

  /** Follows the person's setting. Until then, nothing is forecast. */
  enable(isEnabled: boolean): void {
    this.#isEnabled = isEnabled;
    this.#follow();
  }

  start(): void {
    this.#isRunning = true;
    this.#hasFailed = false;
    this.#follow();
  }

  stop(): void {
    this.#isRunning = false;
    this.#follow();
  }

  /** A worker cannot be interrupted in a forecast, so it is asked again only when it has answered. */
  #follow(): void {
    if (!this.#isRunning || !this.isShown) this.#forget();
    else if (!this.#isBusy && this.#asked !== this.#cursor.state) this.#askForForecast();
  }

  #forget(): void {
    this.#searcher.dispose();
    this.#isBusy = false;
    this.#asked = undefined;
    this.forecast = undefined;
    this.army = undefined;
    this.leader = undefined;
  }

  #askForForecast(): void {
    const { shown, state } = this.#cursor;
    this.#asked = state;
    this.#isBusy = true;
    const receive = (forecast: Forecast | null): void => {
      this.forecast = forecast ?? undefined;
      if (forecast) this.#noteLeader(forecast.atoms);
      if (!isNearEnd(state)) this.army = undefined;
      if (isNearEnd(state) && state === this.#cursor.state) this.#askForArmy();
      else this.#finish();
      this.notify();
    };
    this.#searcher.query(shown.link(), "forecast", FORECAST_OPTIONS, receive, () => this.#fail());
  }

  #askForArmy(): void {
    const { shown, state } = this.#cursor;
    const { atScreen } = this.#players;
    const side = atScreen.includes(state.turn) ? state.turn : (atScreen[0] ?? state.turn);
    const game = passedToBuilding(shown, side);
    const receive = ([plan]: readonly { army: string[] }[]): void => {
      this.army = plan && { side, codes: plan.army };
      this.#finish();
      this.notify();
    };
    if (game.outcome) receive([]);
    else this.#searcher.query(game.link(), "plans", ARMY_OPTIONS, receive, () => this.#fail());
    game.free();
  }

  #noteLeader({ white, black }: Forecast["atoms"]): void {
    if (Math.abs(white - black) < CLEAR_LEAD * (white + black)) return;
    this.leader = white > black ? "white" : "black";
  }

  #finish(): void {
    this.#isBusy = false;
    this.#follow();
  }

  /** The game goes on without a forecast. */
  #fail(): void {
    this.#hasFailed = true;
    this.#forget();
    this.notify();
  }
}
