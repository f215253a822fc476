// One attempt at a puzzle: the player acts, and the opponent and the coach answer. No DOM.

import type { Shape } from "../board/scene.ts";
import type { Color } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import type { Mistake } from "../learn/exercise.ts";
import { type Feedback, instruction, shapesOf } from "../learn/exercise-run.ts";
import { t } from "../text/index.ts";
import { Drill, REPLY_MS, SECOND_LOOK_MS } from "../view/drill.ts";
import type { Attempt } from "./attempts.ts";
import { judge } from "./judge.ts";
import { gameOf, isAboutBuilding, type Puzzle } from "./puzzle.ts";
import { nudgeFor } from "./words.ts";

/** The solution is new to the player, and so is played more slowly than a reply. */
const SOLUTION_MS = 900;

/** It tells of its result, once. Every other change is told by its view. */
export class PuzzleRun extends Drill<Attempt["result"]> {
  readonly puzzle: Puzzle;
  readonly side: Color;
  /** Settled by the first wrong action or hint, though the player may go on. */
  result: Attempt["result"] | undefined;
  /** Who played the last action of the solution. */
  ending: "found" | "shown" | undefined;
  feedback: Feedback | undefined;
  /** The hints given at this step: first a nudge, and then the answer. */
  hints = 0;
  /** The player's actions that stand, with their replies. Any others are about to be taken back. */
  #found = 0;

  constructor(puzzle: Puzzle) {
    super(gameOf(puzzle));
    this.puzzle = puzzle;
    this.side = this.view.match.game.turn;
    this.view.orientation = this.side;
    this.view.showsTerritory = false;
    // Of a build, only the piece's own square is still of interest.
    this.view.ledHere =
      puzzle.last
        ?.split("@")
        .at(-1)
        ?.match(/[a-s]\d+/g) ?? [];
    this.#mark();
  }

  get isOver(): boolean {
    return this.ending !== undefined;
  }

  judge(action: string): void {
    const ruling = judge(this.puzzle, this.view.match, action);
    this.view.match.play(action);
    if (ruling === "solved") this.#finish();
    else if (ruling === "right") this.#reply();
    else this.#correct(ruling);
    this.#mark();
  }

  hint(): void {
    if (!this.isAsking) return;
    this.#returnToSolution();
    const { game, catalogue } = this.view.match;
    const answer = preview(game, this.puzzle.solution[this.#found] ?? "");
    const isNudge = ++this.hints === 1;
    const text = isNudge
      ? nudgeFor(this.puzzle, answer, catalogue)
      : instruction(answer, catalogue);
    this.feedback = { tone: "hint", text };
    this.#settle("hinted");
    const mover = answer.moved ? [{ from: answer.moved.from }] : [];
    this.#mark(isNudge ? mover : shapesOf(answer));
  }

  /** Plays the rest of the solution, for both sides. */
  showSolution(): void {
    if (this.isOver) return;
    const { match } = this.view;
    const playNext = (): void => {
      const action = this.puzzle.solution[match.history.length];
      if (action === undefined) return;
      match.play(action);
      this.#mark();
      this.after(SOLUTION_MS, playNext);
    };
    this.#returnToSolution();
    this.ending = "shown";
    this.feedback = undefined;
    this.#settle("failed");
    this.after(REPLY_MS, playNext);
    this.#mark();
  }

  /** Steps through the solution, once the puzzle is over. */
  step(actions: number): void {
    const { cursor } = this.view;
    if (!this.isOver) return;
    cursor.show(cursor.index + actions);
    this.#mark();
  }

  #settle(result: Attempt["result"]): void {
    if (this.result) return;
    this.result = result;
    this.notify(result);
  }

  #finish(): void {
    this.ending = "found";
    this.feedback = undefined;
    this.#settle("solved");
  }

  #reply(): void {
    const { match } = this.view;
    this.feedback = { tone: "praise", text: t("puzzle-right") };
    this.hints = 0;
    this.#found = match.history.length;
    if (match.game.turn === this.side) return;
    const reply = isAboutBuilding(this.puzzle) ? "pass" : this.puzzle.solution[this.#found];
    this.after(REPLY_MS, () => {
      match.play(reply ?? "pass");
      this.#reply();
      this.#mark();
    });
  }

  #correct({ text, refutation }: Mistake): void {
    const { match } = this.view;
    // An army may have been spoilt by an earlier choice of stones.
    if (isAboutBuilding(this.puzzle)) this.#found = 0;
    const putBack = (): void =>
      this.after(SECOND_LOOK_MS, () => {
        match.takeBack(this.#found);
        this.#mark();
      });
    this.feedback = { tone: "fault", text };
    this.#settle("failed");
    if (!refutation) putBack();
    else
      this.after(REPLY_MS, () => {
        match.play(refutation);
        this.#mark();
        putBack();
      });
  }

  /** Takes back a wrong action, and an army that was begun in another way than the solution's. */
  #returnToSolution(): void {
    const { match, input } = this.view;
    const standing = match.history.slice(0, this.#found);
    if (standing.some(({ action }, index) => action !== this.puzzle.solution[index]))
      this.#found = 0;
    if (match.history.length > this.#found) match.takeBack(this.#found);
    // While a piece is held, the coach tells how to put it down, and would hide what it says now.
    input.reset();
  }

  /** Rings the stones that the puzzle is about, while they stand. */
  #mark(hints: readonly Shape[] = []): void {
    const rings = this.puzzle.marks
      .filter((square) => this.view.cursor.unitAt(square))
      .map((from): Shape => ({ from, brush: "red" }));
    this.view.set({ guides: [...rings, ...hints] });
  }
}
