// A visitor's search for a record's main line. The other side answers from the record. No DOM.

import { attempt } from "../common/attempt.ts";
import { refusal } from "../common/refusal.mjs";
import type { Color, Played } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { isEnding } from "../engine/words.ts";
import { type Line, lineThrough, pathOf } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
import { stepOf } from "../match/tree.ts";
import { Drill, REPLY_MS, SECOND_LOOK_MS } from "../view/drill.ts";

export type Verdict = "right" | "wrong" | "solved";

/** It tells of each verdict. Every other change is told by its view. */
export class Puzzle extends Drill<Verdict> {
  readonly side: Color;
  /** On the last attempt. */
  verdict: Verdict | undefined;
  /** The author's comments on the last attempt and its replies, or at first on the position. */
  comments: readonly string[];
  #answer: Match;
  /** The main line, with any pair of stones in the order in which the visitor has dropped it. */
  #wanted: Line;
  #found: number;

  /** The puzzle begins after `start` actions of the answer. */
  constructor(answer: Match, start: number) {
    const wanted = answer.history.filter((step) => !isEnding(step));
    const first = wanted[start];
    if (!first) {
      const message = `A puzzle needs a record with an action to find after step ${start}.`;
      throw refusal("no-solution", message, { step: start });
    }
    const comment = answer.comments[start] ?? "";
    // The board holds only what the visitor has found, so that it gives nothing away.
    const game = answer.game.at(pathOf(wanted.slice(0, start)));
    game.setComment(start, comment);
    super(game);
    this.#answer = answer;
    this.#wanted = wanted;
    this.#found = start;
    this.side = first.color;
    this.comments = [comment];
  }

  get isOver(): boolean {
    return this.verdict === "solved";
  }

  /** How many actions of the answer lead up to the next that the visitor has not seen. */
  get found(): number {
    return this.#found;
  }

  judge(action: string): void {
    const played = preview(this.view.match.game, action);
    this.#allowOtherOrder(played);
    this.comments = [];
    if (played.action === this.#wanted[this.#found]?.action) this.#accept();
    else this.#leaveMainLine(played);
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
      if (next && next.color !== this.side) this.after(REPLY_MS, playNext);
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
        this.after(SECOND_LOOK_MS, () => this.view.match.takeBack(this.#found));
        return;
      }
      this.after(REPLY_MS, () => {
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
}
