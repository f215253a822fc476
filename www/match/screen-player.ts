import type { Color, Phase } from "../engine/index.ts";
import { PACE_MS } from "./autopilot.ts";
import { ComputerPlayer } from "./computer-player.ts";
import { LEVELS } from "./opponents.ts";
import type { Player, PlayerHost, Source } from "./player.ts";

/** What a person has handed over, until a phase ends. */
export interface StandIn {
  task: "pass" | "play";
  phase: Phase;
}

/** A person at this screen. */
export class ScreenPlayer implements Player {
  readonly grantsTakebacks = true;
  #host: PlayerHost;
  #color: Color;
  #standIn: StandIn | undefined;

  constructor(host: PlayerHost, color: Color) {
    this.#host = host;
    this.#color = color;
  }

  get standIn(): StandIn | undefined {
    const { outcome, phase } = this.#host.match.game;
    return !outcome && phase === this.#standIn?.phase ? this.#standIn : undefined;
  }

  set standIn(standIn: StandIn | undefined) {
    this.#standIn = standIn;
  }

  mayAct(source: Source): boolean {
    return source === "screen" || (source === "computer" && this.standIn !== undefined);
  }

  follow(): void {
    const { match, autopilot, isHurried } = this.#host;
    if (!this.standIn || match.game.turn !== this.#color) return;
    const { canPass, passRisk } = match.game.state();
    if (this.standIn.task === "play") {
      const computer = new ComputerPlayer(this.#host, this.#color, LEVELS.most);
      // It neither resigns nor offers a draw in a person's name.
      computer.think(isHurried ? PACE_MS.hurried : Infinity, ({ action }) =>
        this.#host.act("computer", action),
      );
    } else if (canPass && !passRisk) {
      autopilot.after(PACE_MS.hurried, () => this.#host.act("computer", "pass"));
    } else {
      this.standIn = undefined;
    }
  }
}
