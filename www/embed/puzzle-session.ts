import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../engine/index.ts";
import type { Match } from "../match/match.ts";
import { commentView } from "../panels/moves.ts";
import { button } from "../panels/parts.ts";
import { handleKey } from "../panels/shortcuts.ts";
import "../panels/table-element.ts";
import { t } from "../text/index.ts";
import { pass } from "../view/commands.ts";
import type { Cursor } from "../view/cursor.ts";
import { promptOf } from "../view/prompt.ts";
import type { ViewOptions } from "./attributes.ts";
import { Puzzle } from "./puzzle.ts";
import { Replay } from "./replay.ts";
import type { Session, SessionHost } from "./session.ts";

/** A puzzle until its answer is asked for, and from then on a replay of the author's record. */
export class PuzzleSession implements Session {
  readonly match: Match;
  readonly cursor: Cursor;
  readonly side: Color;
  #host: SessionHost;
  #puzzle: Puzzle;
  #answer: Replay;
  #isAnswered = false;

  constructor(host: SessionHost, match: Match, start: number) {
    this.#host = host;
    this.#puzzle = new Puzzle(match, start);
    this.#answer = new Replay(host, match);
    this.match = match;
    this.cursor = this.#answer.cursor;
    this.side = this.#puzzle.side;
    this.#puzzle.subscribe((verdict) => host.emit("puzzle", { verdict }));
    this.#puzzle.view.subscribe(() => void host.update());
    // Prose that points at a move opens the answer, as the button does.
    this.cursor.subscribe(() => this.#reveal());
  }

  orient(orientation: Color): void {
    this.#puzzle.view.set({ orientation });
    this.#answer.orient(orientation);
  }

  render(options: ViewOptions): TemplateResult {
    if (this.#isAnswered) {
      const again = button(t("embed-puzzle-again"), () => this.#host.restart(), "quiet");
      return this.#answer.render(options, again);
    }
    const { view, verdict, comments, side, isAsking } = this.#puzzle;
    const isSolved = verdict === "solved";
    const task = isAsking && view.input.selection.kind !== "empty" ? promptOf(view).task : "";
    const mayPass = isAsking && !view.match.game.whyIllegal("pass");
    return html`<div class="framed"><gochess-table ?fills=${options.fills} .view=${view} .appearance=${options}>
      <section class="puzzle ${verdict ?? ""}" slot="news">
        <div role="status">
          <h2>${verdict ? t(`embed-puzzle-${verdict}`) : t("embed-puzzle-to-play", { side })}</h2>
          ${comments.map((comment) => commentView(comment))}
        </div>
        ${task ? html`<p class="note">${task}</p>` : nothing}
        <div class="buttons">
          ${mayPass ? button(t("embed-puzzle-pass"), () => pass(view)) : nothing}
          ${button(t("embed-puzzle-answer"), () => this.#showAnswer(), isSolved ? "primary" : "")}
          ${isSolved ? button(t("embed-puzzle-again"), () => this.#host.restart(), "quiet") : nothing}
        </div>
      </section>
    </gochess-table></div>`;
  }

  keydown(event: KeyboardEvent): void {
    if (this.#isAnswered) this.#answer.keydown(event);
    else handleKey(this.#puzzle.view, event);
  }

  start(): void {
    if (!this.#isAnswered) this.#puzzle.start();
  }

  stop(): void {
    this.#puzzle.stop();
  }

  dispose(): void {
    this.#puzzle.dispose();
    this.#answer.dispose();
  }

  #showAnswer(): void {
    this.cursor.showInGame(this.#puzzle.found + 1);
    void this.#host.update().then((root) => root.querySelector<HTMLElement>(".scroller")?.focus());
  }

  #reveal(): void {
    if (this.#isAnswered) return;
    this.#isAnswered = true;
    this.#puzzle.stop();
    if (this.#puzzle.verdict !== "solved") this.#host.emit("puzzle", { verdict: "shown" });
  }
}
