import type { Color } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { PACE_MS } from "./autopilot.ts";
import type { Player, PlayerHost, Source } from "./player.ts";

/** By level. */
const THINKING_MS = [150, 150, 200, 300, 400, 600, 900, 1500];
/** Before chess there are many turns, each worth less thought. */
const EARLY_THINKING_MS = 400;
const DRAW_THINKING_MS = 300;

export class ComputerPlayer implements Player {
  readonly grantsTakebacks = true;
  #host: PlayerHost;
  #color: Color;
  #level: number;

  constructor(host: PlayerHost, color: Color, level: number) {
    this.#host = host;
    this.#color = color;
    this.#level = level;
  }

  mayAct(source: Source): boolean {
    return source === "computer";
  }

  follow(): void {
    const { game, drawOffer } = this.#host.match;
    if (drawOffer === opposite(this.#color)) this.#weighDraw();
    else if (game.turn === this.#color) this.takeTurn();
  }

  takeTurn(mostMs = Infinity): void {
    const { match, autopilot, isHurried } = this.#host;
    const { truce, stone } = match.game.state();
    const early = truce || stone ? EARLY_THINKING_MS : Infinity;
    const ms = Math.min(THINKING_MS[this.#level - 1] ?? 0, early, mostMs);
    autopilot.think(
      match.game,
      { level: this.#level, ms },
      isHurried ? PACE_MS.hurried : PACE_MS.usual,
      ({ action }) => this.#host.act("computer", action),
    );
  }

  /** It takes a draw once the armies stand, if it does not think itself ahead. */
  #weighDraw(): void {
    const { match, autopilot } = this.#host;
    const { truce, stone, turn } = match.game.state();
    const answer = (accepts: boolean): void =>
      this.#host.answerDraw("computer", this.#color, accepts);
    if (truce || stone) autopilot.after(PACE_MS.usual, () => answer(false));
    else
      autopilot.think(match.game, { ms: DRAW_THINKING_MS }, 0, ({ score }) =>
        answer((turn === this.#color ? score : -score) <= 0),
      );
  }
}
