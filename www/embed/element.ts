import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { keyed } from "lit/directives/keyed.js";
import { aspectOf } from "../board/geometry.ts";
import { refusal, refusalData } from "../common/refusal.mjs";
import { credited, creditOf } from "../engine/credit.ts";
import type { Game, Played } from "../engine/index.ts";
import init from "../engine/index.ts";
import { Match } from "../match/match.ts";
import type { Players } from "../match/players.ts";
import { nearSide } from "../match/seats.ts";
import { catalogueSheet } from "../panels/catalogue.ts";
import type { Markup } from "../panels/parts.ts";
import { icon } from "../panels/parts.ts";
import { withStands } from "../panels/stands.ts";
import type { Still } from "../picture/still.ts";
import { type Language, locale, messageOf, t, useLanguage } from "../text/index.ts";
import { showLine } from "../view/step.ts";
import type { Attributes, Mode, ViewOptions } from "./attributes.ts";
import {
  CONTENT_ATTRIBUTES,
  readCatalogue,
  readCredit,
  readDiagram,
  readGame,
  readMode,
  readSeats,
  readStep,
  readView,
  VIEW_ATTRIBUTES,
} from "./attributes.ts";
import "../board/board-element.ts";
import base from "../styles/base.css?inline";
import frame from "../styles/element.css?inline";
import fills from "../styles/fills.css?inline";
import pieces from "../styles/pieces.css?inline";
import stands from "../styles/stands.css?inline";
import theme from "../styles/theme.css?inline";
import { requestLanguage, spokenBy, watchLanguage } from "./languages.ts";
import type { Session, SessionHost } from "./session.ts";

type Content = { session: Session } | Still | ReturnType<typeof readCatalogue> | Failure;

/** What was thrown. It is worded when it is drawn. */
interface Failure {
  error: unknown;
}

/** Where a game comes from, and what stands above it. */
export interface Source {
  heading(): Markup;
  open(): Game;
}

/** The element's width where its container sets none. */
const NATURAL_WIDTH = { diagram: 360, other: 860 };

/** `<go-chess>`: a game, a study, a diagram or the catalogue. It touches nothing outside itself. */
export abstract class EmbedElement extends LitElement {
  static override styles = [theme, base, pieces, stands, frame, fills].map((css) => unsafeCSS(css));
  static override properties = Object.fromEntries(
    [...CONTENT_ATTRIBUTES, ...VIEW_ATTRIBUTES].map((name) => [name, {}]),
  );

  #isLoaded = false;
  #content: Content | undefined;
  #mode: Mode | undefined;
  #heading: Source["heading"] | undefined;
  #options: ViewOptions = readView({});
  /** An attribute that could not be read, while the game behind it is kept. */
  #optionError: Failure | undefined;
  #stepError: Failure | undefined;
  #ready: Promise<void> | undefined;
  /** What a visitor has chosen: a new game, or a chapter. It holds until the author changes the content. */
  #overrides: Attributes | undefined;

  #language: Language = "en";
  #stopWatchingLanguage: (() => void) | undefined;

  constructor() {
    super();
    // A gesture may be refused, or raise a question, in words.
    for (const name of ["pointerdown", "pointerup", "click", "keydown"])
      this.addEventListener(name, () => this.#speak(), { capture: true });
  }

  /** Settles once the engine and the language have loaded, and the attributes are on show. */
  get ready(): Promise<void> {
    this.#ready ??= Promise.all([init(), this.#followLanguage()]).then(() => {
      this.#isLoaded = true;
      this.requestUpdate();
    });
    return this.#ready
      .then(() => this.#followLanguage())
      .then(() => this.updateComplete)
      .then(() => {});
  }

  /** A copy of the game on the board, or null where there is none. */
  get game(): Game | null {
    return this.#session?.match.game.clone() ?? null;
  }

  /** Plays an action for the side to move, and throws if it is refused. */
  play(action: string): Played {
    const { cursor, match } = this.#played();
    cursor.showLatest();
    return match.play(action);
  }

  /** Takes back the last action that a person played, as the undo button does at the game's end. */
  undo(): void {
    const { cursor, players } = this.#played();
    cursor.showLatest();
    players.takeBack();
  }

