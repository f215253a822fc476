import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../define.ts";
import { labScreen } from "../lab/index.ts";
import { learnScreen } from "../learn/index.ts";
import type { View } from "../panels/parts.ts";
import { button, figure, icon, iconButton } from "../panels/parts.ts";
import { handleKey, isTyping } from "../panels/shortcuts.ts";
import "../panels/table-element.ts";
import { messageOf } from "../state/words.ts";
import page from "../styles/app.css?inline";
import base from "../styles/base.css?inline";
import dialogs from "../styles/dialogs.css?inline";
import pieces from "../styles/pieces.css?inline";
import review from "../styles/review.css?inline";
import theme from "../styles/theme.css?inline";
import type { Dialog } from "./app.ts";
import { App } from "./app.ts";
import { aboutDialog } from "./dialogs/about.ts";
import { myGamesDialog } from "./dialogs/my-games.ts";
import { newGameDialog } from "./dialogs/new-game.ts";
import { notesDialog } from "./dialogs/notes.ts";
import { openDialog } from "./dialogs/open.ts";
import { rulesInForceDialog } from "./dialogs/rules-in-force.ts";
import { settingsDialog } from "./dialogs/settings.ts";
import { shareDialog } from "./dialogs/share.ts";
import { Editor } from "./editor.ts";
import { editorView } from "./editor-view.ts";
import { openAnything } from "./files.ts";
import { newsViews } from "./news.ts";

/** The full page. It lives as long as the tab does. */
export class AppElement extends LitElement {
  static override styles = [theme, base, pieces, page, dialogs, review].map((css) =>
    unsafeCSS(css),
  );

  readonly app = new App();
  /** What had the focus before the dialog opened. */
  #opener: Element | undefined;

  constructor() {
    super();
    const { app } = this;
    const open = (source: File | string | undefined): void => {
      if (!source) return;
      openAnything(app, source).catch((error: unknown) =>
        app.set({ dialog: openDialog(app, messageOf(error)) }),
      );
    };
    app.subscribe(() => this.requestUpdate());
    addEventListener("keydown", (event) => {
      const table = app.screen ? app.screen.table : app.table;
      if (table && !app.dialog && !app.editor) handleKey(table, event);
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (isTyping(event) || app.dialog) return;
      if (app.editor && text) app.editor.setText(text);
      else open(event.clipboardData?.files[0] ?? text);
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file && isTyping(event)) return;
      event.preventDefault();
      open(file ?? event.dataTransfer?.getData("text"));
    });
  }

  override render(): TemplateResult {
    const { app } = this;
    const { table, editor, settings } = app;
    return html`<div class="theme ${settings.theme}">
      <main>
        ${
          app.screen
            ? app.screen.view()
            : editor
              ? editorView(app, editor)
              : html`<gochess-table fills .table=${table} .appearance=${settings}>
          ${this.#header()}${newsViews(app)}
        </gochess-table>`
        }
      </main>
      ${keyed(app.dialog, this.#dialog(app.dialog))}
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
    const show = (dialog: (app: App) => Dialog) => (): void => app.set({ dialog: dialog(app) });
    const edit = (): void => {
      const { shown } = app.table.session;
      app.set({ editor: new Editor(shown.rules, shown.position(), () => app.notify()) });
    };
    const items: [string, () => void][] = [
      ["Lessons and puzzles", () => app.visit(learnScreen(app))],
      ["How to play", show(aboutDialog)],
      ["Review this game", () => app.startReview()],
      ["Rules of this game", show(rulesInForceDialog)],
      ["Names and comments", show(notesDialog)],
      ["My games", show(myGamesDialog)],
      ["Open a file or text", show(openDialog)],
      ["Position editor", edit],
      ["Playtest lab", () => app.visit(labScreen(app))],
      ["Keyboard", () => app.table.set({ showsKeys: true })],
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

  #dialog(dialog: Dialog | undefined): View {
    if (!dialog) return nothing;
    const close = (): void => {
      if (this.app.dialog === dialog) this.app.set({ dialog: undefined });
    };
    const closeOnBackdrop = (event: Event): void => {
      if (event.target === event.currentTarget) close();
    };
    return html`<dialog class=${dialog.wide ? "wide" : ""} aria-labelledby="title" @close=${close} @pointerdown=${closeOnBackdrop}>
      <header><h2 id="title">${dialog.title}</h2>${iconButton("cross", "Close", close)}</header>
      <div class="body" tabindex="0" autofocus>${dialog.body()}</div>
      ${dialog.footer ? html`<footer>${dialog.footer()}</footer>` : nothing}
    </dialog>`;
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
