import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { define } from "../common/define.ts";
import { messageOf } from "../common/text.ts";
import type { Game, Played } from "../engine/index.ts";
import init from "../engine/index.ts";
import { Match } from "../match/match.ts";
import { nearSide } from "../match/seats.ts";
import { catalogueSheet } from "../panels/catalogue.ts";
import type { Markup } from "../panels/parts.ts";
import { icon } from "../panels/parts.ts";
import { guardPresses } from "../panels/presses.ts";
import { handleKey } from "../panels/shortcuts.ts";
import { withStands } from "../panels/stands.ts";
import { View } from "../view/view.ts";
import type { Attributes, ViewOptions } from "./attributes.ts";
import {
  CONTENT_ATTRIBUTES,
  readCatalogue,
  readGame,
  readMode,
  readScene,
  readSeats,
  readView,
  VIEW_ATTRIBUTES,
} from "./attributes.ts";
import "../panels/table-element.ts";
import base from "../styles/base.css?inline";
import frame from "../styles/element.css?inline";
import pieces from "../styles/pieces.css?inline";
import stands from "../styles/stands.css?inline";
import theme from "../styles/theme.css?inline";

type Content =
  | { view: View }
  | ReturnType<typeof readScene>
  | ReturnType<typeof readCatalogue>
  | { error: string };

/** `<go-chess>`: a game, a viewer, a diagram or the catalogue. It touches nothing outside itself. */
export class GoChessElement extends LitElement {
  static override styles = [theme, base, pieces, stands, frame].map((css) => unsafeCSS(css));
  static override properties = Object.fromEntries(
    [...CONTENT_ATTRIBUTES, ...VIEW_ATTRIBUTES].map((name) => [name, {}]),
  );

  #isLoaded = false;
  #content: Content | undefined;
  #options: ViewOptions = readView({});
  /** An attribute that could not be read, while the game behind it is kept. */
  #optionError: string | undefined;
  #ready: Promise<void> | undefined;

  constructor() {
    super();
    guardPresses(this);
  }

  /** Settles once the engine has loaded and the attributes are on show. */
  get ready(): Promise<void> {
    this.#ready ??= init().then(() => {
      this.#isLoaded = true;
      this.requestUpdate();
    });
    return this.#ready.then(() => this.updateComplete).then(() => {});
  }

  /** A copy of the game on the board, or null where there is none. */
  get game(): Game | null {
    return this.#view?.match.game.clone() ?? null;
  }

  /** Plays an action for the side to move, and throws if it is refused. */
  play(action: string): Played {
    const { cursor, match } = this.#playedView();
    cursor.showLatest();
    return match.play(action);
  }

  /** Takes back the last action that a person played, as the undo button does at the game's end. */
  undo(): void {
    const { cursor, players } = this.#playedView();
    cursor.showLatest();
    players.takeBack();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#view?.start();
    this.ready.catch((error: unknown) => {
      this.#content = { error: this.#report(error) };
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#view?.stop();
  }

  override willUpdate(changed: PropertyValues): void {
    if (!this.#isLoaded) return;
    const attributes = this as Attributes;
    const isFresh = !this.#content || CONTENT_ATTRIBUTES.some((name) => changed.has(name));
    if (!isFresh && !VIEW_ATTRIBUTES.some((name) => changed.has(name))) return;
    try {
      this.#optionError = undefined;
      this.#options = readView(attributes);
    } catch (error) {
      this.#optionError = this.#report(error);
    }
    if (isFresh || !this.#view) this.#load();

    const view = this.#view;
    if (view && (isFresh || changed.has("orientation")))
      view.set({ orientation: this.#options.orientation ?? nearSide(view.match.seats) });
    if (view && (isFresh || changed.has("step")))
      view.cursor.showInGame(this.#options.step ?? Infinity);
  }

  override render(): TemplateResult {
    const view = this.#view;
    return html`<div class="theme ${this.#options.theme}" tabindex=${view ? -1 : nothing}
      @keydown=${(event: KeyboardEvent) => view && handleKey(view, event)}>
      ${this.#optionError ? problem(this.#optionError) : nothing}${this.#body()}
    </div>`;
  }

  get #view(): View | undefined {
    return this.#content && "view" in this.#content ? this.#content.view : undefined;
  }

  #playedView(): View {
    this.performUpdate();
    const view = this.#view;
    if (view && !view.readOnly) return view;
    throw Object.assign(
      new Error("This element has no game to play. Await its `ready` first, and check its mode."),
      { code: "no-game" },
    );
  }

  #body(): Markup {
    const content = this.#content;
    if (!content) return html`<div class="loading"></div>`;
    if ("error" in content) return problem(content.error);
    if ("entries" in content) return catalogueSheet(content.entries, content.catalogue);
    if ("scene" in content)
      return withStands(
        html`<gochess-board .scene=${content.scene}></gochess-board>`,
        content.stands,
      );
    return html`<div class="framed">
      <gochess-table .view=${content.view} .appearance=${this.#options}></gochess-table>
    </div>`;
  }

  #load(): void {
    const attributes = this as Attributes;
    this.#view?.dispose();
    this.#view?.match.dispose();
    this.#content = undefined;
    try {
      const mode = readMode(attributes);
      if (mode === "catalogue") this.#content = readCatalogue(attributes);
      else if (mode === "diagram") this.#content = readScene(attributes, this.#options);
      else {
        const seats = readSeats(mode === "viewer" ? {} : attributes);
        const match = new Match(readGame(attributes), seats);
        this.#content = { view: this.#open(match, mode === "viewer") };
      }
      void this.updateComplete.then(() => this.#emit("ready", {}));
    } catch (error) {
      this.#content = { error: this.#report(error) };
    }
  }

  #open(match: Match, readOnly: boolean): View {
    const view = new View(match, readOnly);
    let { history } = match;
    view.orientation = this.#options.orientation ?? view.orientation;
    view.extras.rematch = () => {
      this.#load();
      this.requestUpdate();
    };
    match.subscribe(({ played }) => {
      if (match.history === history) return;
      ({ history } = match);
      const change = { link: match.game.link(), position: match.game.position() };
      if (played) this.#emit("action", played);
      this.#emit("change", change);
      if (played?.outcome) this.#emit("end", played.outcome);
    });
    if (this.isConnected) view.start();
    return view;
  }

  #report(error: unknown): string {
    const [message, code] = [messageOf(error), (error as { code?: string }).code ?? "not-loaded"];
    void this.updateComplete.then(() => this.#emit("error", { code, message }));
    return message;
  }

  #emit(name: string, detail: object): void {
    this.dispatchEvent(
      new CustomEvent(`gochess-${name}`, { detail, bubbles: true, composed: true }),
    );
  }
}

function problem(message: string): TemplateResult {
  return html`<div class="framed"><p class="alert urgent" role="alert">${icon("warning")}goChess: ${message}</p></div>`;
}

define("go-chess", GoChessElement);