  /** Shows a position, as prose that points at it does. What cannot be shown is reported. */
  async show(step: string | number, chapter?: string | number): Promise<void> {
    await this.ready;
    const shown = this.#attributes.chapter ?? 1;
    const hasChapters = this.#mode === "study" || this.#mode === "puzzle";
    if (hasChapters && chapter !== undefined && String(chapter) !== String(shown))
      this.#restart({ chapter: String(chapter) });
    this.#showStep(String(step));
    this.requestUpdate();
    await this.updateComplete;
  }

  /** Whether there is a game to step through. */
  get hasGame(): boolean {
    return this.#mode !== "diagram" && this.#mode !== "catalogue";
  }

  /** Takes the match over. */
  protected abstract openSession(host: SessionHost, match: Match, mode: Mode): Session;

  protected readSource({ attributes }: SessionHost, _mode: Mode): Source {
    return { heading: () => nothing, open: () => readGame(attributes) };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#session?.start?.();
    this.#stopWatchingLanguage = watchLanguage(this, () => void this.#followLanguage());
    this.ready.catch((error: unknown) => {
      this.#content = this.#report(error);
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session?.stop?.();
    this.#stopWatchingLanguage?.();
  }

  override willUpdate(changed: PropertyValues): void {
    this.#speak();
    if (!this.#isLoaded) return;
    const attributes = this as Attributes;
    const isNewPuzzle = this.#mode === "puzzle" && changed.has("step");
    const isFresh =
      !this.#content || isNewPuzzle || CONTENT_ATTRIBUTES.some((name) => changed.has(name));
    if (!isFresh && !VIEW_ATTRIBUTES.some((name) => changed.has(name))) return;
    try {
      this.#optionError = undefined;
      this.#options = readView(attributes);
    } catch (error) {
      this.#optionError = this.#report(error);
    }
    if (isFresh) this.#overrides = undefined;
    if (isFresh || !this.#session) this.#load();
    if (isFresh || changed.has("orientation")) this.#orient();
    if (isFresh || changed.has("step")) this.#showFirstStep();
  }

  override render(): TemplateResult {
    const session = this.#session;
    const { theme, fills } = this.#options;
    const error = this.#optionError ?? this.#stepError;
    const isDiagram = /diagram/i.test(String((this as Attributes).mode));
    return html`<div class="theme ${theme} ${fills ? "filling" : ""}" lang=${locale} data-gochess-language=${this.#language}
      tabindex=${session ? -1 : nothing}
      @keydown=${(event: KeyboardEvent) => session?.keydown(event)}>
      <svg class="strut" width=${NATURAL_WIDTH[isDiagram ? "diagram" : "other"]} height="0" aria-hidden="true"></svg>
      ${error ? problem(error) : nothing}${this.#heading?.()}${keyed(this.#language, this.#body())}
    </div>`;
  }

  get #session(): Session | undefined {
    return this.#content && "session" in this.#content ? this.#content.session : undefined;
  }

  /** The attributes that make the content. A visitor's own choices begin at their own start. */
  get #attributes(): Attributes {
    const names = [...CONTENT_ATTRIBUTES, "step"] as const;
    const own = names.map((name) => [name, (this as Attributes)[name]]);
    const overrides = this.#overrides && { step: undefined, ...this.#overrides };
    return { ...Object.fromEntries(own), ...overrides };
  }

  /** All boards of a page share the code that makes text, so each says its language before it does. */
  #speak(): void {
    useLanguage(this.#language);
  }

  async #followLanguage(): Promise<void> {
    await requestLanguage(this);
    const language = spokenBy(this);
    if (language === this.#language) return;
    this.#language = language;
    this.#session?.followLanguage?.();
    if (this.#content && "scene" in this.#content) this.#load();
    this.requestUpdate();
  }

  #played(): Session & { players: Players } {
    this.performUpdate();
    const session = this.#session;
    if (session?.players) return session as Session & { players: Players };
    throw refusal(
      "no-game",
      "This element has no game to play. Await its `ready` first, and check its mode.",
    );
  }

  #restart(overrides = this.#overrides): void {
    this.#overrides = overrides;
    this.#load();
    this.#orient();
    if (this.#mode === "study") this.#showStep("0");
    this.requestUpdate();
  }

  #orient(): void {
    const session = this.#session;
    session?.orient(this.#options.orientation ?? session.side ?? nearSide(session.match.seats));
  }

  /** A study is read from its start and a game from its end. A puzzle has taken its step already. */
  #showFirstStep(): void {
    if (this.#mode === "puzzle") return;
    this.#stepError = undefined;
    const step = this.#options.step ?? (this.#mode === "study" ? "0" : undefined);
    if (step === undefined) this.#session?.cursor.showLatest();
    else this.#showStep(step);
  }

  #showStep(step: string): void {
    this.#stepError = undefined;
    if (!this.#session) return;
    const { match, cursor } = this.#session;
    try {
      showLine(cursor, readStep(match.game, match.history, step));
    } catch (error) {
      this.#stepError = this.#report(error);
    }
  }

  #body(): Markup {
    const content = this.#content;
    if (!content) return html`<div class="loading"></div>`;
    if ("error" in content) return problem(content);
    if ("entries" in content)
      return catalogueSheet(content.entries, content.catalogue, content.credit);
    if ("scene" in content) return diagramView(content);
    return content.session.render(this.#options);
  }

  #load(): void {
    const attributes = this.#attributes;
    this.#speak();
    this.#session?.dispose();
    this.#content = undefined;
    this.#heading = undefined;
    this.#stepError = undefined;
    try {
      const mode = readMode(attributes);
      this.#mode = mode;
      if (mode === "catalogue") this.#content = readCatalogue(attributes);
      else if (mode === "diagram") this.#content = readDiagram(this as Attributes, this.#options);
      else this.#content = { session: this.#open(attributes, mode) };
      void this.updateComplete.then(() => this.#emit("ready", {}));
    } catch (error) {
      this.#content = this.#report(error);
    }
  }

  #open(attributes: Attributes, mode: Mode): Session {
    const host: SessionHost = {
      attributes,
      restart: (overrides) => this.#restart(overrides),
      emit: (name, detail) => this.#emit(name, detail),
      update: async () => {
        this.requestUpdate();
        await this.updateComplete;
        return this.renderRoot;
      },
    };
    const seats = readSeats(mode === "play" ? attributes : {});
    const source = this.readSource(host, mode);
    this.#heading = source.heading;
    const game = credited(source.open(), readCredit(attributes));
    const isNewGame = mode === "play" && this.#overrides !== undefined;
    const match = new Match(isNewGame ? credited(game.at([]), creditOf(game)) : game, seats);
    if (isNewGame) game.free();
    const session = this.openSession(host, match, mode);
    this.#reportChanges(match);
    if (this.isConnected) session.start?.();
    return session;
  }

  #reportChanges(match: Match): void {
    let { history } = match;
    match.subscribe(({ played }) => {
      if (match.history === history) return;
      ({ history } = match);
      const change = { link: match.game.link(), position: match.game.position() };
      if (played) this.#emit("action", played);
      this.#emit("change", change);
      if (played?.outcome) this.#emit("end", played.outcome);
    });
  }

  #report(error: unknown): Failure {
    const detail = refusalData(error, "not-loaded");
    void this.updateComplete.then(() => this.#emit("error", detail));
    return { error };
  }

  #emit(name: string, detail: object): void {
    this.dispatchEvent(
      new CustomEvent(`gochess-${name}`, { detail, bubbles: true, composed: true }),
    );
    // A listener may have played on another board.
    this.#speak();
  }
}

function diagramView({ scene, hands, catalogue, caption }: Still): TemplateResult {
  const board = html`<gochess-board .scene=${scene}></gochess-board>`;
  const around = (hands ? 92 : 0) + (caption ? 56 : 0);
  return html`<figure .style=${`--tallest: calc((100dvh - ${around}px) * ${aspectOf(scene)})`}>
    ${withStands(board, { hands, catalogue, orientation: scene.orientation })}
    ${caption ? html`<figcaption translate="no">${caption}</figcaption>` : nothing}
  </figure>`;
}

function problem({ error }: Failure): TemplateResult {
  const cause = messageOf(error);
  return html`<div class="framed"><p class="alert urgent" role="alert">${icon("warning")}${t("embed-problem", { cause })}</p></div>`;
}
