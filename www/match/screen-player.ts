import type { Color, Phase } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { PACE_MS } from "./autopilot.ts";
import { ComputerPlayer } from "./computer-player.ts";
import { newId } from "./match.ts";
import { LEVELS } from "./opponents.ts";
import { type Halt, Plan } from "./plan.ts";
import type { Player, PlayerHost, Source } from "./player.ts";
import type { PlanData } from "./queue.ts";
import { hasRemotePlayer } from "./seats.ts";

/** What a person has handed over, until a phase ends. A plan is saved, and goes on until chess. */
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
  /** The id of the saved plan that is followed here, or has stopped. */
  #planId: string | undefined;

  constructor(host: PlayerHost, color: Color) {
    this.#host = host;
    this.#color = color;
    this.loadPlan();
  }

  get delegation(): Delegation | undefined {
    const { outcome, phase } = this.#host.match.game;
    const isPlan = typeof this.#delegation?.task === "object";
    const lasts = isPlan ? phase !== "chess" : phase === this.#delegation?.phase;
    return !outcome && lasts ? this.#delegation : undefined;
  }

  set delegation(delegation: Delegation | undefined) {
    const { match } = this.#host;
    const task = delegation?.task;
    const saved = task instanceof Plan ? task.toData(newId(), match) : undefined;
    // A plan runs from its saved form, so that it does the same in every tab.
    this.#delegation = saved ? this.#delegationOf(saved) : delegation;
    this.halted = undefined;
    this.#savePlan(saved);
  }

  /** Takes up the plan that the match holds, which another tab may have made or ended. */
  loadPlan(): void {
    const saved = this.#host.match.queue?.plans[this.#color];
    if (saved?.id === this.#planId) return;
    this.#planId = saved?.id;
    this.#delegation = saved && this.#delegationOf(saved);
    this.halted = undefined;
  }

  /** The person plays by hand, so a plan that has stopped must not start again after a reload. */
  takeOver(): void {
    if (!this.delegation) this.#savePlan(undefined);
  }

  mayAct(source: Source): boolean {
    return source === "screen" || (source === "computer" && this.delegation !== undefined);
  }

  follow(): void {
    const { match, autopilot, isHurried } = this.#host;
    // Whoever goes on by hand has given up the army. A formation may wait for the next phase.
    if (this.halted?.plan.kind === "army" && this.halted.at !== match.history.length)
      this.halted = undefined;
    if (match.game.turn !== this.#color) return;
    if (hasRemotePlayer(match.seats)) {
      // Playing on would decline the offer before the person has seen it.
      if (match.drawOffer === opposite(this.#color)) return;
      const reply = match.queue?.lines[0]?.[0];
      if (reply && !match.game.whyIllegal(reply)) {
        autopilot.after(PACE_MS.default, () => this.#host.act("screen", reply));
        return;
      }
    }
    if (!this.delegation) return;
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

  #delegationOf(saved: PlanData): Delegation {
    const { match } = this.#host;
    return { task: Plan.fromData(saved, this.#color, match), phase: match.game.phase };
  }

  #savePlan(plan: PlanData | undefined): void {
    const { match } = this.#host;
    if (plan?.id === this.#planId) return;
    this.#planId = plan?.id;
    match.changeQueue({ plans: { ...match.queue?.plans, [this.#color]: plan } });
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
      this.halted = Object.assign(step, { plan, at: match.history.length });
    }
  }
}
