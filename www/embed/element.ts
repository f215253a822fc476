import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { define } from "../define.ts";
import type { CatalogueEntry, Game, Played } from "../engine/index.ts";
import init from "../engine/index.ts";
import { catalogueSheet } from "../panels/catalogue.ts";
import type { View } from "../panels/parts.ts";
import { icon } from "../panels/parts.ts";
import { handleKey } from "../panels/shortcuts.ts";
import "../panels/table-element.ts";
import type { Scene } from "../state/scene.ts";
import { nearSide } from "../state/seats.ts";
import { Table } from "../state/table.ts";
import { messageOf } from "../state/words.ts";
import base from "../styles/base.css?inline";
import frame from "../styles/element.css?inline";
import pieces from "../styles/pieces.css?inline";
import theme from "../styles/theme.css?inline";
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

type Content =
  { table: Table } | { scene: Scene } | { entries: CatalogueEntry[] } | { error: string };

/** `<go-chess>`: a game, a viewer, a diagram or the catalogue. It touches nothing outside itself. */
export class GoChessElement extends LitElement {
  static override styles = [theme, base, pieces, frame].map((css) => unsafeCSS(css));
  static override properties = Object.fromEntries(
    [...CONTENT_ATTRIBUTES, ...VIEW_ATTRIBUTES].map((name) => [name, {}]),
  );

  #isLoaded = false;
  #content: Content | undefined;
  #view: ViewOptions = readView({});
  /** An attribute that could not be read, while the game behind it is kept. */
  #viewError: string | undefined;
  #ready: Promise<void> | undefined;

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
    return this.#table?.session.game.clone() ?? null;
  }

  /** Plays an action for the side to move, and throws if it is refused. */
  play(action: string): Played {
    const { session } = this.#playedTable();
    session.showLatest();
    return session.play(action);
  }

  /** Does what the undo button does. */
  undo(): void {
    this.#playedTable().undo();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#table?.start();
    this.ready.catch((error: unknown) => {
      this.#content = { error: this.#report(error) };
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#table?.stop();
  }

  override willUpdate(changed: PropertyValues): void {
    if (!this.#isLoaded) return;
    const attributes = this as Attributes;
    const isFresh = !this.#content || CONTENT_ATTRIBUTES.some((name) => changed.has(name));
    if (!isFresh && !VIEW_ATTRIBUTES.some((name) => changed.has(name))) return;
    try {
      this.#viewError = undefined;
      this.#view = readView(attributes);
    } catch (error) {
      this.#viewError = this.#report(error);
    }
    if (isFresh || !this.#table) this.#load();

    const table = this.#table;
    if (table && (isFresh || changed.has("orientation")))
      table.set({ orientation: this.#view.orientation ?? nearSide(table.seats) });
    if (table && (isFresh || changed.has("step")))
      table.session.showInGame(this.#view.step ?? Infinity);
  }

  override render(): TemplateResult {
    const table = this.#table;
    return html`<div class="theme ${this.#view.theme}" tabindex=${table ? -1 : nothing}
      @keydown=${(event: KeyboardEvent) => table && handleKey(table, event)}>
      ${this.#viewError ? problem(this.#viewError) : nothing}${this.#body()}
    </div>`;
  }

  get #table(): Table | undefined {
    return this.#content && "table" in this.#content ? this.#content.table : undefined;
  }

  #playedTable(): Table {
    this.performUpdate();
    const table = this.#table;
    if (table && !table.readOnly) return table;
    throw Object.assign(
      new Error("This element has no game to play. Await its `ready` first, and check its mode."),
      { code: "no-game" },
    );
  }

  #body(): View {
    const content = this.#content;
    if (!content) return html`<div class="loading"></div>`;
    if ("error" in content) return problem(content.error);
    if ("entries" in content) return catalogueSheet(content.entries);
    if ("scene" in content) return html`<gochess-board .scene=${content.scene}></gochess-board>`;
    return html`<div class="framed">
      <gochess-table .table=${content.table} .appearance=${this.#view}></gochess-table>
    </div>`;
  }

  #load(): void {
    const attributes = this as Attributes;
    this.#table?.dispose();
    try {
      const mode = readMode(attributes);
      if (mode === "catalogue") this.#content = { entries: readCatalogue(attributes) };
      else if (mode === "diagram") this.#content = { scene: readScene(attributes, this.#view) };
      else this.#content = { table: this.#layTable(mode === "viewer") };
      void this.updateComplete.then(() => this.#emit("ready", {}));
    } catch (error) {
      this.#content = { error: this.#report(error) };
    }
  }

  #layTable(readOnly: boolean): Table {
    const seats = readSeats(readOnly ? {} : (this as Attributes));
    const table = new Table(readGame(this as Attributes), seats, readOnly);
    const { session } = table;
    let { revision, latest } = session;
    table.orientation = this.#view.orientation ?? table.orientation;
    table.offers.rematch = () => {
      this.#load();
      this.requestUpdate();
    };

    session.subscribe(() => {
      if (session.revision === revision) {
        ({ latest } = session);
        return;
      }
      const played = session.latest === latest ? undefined : session.latest;
      ({ revision, latest } = session);
      const change = { link: session.game.link(), position: session.game.position() };
      if (played) this.#emit("action", played);
      this.#emit("change", change);
      if (played?.outcome) this.#emit("end", played.outcome);
    });
    if (this.isConnected) table.start();
    return table;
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
