import type { TemplateResult } from "lit";
import type { Credit } from "../engine/credit.ts";
import type { Game } from "../engine/index.ts";
import type { Seats } from "../match/seats.ts";
import type { Appearance } from "../view/scene.ts";
import type { View } from "../view/view.ts";
import type { DialogHost } from "./dialog.ts";

/** Something that takes the whole page and has an address, while the game waits behind it. */
export interface Screen {
  render(): TemplateResult;
  /** Shows the part that its address names: “pairs” for `#learn/pairs`, or "" for itself. */
  show(part: string): void;
  /** The board that it shows, which then has the keyboard. */
  readonly view?: View | undefined;
  /** Takes what is pasted on the page or typed outside a field, in place of the page. */
  paste?(text: string): void;
  keydown?(event: KeyboardEvent): void;
  /** Called when the page leaves it. */
  leave?(): void;
}

/** The route of the analysis board for a game's link. */
export function analysisRoute(link: string): string {
  return `analysis/${link}`;
}

/** All that a screen may ask of the page around it. */
export interface ScreenHost extends DialogHost {
  readonly settings: Appearance;
  /** Whether a game waits behind the screen. */
  readonly hasGame: boolean;
  /** Goes to a screen's address, such as “learn/pairs”, or without one to the game or the first screen. */
  go(route?: string): void;
  /** Begins a game on the empty board. */
  startGame(rules: string, seats: Seats, setup?: { credit: Credit }): void;
  /** Takes over a game from a record or a position. `prepare` runs once it is on show. */
  openGame(game: Game, seats?: Seats, prepare?: (view: View) => void): void;
}
