import type { Phase, Played } from "../engine/index.ts";
import type { Players } from "../match/players.ts";
import { hasRemotePlayer } from "../match/seats.ts";

/** A player is told a phase's goal this many times. */
const GOAL_SHOWINGS = 2;

/** The goals that a player has read, one entry for each reading. */
export interface GoalLog {
  read(): readonly string[];
  add(goal: string): void;
}

const readInThisPage: string[] = [];

/** For a board that stores nothing. */
const UNSAVED_LOG: GoalLog = {
  read: () => readInThisPage,
  add: (goal) => readInThisPage.push(goal),
};

/** Stops the game where a phase ends, and knows whether the next phase's goal is still news. */
export class Briefing {
  /** The action that ended a phase, until the player goes on. */
  handover: Played | undefined;
  /** The phase whose goal is on show. */
  goal: Phase | undefined;
  /** Whether a person is known to be at the board. A program that plays is never kept waiting. */
  isAttended = false;
  #players: Players;
  #log: GoalLog | undefined;

  constructor(players: Players) {
    this.#players = players;
  }

  /** Tells of the phase in which the game stands. Until then, nothing is told and nothing stops. */
  start(log = UNSAVED_LOG): void {
    if (this.#log) return;
    this.#log = log;
    const { match, atScreen } = this.#players;
    const lastOwn = match.history.findLastIndex(({ color }) => atScreen.includes(color));
    // A friend may have ended the phase while this page was closed.
    const unseen = hasRemotePlayer(match.seats) ? match.history.slice(lastOwn + 1) : [];
    const handover = unseen.findLast(({ played }) => played.newPhase)?.played;
    if (handover) this.#stopAt(handover);
    else if (lastOwn < 0) this.#tellGoal();
  }

  /** Follows a change of the game's line: an action, or without one a takeback or another line. */
  follow(played: Played | undefined): void {
    const { match, atScreen } = this.#players;
    if (!played || match.game.outcome) this.#clear();
    else if (played.newPhase) this.#stopAt(played);
    else if (atScreen.includes(played.color)) this.goOn();
  }

  /** The player has read what is on show. */
  goOn(): void {
    if (this.goal) this.#log?.add(this.#goalId(this.goal));
    this.#clear();
  }

  #stopAt(handover: Played): void {
    const { match, atScreen } = this.#players;
    this.goal = undefined;
    if (!this.#log || !this.isAttended || atScreen.length === 0 || match.game.outcome) return;
    this.handover = handover;
    this.#tellGoal();
    this.#players.hold(true);
  }

  #tellGoal(): void {
    const { phase } = this.#players.match.game;
    const id = this.#goalId(phase);
    const readings = this.#log?.read().filter((goal) => goal === id).length ?? 0;
    this.goal = readings < GOAL_SHOWINGS && this.#players.atScreen.length > 0 ? phase : undefined;
  }

  /** Other rules set other goals. */
  #goalId(phase: Phase): string {
    return `${phase} ${this.#players.match.game.rules}`;
  }

  #clear(): void {
    const wasHeld = this.handover !== undefined;
    this.handover = undefined;
    this.goal = undefined;
    if (wasHeld) this.#players.hold(false);
  }
}
