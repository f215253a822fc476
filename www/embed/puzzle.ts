// A visitor's search for a record's main line. The other side answers from the record. No DOM.

import { attempt } from "../common/attempt.ts";
import { Notifier } from "../common/notifier.ts";
import { refusal } from "../common/refusal.mjs";
import type { Color, Played } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { isEnding } from "../engine/words.ts";
import { type Line, lineThrough, pathOf } from "../match/lines.ts";
import { Match } from "../match/match.ts";
import { ONE_SCREEN } from "../match/seats.ts";
import { stepOf } from "../match/tree.ts";
import { View } from "../view/view.ts";

/** The pauses before each action of the other side, and before a wrong action is taken back. */
const REPLY_MS = 500;
const SECOND_LOOK_MS = 1100;

export type Verdict = "right" | "wrong" | "solved";

/** A board without lists, on which every action goes to the puzzle. */
class PuzzleView extends View {
  override readonly isGuided = true;
  #puzzle: Puzzle;

  constructor(match: Match, puzzle: Puzzle) {
    super(match);
    this.#puzzle = puzzle;
  }

  override get isPlayable(): boolean {
    return this.#puzzle.isAsking && super.isPlayable;
  }

  override get ownSide(): undefined {
    return undefined;
  }

  override play(action: string): void {
    if (this.isPlayable) this.attempt(() => this.#puzzle.judge(action));
  }
}

/** It tells of each verdict. Every other change is told by its view. */
export class Puzzle extends Notifier<Verdict> {
  /** Holds only what the visitor has found, so that it gives nothing away. */
  readonly view: View;
  readonly side: Color;
  /** On the last attempt. */
  verdict: Verdict | undefined;
  /** The author's comments on the last attempt and its replies, or at first on the position. */
  comments: readonly string[];
  #answer: Match;
  /** The main line, with any pair of stones in the order in which the visitor has dropped it. */
  #wanted: Line;
  #found: number;
  #pending: { ms: number; task: () => void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The puzzle begins after `start` actions of the answer. */
  constructor(answer: Match, start: number) {
    super();
    this.#answer = answer;
    this.#wanted = answer.history.filter((step) => !isEnding(step));
    this.#found = start;
    const first = this.#wanted[start];
    if (!first) {
      const message = `A puzzle needs a record with an action to find after step ${start}.`;
      throw refusal("no-solution", message, { step: start });
    }
    this.side = first.color;
    this.comments = [answer.comments[start] ?? ""];
    const game = answer.game.at(pathOf(this.#wanted.slice(0, start)));
    game.setComment(start, this.comments.join(""));
    this.view = new PuzzleView(new Match(game, ONE_SCREEN), this);
  }

  get isAsking(): boolean {
    return !this.#pending && this.verdict !== "solved";
  }

  /** How many actions of the answer lead up to the next that the visitor has not seen. */
  get found(): number {
    return this.#found;
  }

  /** Plays the visitor's action, and answers it. It throws if the action is illegal. */
  judge(action: string): void {
    const played = preview(this.view.match.game, action);
    this.#allowOtherOrder(played);
    this.comments = [];
    if (played.action === this.#wanted[this.#found]?.action) this.#accept();
    else this.#leaveMainLine(played);
  }

  /** Goes on with what `stop` has held up. */
  start(): void {
    this.view.start();
    if (this.#pending) this.#after(this.#pending.ms, this.#pending.task);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.view.stop();
  }

  dispose(): void {
    this.stop();
    this.view.dispose();
    this.view.match.dispose();
  }

  /** The two stones of a pair may come in either order, if that gives the same position. */
  #allowOtherOrder({ action }: Played): void {
    const [first, second] = this.#wanted.slice(this.#found);
    if (!first || !this.#answer.history[this.#found + 1]?.endsPair || second?.action !== action)
      return;
    const swapped = this.#wanted.toSpliced(this.#found, 2, second, first);
    const positionAfter = (line: Line): string => {
      const game = this.#answer.game.at(pathOf(line.slice(0, this.#found + 2)));
      const position = game.position();
      game.free();
      return position;
    };
    if (attempt(() => positionAfter(swapped)) === positionAfter(this.#wanted))
      this.#wanted = swapped;
  }

  #accept(): void {
    const isLast = !this.#wanted.slice(this.#found + 1).some(({ color }) => color === this.side);
    const playNext = (): void => {
      const step = this.#wanted[this.#found++];
      if (step) this.#play(step.action, this.#answer.comments[this.#found]);
      const next = this.#wanted[this.#found];
      if (next && next.color !== this.side) this.#after(REPLY_MS, playNext);
    };
    playNext();
    this.#tell(isLast ? "solved" : "right");
  }

  /** Any action that wins at once is right. Another is refuted by the author's variation, if any. */
  #leaveMainLine(played: Played): void {
    const { history, variations } = this.#answer;
    const tried = [...history.slice(0, this.#found), stepOf(played)];
    this.#play(played.action, this.#answer.commentAfter(tried));
    if (played.outcome?.winner === this.side) {
      this.#tell("solved");
      return;
    }
    const { line } = lineThrough(history, variations, tried);
    const isForeseen = line[this.#found]?.action === played.action;
    const refute = (index: number): void => {
      const reply = isForeseen ? line[index] : undefined;
      if (!reply || reply.color === this.side) {
        this.#after(SECOND_LOOK_MS, () => this.view.match.takeBack(this.#found));
        return;
      }
      this.#after(REPLY_MS, () => {
        this.#play(reply.action, this.#answer.commentAfter(line.slice(0, index + 1)));
        refute(index + 1);
      });
    };
    refute(tried.length);
    this.#tell("wrong");
  }

  #play(action: string, comment = ""): void {
    const { match } = this.view;
    match.play(action);
    // The board draws what its match's comment holds.
    match.addLine(match.history, comment);
    this.comments = [...this.comments, comment];
  }

  #tell(verdict: Verdict): void {
    this.verdict = verdict;
    this.notify(verdict);
  }

  #after(ms: number, task: () => void): void {
    clearTimeout(this.#timer);
    this.#pending = { ms, task };
    this.#timer = setTimeout(() => {
      this.#pending = undefined;
      task();
      this.view.notify();
    }, ms);
  }
}
