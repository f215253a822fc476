import { html, nothing, type TemplateResult } from "lit";
import { t } from "../text/index.ts";
import { iconButton } from "./parts.ts";

/** A dialog's body and footer are rendered again at every change of the page. */
export interface Dialog {
  title: string;
  wide?: boolean;
  body(): TemplateResult;
  footer?(): TemplateResult;
  /** Runs in place of closing it, for a dialog that leads back to another. */
  close?(): void;
}

/** The page that shows dialogs. */
export interface DialogHost {
  /** Opens a dialog in place of any other or, without one, closes it. */
  showDialog(dialog: Dialog | undefined): void;
  /** Draws the dialog again. */
  notify(): void;
}

export function dialogView(dialog: Dialog, close: () => void): TemplateResult {
  const closeOnBackdrop = (event: Event): void => {
    if (event.target === event.currentTarget) close();
  };
  return html`<dialog class=${dialog.wide ? "wide" : ""} aria-labelledby="title" @close=${close} @click=${closeOnBackdrop}>
    <header><h2 id="title">${dialog.title}</h2>${iconButton("cross", t("button-close"), close)}</header>
    <div class="body" tabindex="0" autofocus>${dialog.body()}</div>
    ${dialog.footer ? html`<footer>${dialog.footer()}</footer>` : nothing}
  </dialog>`;
}
