import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { define } from "../common/define.ts";
import { button, iconButton } from "../panels/parts.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { t } from "../text/index.ts";
import type { Appearance } from "../view/scene.ts";
import type { View } from "../view/view.ts";
import { formPanel } from "./form.ts";
import type { Lab } from "./lab.ts";
import { reportView } from "./report.ts";
import "../panels/table-element.ts";
import page from "../styles/app.css?inline";
import base from "../styles/base.css?inline";
import choices from "../styles/choices.css?inline";
import dialogs from "../styles/dialogs.css?inline";
import forms from "../styles/forms.css?inline";
import unseen from "../styles/unseen.css?inline";
import own from "./lab.css?inline";

/** A report's game on the board. */
export interface Viewing {
  title: string;
  view: View;
}

/** The form and the report or, in their place, one of the report's games. */
export class LabElement extends LitElement {
  static override styles = [base, page, dialogs, forms, choices, unseen, own].map((css) =>
    unsafeCSS(css),
  );
  static override properties = { appearance: { attribute: false }, viewing: { attribute: false } };

  declare host: ScreenHost;
  declare viewing: Viewing | undefined;
  declare lab: Lab;
  declare appearance: Appearance;
  #unsubscribe: (() => void) | undefined;
  /** Where the reader was in the report when a game opened. */
  #bookmark: { scroll: number; focus: Element | null | undefined } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = this.lab.subscribe(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  override firstUpdated(): void {
    scrollTo(0, 0);
    this.renderRoot.querySelector("h1")?.focus();
  }

  override update(changed: Map<PropertyKey, unknown>): void {
    const bookmark = this.#bookmark;
    const isViewing = this.viewing !== undefined;
    const here = { scroll: scrollY, focus: this.shadowRoot?.activeElement };
    super.update(changed);
    if (isViewing && !bookmark) {
      this.#bookmark = here;
      scrollTo(0, 0);
      this.viewing?.view.set({
        focusWanted: here.focus?.matches(":focus-visible") ? "board" : undefined,
      });
    } else if (!isViewing && bookmark) {
      this.#bookmark = undefined;
      scrollTo(0, bookmark.scroll);
      if (bookmark.focus instanceof HTMLElement) bookmark.focus.focus({ preventScroll: true });
    }
  }

  override render(): TemplateResult {
    const { host, lab, viewing } = this;
    return html`<div class="lab" ?hidden=${viewing !== undefined}>
        <header class="heading">
          <h1 tabindex="-1">${t("lab-title")}</h1>${button(t(host.hasGame ? "back-to-game" : "button-back"), () => host.go())}
        </header>
        ${formPanel(host, lab)}${reportView(host, lab)}
      </div>
      ${
        viewing
          ? html`<gochess-table fills .view=${viewing.view} .appearance=${this.appearance}>
        <header class="heading" slot="header">
          <h1>${viewing.title}</h1>
          ${button(t("lab-try-moves"), () => tryMoves(host, viewing.view))}
          ${iconButton("cross", t("lab-back-to-report"), () => host.go("lab"))}
        </header>
      </gochess-table>`
          : nothing
      }`;
  }
}

/** Opens the game as one of the player's own, at the position on show. */
function tryMoves(host: ScreenHost, { match, cursor: { index } }: View): void {
  host.openGame(match.game.clone(), undefined, (view) => {
    view.set({ showsResult: false });
    view.cursor.showInGame(index);
  });
}

define("gochess-lab", LabElement);
