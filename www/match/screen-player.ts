import type { Color, Phase } from "../engine/index.ts";
import { PACE_MS } from "./autopilot.ts";
import { ComputerPlayer } from "./computer-player.ts";
import { LEVELS } from "./opponents.ts";
import type { Halt, Plan } from "./plan.ts";
import type { Player, PlayerHost, Source } from "./player.ts";

/** What a person has handed over, until a phase ends. A plan goes on until chess. */
export interface Delegation {
  task: "pass" | "play" | Plan;
  phase: Phase;
}

/** A person at this screen. */
export class ScreenPlayer implements Player {
  readonly grantsTakebacks = true;
  /** The plan that has stopped, why, and after how many actions of the game. */
  halted: (Halt & { plan: Plan; at: number }) | undefined;
  #host: PlayerHost;
  #color: Color;
  #delegation: Delegation | undefined;

  constructor(host: PlayerHost, color: Color) {
    this.#host = host;
    this.#color = color;
  }

  get delegation(): Delegation | undefined {
    const { outcome, phase } = this.#host.match.game;
    const isPlan = typeof this.#delegation?.task === "object";
    const lasts = isPlan ? phase !== "chess" : phase === this.#delegation?.phase;
    return !outcome && lasts ? this.#delegation : undefined;
  }

  set delegation(delegation: Delegation | undefined) {
    this.#delegation = delegation;
    this.halted = undefined;
  }

  mayAct(source: Source): boolean {
    return source === "screen" || (source === "computer" && this.delegation !== undefined);
  }

  follow(): void {
    const { match, autopilot, isHurried } = this.#host;
    // Whoever goes on by hand has given up the army. A formation may wait for the next phase.
    if (this.halted?.plan.kind === "army" && this.halted.at !== match.history.length)
      this.halted = undefined;
    if (!this.delegation || match.game.turn !== this.#color) return;
    const { canPass, passRisk } = match.game.state();
    const { task } = this.delegation;
    if (typeof task === "object") {
      this.#followPlan(task);
    } else if (task === "play") {
      const computer = new ComputerPlayer(this.#host, this.#color, LEVELS.max);
      // The computer neither resigns nor offers a draw in a person's name.
      computer.think(isHurried ? PACE_MS.hurried : Infinity, ({ action }) =>
        this.#host.act("computer", action),
      );
    } else if (canPass && !passRisk) {
      autopilot.after(PACE_MS.hurried, () => this.#host.act("computer", "pass"));
    } else {
      this.delegation = undefined;
    }
  }

  #followPlan(plan: Plan): void {
    const { match, autopilot } = this.#host;
    const step = plan.next(match);
    if ("action" in step) {
      // An army has few steps, which its owner wants to see, and perhaps to stop.
      const pace = plan.kind === "army" ? PACE_MS.default : PACE_MS.hurried;
      autopilot.after(pace, () => this.#host.act("computer", step.action));
    } else {
      this.#delegation = undefined;
      this.halted = { ...step, plan, at: match.history.length };
    }
  }
}
