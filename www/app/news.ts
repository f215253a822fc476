// What the page has to say beside the board.

import { html, nothing, type TemplateResult } from "lit";
import { learnScreen } from "../learn/index.ts";
import type { View } from "../panels/parts.ts";
import { button, icon, iconButton } from "../panels/parts.ts";
import { reviewPanel } from "../review/panel.ts";
import { against, LEVELS } from "../state/seats.ts";
import { messageOf } from "../state/words.ts";
import { urlOf } from "./address.ts";
import type { App } from "./app.ts";
import { owesReply } from "./app.ts";
import { newGameDialog } from "./dialogs/new-game.ts";
import { copyable, problem } from "./fields.ts";
import { savedGames } from "./saved-games.ts";

function welcome(app: App): TemplateResult {
  const [latest] = savedGames();
  const resume = (): void => {
    try {
      if (latest) app.resume(latest);
    } catch (error) {
      app.set({ news: { text: `Your last game is damaged. ${messageOf(error)}`, urgent: true } });
    }
  };
  return html`<section class="panel welcome" slot="news">
    <p><b>It begins as Go and ends as chess.</b> Drop stones, fuse them into an army of your choosing, then checkmate. A game by Joe Joyce.</p>
    ${button("Play a quick game against the computer", () => app.startGame("quick", against(LEVELS.usual, "black")), "primary")}
    <div class="buttons">
      ${button("Learn by playing", () => app.visit(learnScreen(app)))}
      ${latest ? button("Continue your last game", resume) : nothing}
      ${button("Other games…", () => app.set({ dialog: newGameDialog(app) }))}
    </div>
    <p class="note">Or drop a stone, for a full game between two people.</p>
  </section>`;
}

export function newsViews(app: App): View[] {
  const { news, saveFailure, applyUpdate, table } = app;
  const card = (content: TemplateResult | View): TemplateResult =>
    html`<div class="news" slot="news">${content}</div>`;
  return [
    saveFailure
      ? card(
          problem(
            `This game is not being saved: ${saveFailure}. The address bar still holds it, and Share saves it as a file.`,
          ),
        )
      : nothing,
    news
      ? card(html`<p class="alert ${news.urgent ? "urgent" : ""}" role="alert">
      ${icon(news.urgent ? "warning" : "hint")}<span>${news.text}</span>${iconButton("cross", "Dismiss", () => app.set({ news: undefined }))}
    </p>`)
      : nothing,
    applyUpdate
      ? card(
          html`<p class="alert"><span>A new version of goChess is ready. Your game stays as it is.</span>${button("Update", applyUpdate)}</p>`,
        )
      : nothing,
    owesReply(table)
      ? html`<section class="panel reply" slot="news">
      <p><b>Your turn is done.</b> Send this link to your opponent.</p>
      ${copyable("Reply link", urlOf(table.session.game.link()), "Copy reply link", "primary")}
    </section>`
      : nothing,
    app.review ? reviewPanel(app.review, () => app.endReview()) : nothing,
    app.isWelcoming ? welcome(app) : nothing,
  ];
}
