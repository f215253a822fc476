import { html, nothing, type TemplateResult } from "lit";
import type { Color } from "../engine/index.ts";
import type { Match } from "../match/match.ts";
import type { Players } from "../match/players.ts";
import type { Markup } from "../panels/parts.ts";
import { button, iconButton } from "../panels/parts.ts";
import { handleKey } from "../panels/shortcuts.ts";
import "../panels/table-element.ts";
import { t } from "../text/index.ts";
import type { Cursor } from "../view/cursor.ts";
import { View } from "../view/view.ts";
import type { ViewOptions } from "./attributes.ts";
import { fullPageLink } from "./full-page.ts";
import type { Session, SessionHost } from "./session.ts";
import { helpSheet, newGameSheet, type Sheet } from "./sheets.ts";

/** The full page's table, with a few buttons in place of its menu. */
export class TableSession implements Session {
  readonly match: Match;
  readonly cursor: Cursor;
  readonly players: Players | undefined;
  #host: SessionHost;
  #view: View;
  /** A modal dialog would lock the host's page, so a sheet covers only the element. */
  #sheet: Sheet | undefined;

  constructor(host: SessionHost, match: Match, isPlayed: boolean) {
    const view = new View(match, !isPlayed);
    view.pageActions.rematch = () => host.restart();
    this.#host = host;
    this.#view = view;
    this.match = match;
    this.cursor = view.cursor;
    this.players = isPlayed ? view.players : undefined;
  }

  orient(orientation: Color): void {
    this.#view.set({ orientation });
  }

  render(options: ViewOptions): TemplateResult {
    const view = this.#view;
    const host = this.#host;
    const { offers } = options;
    view.listsPieces = offers.includes("pieces");
    const offer = (isOffered: boolean, label: string, sheet: () => Sheet): Markup =>
      isOffered ? button(label, () => this.#show(sheet()), "quiet") : nothing;
    const buttons = [
      offer(offers.includes("new-game") && !view.readOnly, t("embed-new-game"), () =>
        newGameSheet(host, view, offers),
      ),
      offer(offers.includes("help"), t("embed-help"), () => helpSheet(view, offers)),
      fullPageLink(this, options),
    ];
    return html`<div class="framed">
      <gochess-table ?fills=${options.fills} ?terse=${!offers.includes("help")} ?inert=${this.#sheet !== undefined} .view=${view} .appearance=${options}>
        ${buttons.some((shown) => shown !== nothing) ? html`<div class="toolbar" slot="header">${buttons}</div>` : nothing}
      </gochess-table>
      ${this.#sheetView()}
    </div>`;
  }

  keydown(event: KeyboardEvent): void {
    if (!this.#sheet) handleKey(this.#view, event);
    else if (event.key === "Escape") this.#show(undefined);
  }

  followLanguage(): void {
    this.#sheet = undefined;
    this.#view.messages.clearNotice();
    this.#view.input.reset();
    this.#view.set({ question: undefined });
  }

  start(): void {
    this.#view.start();
  }

  stop(): void {
    this.#view.stop();
  }

  dispose(): void {
    if (this.#sheet) this.#show(undefined);
    this.#view.dispose();
    this.match.dispose();
  }

  #sheetView(): Markup {
    if (!this.#sheet) return nothing;
    const { title, body } = this.#sheet;
    const close = (): void => this.#show(undefined);
    return html`<div class="backdrop" @click=${(event: Event) => event.target === event.currentTarget && close()}>
      <div class="popup" role="dialog" aria-label=${title} tabindex="0">
        <header><h2>${title}</h2>${iconButton("cross", t("button-close"), close)}</header>${body()}
      </div>
    </div>`;
  }

  /** The focus goes into a sheet, and comes back to the buttons. */
  #show(sheet: Sheet | undefined): void {
    this.#sheet = sheet;
    const target = sheet ? ".popup" : ".toolbar button";
    void this.#host.update().then((root) => root.querySelector<HTMLElement>(target)?.focus());
  }
}
