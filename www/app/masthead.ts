import { html, nothing, type TemplateResult } from "lit";
import { withoutMatch } from "../match/envelope.ts";
import { button, figure, icon } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import type { App } from "./app.ts";
import { newGameDialog } from "./dialogs/new-game.ts";
import { shareDialog } from "./dialogs/share.ts";
import { menuView, placeMenu } from "./menu.ts";

function logo(app: App): TemplateResult {
  const goHome = (event: MouseEvent): void => {
    // With a modifier the browser opens another tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.goHome();
  };
  return html`<h1><a href=${withoutMatch(location.href)} title=${t("masthead-home")} @click=${goHome}>
    ${figure("black", "W", 22)}<span translate="no">go<b>Chess</b></span>
  </a></h1>`;
}

function shareButton(app: App): TemplateResult {
  const label = t("masthead-share");
  return html`<button class="tool" title=${label} aria-label=${label} @click=${() => app.showDialog(shareDialog(app))}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 14.6V3.6M8 7.4L12 3.4L16 7.4M7.6 11H5V20.2H19V11H16.4" /></svg>
  </button>`;
}

/** The row at the top of the table and of the first screen. */
export function masthead(app: App): TemplateResult {
  const menu = t("masthead-menu");
  return html`<header class="masthead" slot="header">
    ${logo(app)}
    ${button(t("new-game"), () => app.showDialog(newGameDialog(app)))}
    ${app.hasGame ? shareButton(app) : nothing}
    <button class="tool" popovertarget="menu" title=${menu} aria-label=${menu} @click=${placeMenu}>${icon("menu")}</button>
    ${menuView(app)}
  </header>`;
}
