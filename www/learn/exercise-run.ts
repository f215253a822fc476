// One run through a lesson: the learner acts, and Black and the coach answer. No DOM.

import type { Shape } from "../board/scene.ts";
import { Notifier } from "../common/notifier.ts";
import type { Catalogue } from "../engine/catalogue.ts";
import type { Game, Played } from "../engine/index.ts";
import { listed, messageOf, t } from "../text/index.ts";
import { GuidedView, type Judge, REPLY_MS, SECOND_LOOK_MS } from "../view/drill.ts";
import type { View } from "../view/view.ts";
import type { Exercise, ExerciseStep, Mistake } from "./exercise.ts";
import { afterAction, answerTo, gameOn, judge } from "./exercise.ts";
import { markDone } from "./progress.ts";
import { stepWords } from "./words.ts";

export interface Feedback {
  tone: "praise" | "fault" | "hint";
  text: string;
}

/** `watching` while Black answers or the position is put back; `solved` until the next board. */
export type Stage = "asking" | "watching" | "solved" | "finished";

/** A view on which a refusal may be just what the step has asked for. */
class ExerciseView extends GuidedView {
  #run: ExerciseRun;

  constructor(game: Game, run: ExerciseRun) {
    super(game, run);
    this.#run = run;
  }

  override refuse(message: string): void {
    super.refuse(message && this.#run.expects(message) ? "" : message);
  }
}

export class ExerciseRun extends Notifier implements Judge {
  readonly exercise: Exercise;
  index = 0;
  stage: Stage = "asking";
  feedback: Feedback | undefined;
  /** Whether this step's hint has been given, so that the answer comes next. */
  isHinted = false;
  view: View;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(exercise: Exercise) {
    super();
    this.exercise = exercise;
    this.view = this.#newView();
    this.#ask();
  }

  get step(): ExerciseStep {
    const step = this.exercise.steps[this.index];
    if (!step) throw new RangeError(`${this.exercise.id}/${this.index}`);
    return step;
  }

  get isAsking(): boolean {
    return this.stage === "asking";
  }

  judge(action: string): void {
    const { match } = this.view;
    const mistake = judge(this.step, match.game, action);
    const before = match.history.length;
    this.stage = "watching";
    match.play(action);
    if (mistake) this.#correct(mistake, before);
    else this.#praise();
  }

  /** Whether a refusal is the one that the step wanted to show, which then counts as solved. */
  expects(message: string): boolean {
    const { game, catalogue } = this.view.match;
    const isIt = (action: string): boolean =>
      messageOf(game.whyIllegal(action), catalogue) === message;
    if (this.stage !== "asking" || !this.step.forbidden?.some(isIt)) return false;
    this.#praise();
    return true;
  }

  /** First a nudge, and then the answer. */
  hint(): void {
    if (this.stage !== "asking") return;
    const { game } = this.view.match;
    const answer = this.isHinted ? answerTo(this.step, game) : undefined;
    const played = answer ? afterAction(game, answer, (result) => result) : undefined;
    // While a piece is held, the coach tells how to put it down, and would hide the hint.
    this.view.input.reset();
    this.isHinted = true;
    this.feedback = {
      tone: "hint",
      text: played ? instruction(played, this.view.match.catalogue) : stepWords(this.step, "hint"),
    };
    if (played) this.view.set({ guides: shapesOf(played) });
    this.notify();
  }

  /** Goes on to the next step, once this one is solved. */
  proceed(): void {
    if (this.stage !== "solved") return;
    this.index++;
    if (this.step.board) {
      this.view.dispose();
      this.view = this.#newView();
      this.feedback = undefined;
    }
    this.#ask();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.view.dispose();
  }

  #newView(): View {
    const { board } = this.step;
    if (!board) throw new RangeError(this.step.id);
    const view = new ExerciseView(gameOn(board), this);
    view.subscribe(() => this.notify());
    return view;
  }

  #ask(): void {
    this.isHinted = false;
    this.stage = "asking";
    this.view.set({ guides: this.step.guides ?? [] });
  }

  #praise(): void {
    this.feedback = { tone: "praise", text: stepWords(this.step, "praise") };
    this.stage = "watching";
    if (this.index === this.exercise.steps.length - 1) markDone(this.exercise);
    this.view.set({ guides: [] });
    this.#letBlackReply();
  }

  #letBlackReply(): void {
    const { match } = this.view;
    const reply = match.game.turn === "black" && this.step.reply?.(match.game);
    if (reply) {
      this.#after(REPLY_MS, () => {
        match.play(reply);
        this.#letBlackReply();
      });
      return;
    }
    const next = this.exercise.steps[this.index + 1];
    this.stage = next ? "solved" : "finished";
    if (next && !next.board) this.proceed();
    this.notify();
  }

  #correct({ text, refutation }: Mistake, length: number): void {
    const { match, guides } = this.view;
    const putBack = (): void =>
      this.#after(SECOND_LOOK_MS, () => {
        this.stage = "asking";
        match.takeBack(length);
        this.view.set({ guides });
      });
    this.feedback = { tone: "fault", text };
    this.view.set({ guides: [] });
    if (!refutation) putBack();
    else
      this.#after(REPLY_MS, () => {
        match.play(refutation);
        putBack();
      });
  }

  #after(ms: number, task: () => void): void {
    this.#timer = setTimeout(task, ms);
  }
}

export function instruction(
  { kind, moved, placed: [unit], used }: Played,
  catalogue: Catalogue,
): string {
  if (moved) {
    const { code, from, to } = moved;
    return t("learn-answer-move", { piece: catalogue.nameOf(code), from, to });
  }
  if (!unit) return t("learn-answer-pass");
  const stones = listed(used.map(({ square }) => square));
  return t(`learn-answer-${kind}`, {
    piece: catalogue.nameOf(unit.code),
    square: unit.square,
    stones,
  });
}

export function shapesOf({ moved, placed, used }: Played): Shape[] {
  return moved
    ? [moved]
    : (used.length > 0 ? used : placed).map(({ square }) => ({ from: square }));
}
