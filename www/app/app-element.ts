import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { letterPiece } from "../art/letters.ts";
import { usePieceSet } from "../board/sprites.ts";
import { define } from "../common/define.ts";
import type { Dialog } from "../panels/dialog.ts";
import { dialogView } from "../panels/dialog.ts";
import { button, figure, icon } from "../panels/parts.ts";
import { guardPresses } from "../panels/presses.ts";
import { handleKey, isTyping } from "../panels/shortcuts.ts";
import { messageOf } from "../text/index.ts";
import { App } from "./app.ts";
import { aboutDialog } from "./dialogs/about.ts";
import { formationsDialog } from "./dialogs/formations.ts";
import { myGamesDialog } from "./dialogs/my-games.ts";
import { newGameDialog } from "./dialogs/new-game.ts";
import { notesDialog } from "./dialogs/notes.ts";
import { openDialog } from "./dialogs/open.ts";
import { pictureDialog } from "./dialogs/picture.ts";
import { playersDialog } from "./dialogs/players.ts";
import { rulesInForceDialog } from "./dialogs/rules-in-force.ts";
import { settingsDialog } from "./dialogs/settings.ts";
import { shareDialog } from "./dialogs/share.ts";
import { studiesDialog } from "./dialogs/studies.ts";
import { contentOf, openAnything } from "./files.ts";
import { newsViews } from "./news.ts";
import "../panels/table-element.ts";
import designer from "../designer/designer.css?inline";
import editor from "../editor/editor.css?inline";
import page from "../styles/app.css?inline";
import base from "../styles/base.css?inline";
import dialogs from "../styles/dialogs.css?inline";
import fills from "../styles/fills.css?inline";
import live from "../styles/live.css?inline";
import picture from "../styles/picture.css?inline";
import pieces from "../styles/pieces.css?inline";
import review from "../styles/review.css?inline";
import stands from "../styles/stands.css?inline";
import theme from "../styles/theme.css?inline";
import unseen from "../styles/unseen.css?inline";
import { clockViews } from "./clocks-element.ts";

type MenuItem = [label: string, open: () => void];

/** The full page. It lives as long as the tab does. */
export class AppElement extends LitElement {
  static override styles = [
    theme,
    base,
    pieces,
    fills,
    page,
    dialogs,
    picture,
    review,
    live,
    stands,
    designer,
    editor,
    unseen,
  ].map((css) => unsafeCSS(css));

  readonly app = new App();
  /** What had the focus before the dialog opened. */
  #opener: Element | undefined;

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
      if (app.dialog) return;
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
    for (const name of ["storage", "pageshow", "focus"])
      addEventListener(name, () => app.refresh());
    addEventListener("beforeunload", (event) => app.library.hasUnsaved && event.preventDefault());
  }

  override render(): TemplateResult {
    const { app } = this;
    const { view, settings, dialog } = app;
    if (settings.pieces === "letters") usePieceSet(letterPiece, "letters");
    else usePieceSet(undefined, settings.wedges);
    const close = (): void => {
      if (app.dialog !== dialog) return;
      if (dialog?.close) dialog.close();
      else app.showDialog(undefined);
    };
    return html`<div class="theme ${settings.theme}">
      ${keyed(
        settings.pieces + settings.wedges,
        html`<main>
        ${
          app.screens.current?.render() ??
          html`<gochess-table fills .view=${view} .appearance=${settings}>${this.#header()}${clockViews(view, settings.sound)}${newsViews(app)}</gochess-table>`
        }
      </main>`,
      )}
      ${keyed(dialog, dialog ? dialogView(dialog, close) : nothing)}
    </div>`;
  }

  override updated(): void {
    const dialog = this.renderRoot.querySelector("dialog");
    if (dialog && !dialog.open) {
      this.#opener ??= this.shadowRoot?.activeElement ?? undefined;
      dialog.showModal();
    } else if (!dialog && this.#opener) {
      // A dialog that is removed, and not closed, gives the focus back to nothing.
      const opener = this.#opener.checkVisibility()
        ? this.#opener
        : this.renderRoot.querySelector(".masthead .tool");
      this.#opener = undefined;
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    }
  }

  #header(): TemplateResult {
    const { app } = this;
    const show = (dialog: (app: App) => Dialog) => (): void => app.showDialog(dialog(app));
    const edit = (): void => {
      app.screens.editor.visit();
      app.go("editor");
    };
    const { lastFile } = app;
    const backToFile: MenuItem[] = lastFile
      ? [["Games of the last file", show(() => lastFile.dialog)]]
      : [];
    const items: MenuItem[] = [
      ["Play a friend live", show(() => newGameDialog(app, "live"))],
      ["Lessons and puzzles", () => app.go("learn")],
      ["How to play", show(aboutDialog)],
      ["Review this game", () => app.current.startReview()],
      ["Rules of this game", show(rulesInForceDialog)],
      ["Players", show(() => playersDialog(app, app.match))],
      ["Names and comments", show(() => notesDialog(app, app.view))],
      ["Picture or GIF", show(pictureDialog)],
      ["Formations", show(() => formationsDialog(app, app.view))],
      ["My games", show(myGamesDialog)],
      ["Studies", show(studiesDialog)],
      ["Open a file or text", show(openDialog)],
      ...backToFile,
      ["Position editor", edit],
      ["Playtest lab", () => app.go("lab")],
      ["Keyboard", () => app.view.set({ showsKeys: true })],
      ["Settings", show(settingsDialog)],
    ];
    return html`<header class="masthead" slot="header">
      <h1>${figure("black", "W", 22)}<span>go<b>Chess</b></span></h1>
      ${button("New game", show(newGameDialog))}${button("Share", show(shareDialog))}
      <button class="tool" popovertarget="menu" title="Menu" aria-label="Menu" @click=${placeMenu}>${icon("menu")}</button>
      <nav id="menu" popover>
        ${items.map(([label, open]) => html`<button popovertarget="menu" popovertargetaction="hide" @click=${open}>${label}</button>`)}
      </nav>
    </header>`;
  }
}

/** Hangs the menu under its button. */
function placeMenu(event: Event): void {
  const opener = event.currentTarget as HTMLElement;
  const { bottom, right } = opener.getBoundingClientRect();
  (opener.nextElementSibling as HTMLElement).style.inset =
    `${bottom + 4}px ${document.documentElement.clientWidth - right}px auto auto`;
}

define("gochess-app", AppElement);
