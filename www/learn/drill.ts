// One run through a lesson or a puzzle: the learner acts, and Black and the coach answer. No DOM.

import type { Game, Played } from "../engine/index.ts";
import { Notifier } from "../state/notifier.ts";
import type { Shape } from "../state/scene.ts";
import { ONE_SCREEN } from "../state/seats.ts";
import { Table } from "../state/table.ts";
import { listed, nameOf } from "../state/words.ts";
import type { Exercise, Fault, Step } from "./exercise.ts";
import { answerTo, gameOn, judge, trying } from "./exercise.ts";
import { markDone } from "./progress.ts";

/** Before each of Black's actions, and before a wrong one is taken back. */
const REPLY_MS = 500;
const SECOND_LOOK_MS = 1100;

export interface Remark {
  tone: "praise" | "fault" | "hint";
  text: string;
}

/** `watching` while Black answers or the position is put back; `solved` until the next board. */
export type Stage = "asking" | "watching" | "solved" | "finished";

/** A table on which the learner acts only when asked, and every action goes to the drill. */
class DrillTable extends Table {
  override readonly isGuided = true;
  #drill: Drill;

  constructor(game: Game, drill: Drill) {
    super(game, ONE_SCREEN);
    this.#drill = drill;
  }

  override get isPlayable(): boolean {
    return this.#drill.stage === "asking" && super.isPlayable;
  }

  override play(action: string): void {
    const refusal = this.session.game.whyIllegal(action);
    if (refusal) this.say(refusal.message);
    else if (this.#drill.stage === "asking") this.#drill.attempt(action);
  }

  /** Passing ends no real game here, so it needs no warning. */
  override pass(): void {
    this.play("pass");
  }

  override say(message: string): void {
    super.say(message && this.#drill.expects(message) ? "" : message);
  }
}

export class Drill extends Notifier {
  readonly exercise: Exercise;
  index = 0;
  stage: Stage = "asking";
  remark: Remark | undefined;
  /** Whether this step's hint has been given, so that the answer comes next. */
  isHinted = false;
  table: Table;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(exercise: Exercise) {
    super();
    this.exercise = exercise;
    this.table = this.#lay();
    this.#ask();
  }

  get step(): Step {
    const step = this.exercise.steps[this.index];
    if (!step) throw new Error(`${this.exercise.id} has no step ${this.index}.`);
    return step;
  }

  /** Plays a legal action of the learner's, and answers it. */
  attempt(action: string): void {
    const { session } = this.table;
    const [fault, before] = [judge(this.step, session.game, action), session.history.length];
    this.stage = "watching";
    session.play(action);
    if (fault) this.#correct(fault, before);
    else this.#praise();
  }

  /** Whether a refusal is the one that the step wanted to show, which then counts as solved. */
  expects(message: string): boolean {
    const { game } = this.table.session;
    const isIt = (action: string): boolean => game.whyIllegal(action)?.message === message;
    if (this.stage !== "asking" || !this.step.forbidden?.some(isIt)) return false;
    this.#praise();
    return true;
  }

  /** First a nudge, and then the answer. */
  hint(): void {
    if (this.stage !== "asking") return;
    const { game } = this.table.session;
    const answer = this.isHinted ? answerTo(this.step, game) : undefined;
    const played = answer ? trying(game, answer, (result) => result) : undefined;
    this.isHinted = true;
    this.remark = { tone: "hint", text: played ? instruction(played) : this.step.hint };
    if (played) this.table.set({ guides: shapesOf(played) });
    this.notify();
  }

  /** Goes on to the next step, once this one is solved. */
  proceed(): void {
    if (this.stage !== "solved") return;
    this.index++;
    if (this.step.board) {
      this.table.dispose();
      this.table = this.#lay();
      this.remark = undefined;
    }
    this.#ask();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.table.dispose();
  }

  #lay(): Table {
    const { board } = this.step;
    if (!board) throw new Error(`${this.exercise.id} begins without a board.`);
    const table = new DrillTable(gameOn(board), this);
    table.subscribe(() => this.notify());
    return table;
  }

  #ask(): void {
    this.isHinted = false;
    this.stage = "asking";
    this.table.set({ guides: this.step.guides ?? [] });
  }

  #praise(): void {
    this.remark = { tone: "praise", text: this.step.praise };
    this.stage = "watching";
    if (this.index === this.exercise.steps.length - 1) markDone(this.exercise);
    this.table.set({ guides: [] });
    this.#letBlackReply();
  }

  #letBlackReply(): void {
    const { session } = this.table;
    const reply = session.game.turn === "black" && this.step.reply?.(session.game);
    if (reply) {
      this.#after(REPLY_MS, () => {
        session.play(reply);
        this.#letBlackReply();
      });
      return;
    }
    const next = this.exercise.steps[this.index + 1];
    this.stage = next ? "solved" : "finished";
    if (next && !next.board) this.proceed();
    this.notify();
  }

  #correct({ text, refutation }: Fault, length: number): void {
    const { session, guides } = this.table;
    const putBack = (): void =>
      this.#after(SECOND_LOOK_MS, () => {
        this.stage = "asking";
        session.undoTo(length);
        this.table.set({ guides });
      });
    this.remark = { tone: "fault", text };
    this.table.set({ guides: [] });
    if (!refutation) putBack();
    else
      this.#after(REPLY_MS, () => {
        session.play(refutation);
        putBack();
      });
  }

  #after(ms: number, task: () => void): void {
    this.#timer = setTimeout(task, ms);
  }
}

function instruction({ moved, placed: [unit], used }: Played): string {
  if (moved) return `Move the ${nameOf(moved.code)} from ${moved.from} to ${moved.to}.`;
  if (!unit) return "Press Pass.";
  if (used.length === 0) return `Drop a stone on ${unit.square}.`;
  const inputs = listed(used.map(({ square }) => square));
  return `Select ${inputs}. Pick the ${nameOf(unit.code)}, and put it on ${unit.square}.`;
}

function shapesOf({ moved, placed, used }: Played): Shape[] {
  return moved
    ? [moved]
    : (used.length > 0 ? used : placed).map(({ square }) => ({ from: square }));
}
