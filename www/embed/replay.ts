import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../engine/index.ts";
import { COLORS, opposite, sideName } from "../engine/words.ts";
import type { Match } from "../match/match.ts";
import { stepButtons } from "../panels/controls.ts";
import { commentView, movesPanel, scrollToCurrent } from "../panels/moves.ts";
import type { Markup } from "../panels/parts.ts";
import { withStands } from "../panels/stands.ts";
import { paragraph, t } from "../text/index.ts";
import { Cursor } from "../view/cursor.ts";
import { actionInWords } from "../view/narration.ts";
import { commented, stillOf } from "../view/still.ts";
import type { ViewOptions } from "./attributes.ts";
import { fullPageLink } from "./full-page.ts";
import type { Session, SessionHost } from "./session.ts";

/** A board, the moves, and buttons to step through them. */
export class Replay implements Session {
  readonly match: Match;
  readonly cursor: Cursor;
  #host: SessionHost;
  #orientation: Color = "white";

  constructor(host: SessionHost, match: Match) {
    this.#host = host;
    this.match = match;
    this.cursor = new Cursor(match);
    this.cursor.subscribe(async () => {
      const scroller = (await host.update()).querySelector(".scroller");
      if (scroller) scrollToCurrent(scroller);
    });
  }

  orient(side: Color): void {
    this.#orientation = side;
    void this.#host.update();
  }

  render(options: ViewOptions, extra: Markup = nothing): TemplateResult {
    const { match, cursor } = this;
    const orientation = this.#orientation;
    const { state, catalogue, lastTurn } = cursor;
    const scene = commented(stillOf(cursor, { ...options, orientation }), cursor);
    const hands = state.truce ? undefined : state.hands;
    const board = html`<gochess-board .scene=${scene}></gochess-board>`;
    const names = `${match.nameOf("white")} – ${match.nameOf("black")}`;
    const isNameless = COLORS.every((color) => match.nameOf(color) === sideName(color));
    const told = paragraph(...lastTurn.map((played) => actionInWords(played, catalogue)));
    return html`<div class="framed replay"><div class="columns ${hands ? "handed" : ""}">
      <div class="stage">${withStands(board, { hands, catalogue, orientation })}</div>
      <div class="side">
        <header><h2 class=${isNameless ? "unseen" : ""}>${names}</h2>${extra}${fullPageLink(this, options)}</header>
        <div class="told" role="status" tabindex="0"><p class="note">${told || t("embed-start-of-game")}</p>${commentView(cursor.comment)}</div>
        <div class="scroller" tabindex="0" role="group" aria-label=${t("embed-moves")}>${movesPanel({ match, cursor, flagged: [] })}</div>
        <div class="controls">${stepButtons(cursor, () => this.orient(opposite(orientation)))}</div>
      </div>
    </div></div>`;
  }

  keydown(event: KeyboardEvent): void {
    const { index, line } = this.cursor;
    const steps: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: line.length,
    };
    const step = steps[event.key];
    const isInMenu = event.target instanceof HTMLSelectElement;
    if (step === undefined || isInMenu || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.cursor.show(step);
  }

  dispose(): void {
    this.cursor.dispose();
    this.match.dispose();
  }
}
