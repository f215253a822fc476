import type { Color } from "../engine/index.ts";
import type { Autopilot } from "./autopilot.ts";
import type { Timing } from "./clock.ts";
import type { Match } from "./match.ts";

/** Where a request to act comes from. */
export type Source = "screen" | "computer" | "link" | "live";

/** The player of one side, which alone decides who may act for that side. */
export interface Player {
  /** Whether this screen may take back or replace the player's actions without asking. */
  readonly grantsTakebacks: boolean;
  mayAct(source: Source): boolean;
  /** Takes up a game that is not over, after each change of its line, seats or offer. */
  follow(): void;
}

/** What a player needs of the `Players` to which it belongs. */
export interface PlayerHost {
  readonly match: Match;
  readonly autopilot: Autopilot;
  /** Whether someone is waiting for a phase to be played for them. */
  readonly isHurried: boolean;
  act(source: Source, action: string, timing?: Timing): void;
  offerDraw(source: Source, color: Color): void;
  answerDraw(source: Source, color: Color, accepts: boolean): void;
}
