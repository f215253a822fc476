import type { Color } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import type { Match } from "./match.ts";
import type { Player, Source } from "./player.ts";

/** A friend elsewhere, whose actions arrive in links. */
export class LinkPlayer implements Player {
  readonly grantsTakebacks = false;
  /** How many actions the friend may know of. Whatever was played before this visit may have been sent. */
  sentLength: number;
  #match: Match;
  #color: Color;

  constructor(match: Match, color: Color) {
    this.#match = match;
    this.#color = color;
    this.sentLength = match.history.length;
  }

  /** Whether the friend has something to hear of: their turn, an offer, an answer, or how the game ended. */
  get awaitsLink(): boolean {
    const { game, history, drawOffer, declinedBy } = this.#match;
    const here = opposite(this.#color);
    if (!game.outcome)
      return game.turn === this.#color || drawOffer === here || declinedBy === here;
    const last = history.at(-1);
    return last?.kind === "draw" && drawOffer ? drawOffer === this.#color : last?.color === here;
  }

  mayAct(source: Source): boolean {
    return source === "link";
  }

  /** People carry the links, so there is nothing to start. */
  follow(): void {}
}
