import type { TemplateResult } from "lit";
import type { Color } from "../engine/index.ts";
import type { Match } from "../match/match.ts";
import type { Players } from "../match/players.ts";
import type { Cursor } from "../view/cursor.ts";
import type { Attributes, ViewOptions } from "./attributes.ts";

/** A game in an element: at a whole table, in a replay, or as a puzzle. */
export interface Session {
  readonly match: Match;
  readonly cursor: Cursor;
  /** Missing where the game is only looked at. */
  readonly players?: Players | undefined;
  /** The side that the visitor takes, if the seats do not tell. */
  readonly side?: Color;
  orient(side: Color): void;
  render(options: ViewOptions): TemplateResult;
  keydown(event: KeyboardEvent): void;
  /** Drops what was worded in the language before. */
  followLanguage?(): void;
  start?(): void;
  stop?(): void;
  dispose(): void;
}

/** All that a session may ask of its element. */
export interface SessionHost {
  /** The attributes that the game was made from. */
  readonly attributes: Attributes;
  /** Draws the element again, and then gives what it holds. */
  update(): Promise<ParentNode>;
  /** Begins again. `overrides` are a visitor's own choices: of a new game, or of a chapter. */
  restart(overrides?: Attributes): void;
  /** Fires `gochess-` and the name. */
  emit(name: string, detail: object): void;
}
