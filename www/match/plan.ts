// Actions that a person has settled in advance, to be played one a turn.

import type { Color, Game, State } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { messageOf, t } from "../text/index.ts";
import type { Match } from "./match.ts";
import type { PlanData, PlanStep } from "./queue.ts";

export interface Halt {
  /** Why the plan has stopped, in whole sentences. */
  stop: string;
  /** Whether asking it again may be of use. */
  canGoOn: boolean;
}

/** A plan stops by a timer, and stays stopped. So it is worded when it is drawn. */
type Words = () => string;

function haltOf(words: Words, canGoOn: boolean): Halt {
  return {
    get stop() {
      return words();
    },
    canGoOn,
  };
}

/** A build's last part, as in "a1+a2=K@a1". */
const SQUARE_OF_RESULT = /\b@\w+$/;

/** The same for any two ways to write a build, and wherever its result stands. */
function keyOf(action: string): string {
  const sorted = (inputs: string): string => inputs.split(/\b/).sort().join("");
  return action.replace(SQUARE_OF_RESULT, "").replace(/^[^=>]*=/, sorted);
}

function squaresIn(action: string): string[] {
  return action.match(/[a-s]\d+/g) ?? [];
}

function wouldHang(game: Game, action: string): boolean {
  const copy = game.clone();
  const { color, placed } = copy.play(action);
  const { hanging } = copy.dangers(color);
  copy.free();
  return placed.some(({ square }) => hanging.includes(square));
}

export class Plan {
  /** A formation is replayed exactly. An army's pieces may stand on other squares than planned. */
  readonly kind: PlanData["kind"];
  #color: Color;
  #steps: readonly PlanStep[];
  #since: number;
  #skipped = new Set<PlanStep>();
  /** The game's length when the plan last looked at it. Only later actions can stop the plan. */
  #seen = 0;

  /** A step counts as done if the side has played it after the game's first `since` actions. */
  constructor(kind: Plan["kind"], color: Color, steps: readonly PlanStep[], since = 0) {
    this.kind = kind;
    this.#color = color;
    this.#steps = steps;
    this.#since = since;
  }

  /** A plan that has stopped will stop again for the same reason, so that need not be saved. */
  static fromData({ kind, steps, since }: PlanData, side: Color, { history }: Match): Plan {
    const plan = new Plan(kind, side, steps, since);
    plan.#seen = Math.max(since, history.findLastIndex(({ color }) => color === side) + 1);
    return plan;
  }

  toData(id: string, match: Match): PlanData {
    const steps = this.remaining(match).map(({ action, mark, code }) => ({ action, mark, code }));
    return { id, kind: this.kind, steps, since: match.history.length };
  }

  /** The steps that are still to be played. */
  remaining({ history }: Match): PlanStep[] {
    const played = history
      .slice(this.#since)
      .filter(({ color }) => color === this.#color)
      .map(({ action }) => keyOf(action));
    return this.#steps.filter((step) => {
      const place = played.indexOf(keyOf(step.action));
      if (place >= 0) played.splice(place, 1);
      return place < 0 && !this.#skipped.has(step);
    });
  }

  /** The side's next action, or why there is none. A step that has failed is not tried again. */
  next(match: Match): { action: string } | Halt {
    const { game, catalogue } = match;
    const threat = this.#threatIn(match);
    if (threat) return this.#halt(threat);

    const state = game.state();
    const remaining = this.remaining(match);
    // Told at once, while the stones of the later pieces are still free for another army.
    const forestalled = remaining.filter(({ code }) => code && state.taken.includes(code));
    if (forestalled.length > 0) {
      for (const step of forestalled) this.#skipped.add(step);
      const codes = [...new Set(forestalled.flatMap(({ code }) => code ?? []))];
      return this.#halt(() => t("plan-piece-taken", { pieces: catalogue.namesOf(codes) }));
    }

    const step = remaining.find(({ mark }) => (mark ? state.stone : state.canCombine));
    if (!step) return this.#finish(state, remaining.length > 0);
    const action = step.code ? this.#placed(game, step, remaining) : step.action;
    const reason = this.#obstacleTo(match, { ...step, action });
    if (!reason) return { action };
    this.#skipped.add(step);
    return this.#halt(() =>
      step.code
        ? t("plan-piece-left-out", { piece: catalogue.nameOf(step.code), reason: reason() })
        : t("plan-action-left-out", { action, reason: reason() }),
    );
  }

  #halt(reason: Words, canGoOn = true): Halt {
    return haltOf(() => t(`plan-stopped-${this.kind}`, { reason: reason() }), canGoOn);
  }

  /** What the opponent has just done to the side's stones. */
  #threatIn({ game, history }: Match): Words | undefined {
    const news = history.slice(this.#seen);
    const theirs = news.filter(({ color }) => color !== this.#color);
    this.#seen = history.length;
    if (theirs.some(({ played }) => played.captured.length > 0)) return () => t("plan-captured");
    const [square] = theirs.length > 0 ? game.dangers(this.#color).atari : [];
    return square ? () => t("plan-atari", { square }) : undefined;
  }

  #finish(state: State, hasStepsLeft: boolean): { action: string } | Halt {
    if (this.kind === "formation") {
      const awaitsBuilding = state.phase === "drop" && hasStepsLeft;
      return this.#halt(
        () => t(awaitsBuilding ? "plan-stones-down" : "plan-complete"),
        awaitsBuilding,
      );
    }
    // Without a line-up, spare turns are worth having: they bring pieces to better squares.
    if (state.lineUp && state.canPass && !state.passRisk) return { action: "pass" };
    return haltOf(() => t("plan-army-complete"), false);
  }

  /** A build, on another of its squares if the opponent has made the planned one illegal or unsafe. */
  #placed(game: Game, step: PlanStep, remaining: readonly PlanStep[]): string {
    const others = remaining.filter((other) => other !== step);
    const needed = others.flatMap(({ action }) => squaresIn(action));
    const squares = squaresIn(step.action);
    if (needed.includes(squares.at(-1) ?? "")) return step.action;
    const elsewhere = squares
      .filter((square) => !needed.includes(square))
      .map((square) => step.action.replace(SQUARE_OF_RESULT, `@${square}`));
    const legal = [step.action, ...elsewhere].filter((action) => !game.whyIllegal(action));
    return legal.find((action) => !wouldHang(game, action)) ?? legal[0] ?? step.action;
  }

  #obstacleTo({ game, catalogue }: Match, { action, mark }: PlanStep): Words | undefined {
    const refusal = game.whyIllegal(action);
    if (refusal) return () => messageOf(refusal, catalogue);
    const isChanged = mark && preview(game, action).placed[0]?.code !== mark;
    return isChanged ? () => t("plan-other-mark") : undefined;
  }
}
