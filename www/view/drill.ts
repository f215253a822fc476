// What every kind of puzzle shares: a board whose actions go to a judge, and answers at a pace that can be followed.

import { Notifier } from "../common/notifier.ts";
import type { Game } from "../engine/index.ts";
import { Match } from "../match/match.ts";
import { ONE_SCREEN } from "../match/seats.ts";
import { View } from "./view.ts";

/** The pauses before each action of the other side, and before a wrong action is taken back. */
export const REPLY_MS = 500;
export const SECOND_LOOK_MS = 1100;

export interface Judge {
  readonly isAsking: boolean;
  /** Plays the solver's action, and answers it. It throws if the action is illegal. */
  judge(action: string): void;
}

/** A board without lists, on which every action goes to a judge. It owns its match. */
export class GuidedView extends View {
  override readonly isGuided = true;
  #judge: Judge;

  constructor(game: Game, judge: Judge) {
    super(new Match(game, ONE_SCREEN));
    this.#judge = judge;
  }

  override get isPlayable(): boolean {
    return this.#judge.isAsking && super.isPlayable;
  }

  /** Nobody resigns a puzzle. */
  override get ownSide(): undefined {
    return undefined;
  }

  override play(action: string): void {
    if (this.isPlayable) this.attempt(() => this.#judge.judge(action));
  }

  override dispose(): void {
    super.dispose();
    this.match.dispose();
  }
}

/** A judge with its board. It asks for nothing while an answer of its own is on the way. */
export abstract class Drill<News = void> extends Notifier<News> implements Judge {
  readonly view: View;
  #pending: { ms: number; task: () => void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game) {
    super();
    this.view = new GuidedView(game, this);
  }

  abstract get isOver(): boolean;

  abstract judge(action: string): void;

  get isAsking(): boolean {
    return !this.#pending && !this.isOver;
  }

  /** Goes on with what `stop` has held up. */
  start(): void {
    this.view.start();
    if (this.#pending) this.after(this.#pending.ms, this.#pending.task);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.view.stop();
  }

  dispose(): void {
    this.stop();
    this.view.dispose();
  }

  /** Takes the place of whatever was still to come. */
  protected after(ms: number, task: () => void): void {
    clearTimeout(this.#timer);
    this.#pending = { ms, task };
    this.#timer = setTimeout(() => {
      this.#pending = undefined;
      task();
      this.view.notify();
    }, ms);
  }
}
