// The analysis board for a position that is no saved game: `#analysis/` and then a game's link.

import { html, type TemplateResult } from "lit";
import { Game } from "../engine/index.ts";
import { Match } from "../match/match.ts";
import { ONE_SCREEN } from "../match/seats.ts";
import { problem } from "../panels/fields.ts";
import { button } from "../panels/parts.ts";
import { analysisRoute, type Screen, type ScreenHost } from "../panels/screen.ts";
import { messageOf, t } from "../text/index.ts";
import { View } from "../view/view.ts";
import { Analysis } from "./analysis.ts";
import { analysisPanel } from "./panel.ts";

const DEFAULT_RULES = "starter";

export interface AnalysisHost extends ScreenHost {
  /** The view of the game that waits. */
  readonly view: View;
  /** Rewrites the screen's address, without a step in the history. */
  rename(route: string): void;
}

export class AnalysisScreen implements Screen {
  /** The route of the screen that has led here, to which Back returns. */
  origin: string | undefined;
  #host: AnalysisHost;
  #analysis: Analysis | undefined;
  #failure: string | undefined;

  constructor(host: AnalysisHost) {
    this.#host = host;
  }

  get view(): View | undefined {
    return this.#analysis?.view;
  }

  show(link: string): void {
    this.leave();
    if (!this.#host.view.players.allowsAdvice) {
      this.#failure = t("analysis-live");
      return;
    }
    try {
      this.#open(link ? Game.fromLink(link) : new Game(DEFAULT_RULES));
    } catch (error) {
      this.#failure = t("analysis-bad-link", { cause: messageOf(error) });
    }
  }

  leave(): void {
    const { view } = this;
    this.#analysis?.dispose();
    view?.dispose();
    view?.match.dispose();
    this.#analysis = undefined;
    this.#failure = undefined;
  }

  render(): TemplateResult {
    const host = this.#host;
    const label = t(host.hasGame && !this.origin ? "back-to-game" : "button-back");
    const back = button(label, () => host.go(this.origin), "quiet");
    const title = html`<h1>${t("menu-analysis")}</h1>`;
    if (!this.#analysis)
      return html`<section class="panel analysis-refused"><header>${title}${back}</header>${problem(this.#failure)}</section>`;
    return html`<gochess-table fills .view=${this.view} .appearance=${host.settings}>
      <header class="masthead analysis-masthead" slot="header">${title}${back}</header>
      ${analysisPanel(this.#analysis)}
    </gochess-table>`;
  }

  #open(game: Game): void {
    const host = this.#host;
    const view = new View(new Match(game, ONE_SCREEN));
    view.orientation = game.turn;
    view.match.subscribe(() => host.rename(analysisRoute(view.match.game.link())));
    view.cursor.subscribe(() => this.#noteAid(view));
    view.start();
    // Someone who analyses need not be told the goal of the phase.
    view.goOn();
    this.#analysis = new Analysis(view, () => host.notify());
    this.#noteAid(view);
  }

  /** The waiting game has had advice if its own position is analysed here. */
  #noteAid({ cursor }: View): void {
    const { match } = this.#host.view;
    const { game } = match;
    const isSame = game.rules === cursor.shown.rules && game.position() === cursor.shown.position();
    if (isSame && !game.outcome && match.history.length > 0) match.noteAid("analysis");
  }
}
