import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { letterPiece } from "../art/letters.ts";
import { boardStyle } from "../board/colors.ts";
import { usePieceSet } from "../board/sprites.ts";
import { define } from "../common/define.ts";
import { hasRemotePlayer } from "../match/seats.ts";
import { dialogView } from "../panels/dialog.ts";
import { guardPresses } from "../panels/presses.ts";
import { handleKey, isTyping } from "../panels/shortcuts.ts";
import { language, messageOf, t } from "../text/index.ts";
import { App } from "./app.ts";
import { openDialog } from "./dialogs/open.ts";
import { contentOf, openAnything } from "./files.ts";
import { firstScreen } from "./home/first-screen.ts";
import { masthead } from "./masthead.ts";
import { newsViews } from "./news.ts";
import "../panels/table-element.ts";
import designer from "../designer/designer.css?inline";
import editor from "../editor/editor.css?inline";
import ladder from "../ladder/ladder.css?inline";
import analysis from "../styles/analysis.css?inline";
import page from "../styles/app.css?inline";
import base from "../styles/base.css?inline";
import choices from "../styles/choices.css?inline";
import dialogs from "../styles/dialogs.css?inline";
import fills from "../styles/fills.css?inline";
import forms from "../styles/forms.css?inline";
import friend from "../styles/friend.css?inline";
import home from "../styles/home.css?inline";
import picture from "../styles/picture.css?inline";
import pieces from "../styles/pieces.css?inline";
import review from "../styles/review.css?inline";
import stands from "../styles/stands.css?inline";
import theme from "../styles/theme.css?inline";
import unseen from "../styles/unseen.css?inline";
import { clockViews } from "./clocks-element.ts";

/** Among other tabs, the title tells that a friend has played. */
function titleOf({ hasGame, screens, match }: App): string {
  if (screens.current) return t("page-title");
  if (!hasGame) return t("page-title-home");
  const { seats, game } = match;
  const isAwaited = hasRemotePlayer(seats) && seats[game.turn] === "human" && !game.outcome;
  return t(isAwaited ? "page-title-your-turn" : "page-title");
}

function focus(element: Element | null): void {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/** The full page. It lives as long as the tab does. */
export class AppElement extends LitElement {
  static override styles = [
    theme,
    base,
    pieces,
    fills,
    page,
    home,
    dialogs,
    forms,
    choices,
    picture,
    review,
    analysis,
    friend,
    stands,
    designer,
    editor,
    ladder,
    unseen,
  ].map((css) => unsafeCSS(css));

  readonly app = new App();
  /** What had the focus before the dialog opened. */
  #opener: Element | undefined;
  #openedIn = language;
  /** What the keyboard was on before this render. */
  #focused: Element | undefined;
  /** The number on the installed app's icon. */
  #badge: number | undefined;

  constructor() {
    super();
    const { app } = this;
    const open = (source: File | string | undefined): void => {
      if (!source) return;
      openAnything(app, source).catch((error: unknown) =>
        app.showDialog(openDialog(app, messageOf(error))),
      );
    };
    app.subscribe(() => this.requestUpdate());
    guardPresses(this);
    addEventListener("keydown", (event) => {
      const screen = app.screens.current;
      const view = screen ? screen.view : app.view;
      if (app.dialog || !(screen || app.hasGame)) return;
      if (view) handleKey(view, event);
      else screen?.keydown?.(event);
    });
    addEventListener("paste", (event) => {
      const content = contentOf(event.clipboardData);
      const screen = app.screens.current;
      if (isTyping(event) || app.dialog) return;
      if (screen?.paste && typeof content === "string") screen.paste(content);
      else open(content);
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const content = contentOf(event.dataTransfer);
      if (typeof content === "string" && isTyping(event)) return;
      event.preventDefault();
      open(content);
    });
    // A tab that was frozen in the background has missed what others stored meanwhile.
    for (const name of ["storage", "pageshow", "focus", "languagechange"])
      addEventListener(name, () => app.refresh());
    addEventListener("beforeunload", (event) => app.library.hasUnsaved && event.preventDefault());
  }

  override render(): TemplateResult {
    const { app } = this;
    const { settings, dialog } = app;
    if (settings.pieces === "letters") usePieceSet(letterPiece, "letters");
    else usePieceSet(undefined, settings.wedges);
    const close = (): void => {
      if (app.dialog === dialog) app.closeDialog();
    };
    return html`<div class="theme ${settings.theme}" style=${boardStyle(settings.board)}>
      ${app.friends?.renderBanner()}
      ${keyed(settings.pieces + settings.wedges, this.#main())}
      ${keyed(dialog, dialog ? dialogView(dialog, close) : nothing)}
    </div>`;
  }

  override willUpdate(): void {
    const active = this.shadowRoot?.activeElement;
    this.#focused = active?.matches(":focus-visible") ? active : undefined;
  }

  override updated(): void {
    this.#showAwaited();
    const dialog = this.renderRoot.querySelector("dialog");
    if (!dialog) {
      this.#restoreFocus();
    } else if (!dialog.open) {
      this.#opener ??= this.shadowRoot?.activeElement ?? undefined;
      this.#openedIn = language;
      dialog.showModal();
    }
  }

  /** The tab's title and the app's icon count the games in which a friend is waiting. */
  #showAwaited(): void {
    const count = this.app.savedGames.awaited.length;
    const title = titleOf(this.app);
    document.title = count > 0 ? t("page-title-count", { count, title }) : title;
    if (count === this.#badge) return;
    this.#badge = count;
    // Not every browser has badges, and one may refuse them to a page that is not installed.
    navigator.setAppBadge?.(count).catch(() => {});
  }

  /** What is removed from the page, be it a dialog, gives the focus back to nothing. */
  #restoreFocus(): void {
    const opener = this.#opener;
    this.#opener = undefined;
    if (opener && (opener.isConnected || this.#openedIn !== language)) {
      const menuButton = this.renderRoot.querySelector('.tool[popovertarget="menu"]');
      focus(opener.checkVisibility() ? opener : menuButton);
    } else if (this.#focused && !this.#focused.isConnected) {
      if (this.app.showsTable) this.app.view.set({ focusWanted: "board" });
      else focus(this.renderRoot.querySelector(".ways .primary, .career h1"));
    }
  }

  #main(): TemplateResult {
    const { app } = this;
    const { view, settings, screens } = app;
    if (!screens.current && !app.hasGame) return firstScreen(app);
    const content =
      screens.current?.render() ??
      html`<gochess-table fills .view=${view} .appearance=${settings}>${masthead(app)}${clockViews(view, settings.sound)}${newsViews(app)}</gochess-table>`;
    // Elements keep the words that they have drawn, so another language gets new ones.
    return html`<main>${keyed(language, content)}</main>`;
  }
}

define("gochess-app", AppElement);
