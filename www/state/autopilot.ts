import type { Color, Phase, SearchOptions } from "../engine/index.ts";
import { Thinker } from "../engine/thinker.ts";
import { Notifier } from "./notifier.ts";
import type { Seats } from "./seats.ts";
import { isComputer } from "./seats.ts";
import type { Session } from "./session.ts";
import { COLORS } from "./words.ts";

/** What a person has handed over, and for which phases. */
export interface StandIn {
  task: "pass" | "play";
  phases: readonly Phase[];
}

/** The least time between two automatic actions, so that the eye can follow them. */
const PACE_MS = 380;
const HURRIED_MS = 40;
const THINKING_MS = [150, 150, 200, 300, 400, 600, 900, 1500];
/** Before chess there are many turns, each worth less thought. */
const EARLY_THINKING_MS = 400;

/** Plays the turns that no person at the screen does: the computer's, and those handed over. */
export class Autopilot extends Notifier {
  standIns: Partial<Record<Color, StandIn>> = {};
  paused = false;
  failure: string | undefined;
  #session: Session;
  #seats: Seats;
  #thinker = new Thinker();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, seats: Seats) {
    super();
    this.#session = session;
    this.#seats = seats;
  }

  /** Whether the next action of a side is played without a person. */
  plays(color: Color): boolean {
    return isComputer(this.#seats[color]) || this.standIns[color] !== undefined;
  }

  handOver(color: Color, standIn: StandIn | undefined): void {
    this.standIns[color] = standIn;
    this.restart();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.restart();
  }

  /** Forgets whatever was under way, and takes up the game as it now stands. */
  restart(): void {
    this.#thinker.cancel();
    clearTimeout(this.#timer);
    this.failure = undefined;
    const { game } = this.#session;
    for (const color of COLORS) {
      if (game.outcome || !this.standIns[color]?.phases.includes(game.phase))
        delete this.standIns[color];
    }
    if (!game.outcome && !this.paused && this.plays(game.turn)) this.#act(game.turn);
    this.notify();
  }

  stop(): void {
    this.#thinker.dispose();
    clearTimeout(this.#timer);
  }

  #act(color: Color): void {
    const { game } = this.#session;
    const hurried = COLORS.some((side) => this.standIns[side] && game.phase !== "chess");
    const due = performance.now() + (hurried ? HURRIED_MS : PACE_MS);
    const playWhenDue = (action: string): void => {
      this.#timer = setTimeout(() => this.#session.play(action), due - performance.now());
    };

    if (this.standIns[color]?.task === "pass") {
      const { canPass, passRisk } = game.state();
      if (canPass && !passRisk) playWhenDue("pass");
      else delete this.standIns[color];
      return;
    }
    this.#thinker.ask(game, this.#effort(color, hurried), (answer) => {
      if ("result" in answer) return playWhenDue(answer.result.action);
      this.failure = `The computer cannot play: ${answer.failure}`;
      this.standIns = {};
      this.notify();
    });
  }

  #effort(color: Color, hurried: boolean): SearchOptions {
    const seat = this.#seats[color];
    const level = isComputer(seat) ? seat : THINKING_MS.length;
    const most = hurried
      ? HURRIED_MS
      : this.#session.game.phase === "chess"
        ? Infinity
        : EARLY_THINKING_MS;
    const seed = Math.floor(Math.random() * 2 ** 31);
    return { level, ms: Math.min(THINKING_MS[level - 1] ?? most, most), seed };
  }
}
