import { html, type TemplateResult } from "lit";
import { withoutMatch } from "../match/envelope.ts";
import { button, figure, icon, iconButton } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import type { App } from "./app.ts";
import { newGameDialog } from "./dialogs/new-game.ts";
import { shareDialog } from "./dialogs/share.ts";
import { languageTool } from "./language-menu.ts";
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

/** The row at the top of the table and of the first screen. */
export function masthead(app: App): TemplateResult {
  const menu = t("masthead-menu");
  return html`<header class="masthead" slot="header">
    ${logo(app)}
    ${button(t("new-game"), () => app.showDialog(newGameDialog(app)))}
    ${app.hasGame ? iconButton("share", t("masthead-share"), () => app.showDialog(shareDialog(app))) : languageTool(app)}
    <button class="tool" popovertarget="menu" title=${menu} aria-label=${menu} @click=${placeMenu}>${icon("menu")}</button>
    ${menuView(app)}
  </header>`;
}
