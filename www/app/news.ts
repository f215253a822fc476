// What the page has to say beside the board.

import { html, nothing, type TemplateResult } from "lit";
import { LEVELS } from "../match/opponents.ts";
import { against, hasSeat } from "../match/seats.ts";
import { copyable } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, icon, iconButton } from "../panels/parts.ts";
import { reviewPanel } from "../review/panel.ts";
import { messageOf } from "../text/index.ts";
import type { View } from "../view/view.ts";
import type { App } from "./app.ts";
import type { News } from "./arrival-news.ts";
import { downloadBackup } from "./backup.ts";
import { chapterPanel } from "./chapter-panel.ts";
import { myGamesDialog } from "./dialogs/my-games.ts";
import { newGameDialog } from "./dialogs/new-game.ts";
import { setAsideDialog } from "./dialogs/set-aside.ts";
import { isAppleApp, SAFARI_NOTE } from "./persistence.ts";

function welcome(app: App): TemplateResult {
  const latest = app.library.entries().find(({ value }) => value);
  const resume = (id: string) => (): void => {
    try {
      app.resume(id);
    } catch (error) {
      app.tell(`Your last game is damaged. ${messageOf(error)}`, true);
    }
  };
  return html`<section class="panel welcome" slot="news">
    <p><b>It begins as Go and ends as chess.</b> Drop stones, fuse them into an army of your choosing, then checkmate. A game by Joe Joyce.</p>
    ${button("Play a quick game against the computer", () => app.startGame("starter", against(LEVELS.default, "black")), "primary")}
    <div class="buttons">
      ${button("Learn by playing", () => app.go("learn"))}
      ${latest ? button("Continue your last game", resume(latest.id)) : nothing}
      ${button("Play a friend live", () => app.showDialog(newGameDialog(app, "live")))}
      ${button("Other games…", () => app.showDialog(newGameDialog(app)))}
    </div>
    <p class="note">Or drop a stone, for a standard game between two people.</p>
  </section>`;
}

/** Why a friend is waiting for the game's link. */
function replyReason({ match, players }: View): string {
  const { game, drawOffer, history } = match;
  if (game.outcome) return "The game is over.";
  if (drawOffer && players.mayAct("screen", game.turn)) return "You have offered a draw.";
  return history.length === 0 ? "Your opponent begins." : "Your turn is done.";
}

function replyPanel(app: App): TemplateResult {
  const { match, view, autosave } = app.current;
  const { game } = match;
  const lead = replyReason(view);
  return html`<section class="panel reply" slot="news">
    <header><p><b>${lead}</b> Send this link to your opponent.</p>${game.outcome ? nothing : button("Play live", () => app.withLive((live) => live.invite()), "quiet")}</header>
    ${copyable("Reply link", autosave.addressOn(location.href), "Copy reply link", "primary")}
  </section>`;
}

function card({ text, urgent, buttons = [] }: News, dismiss?: () => void): TemplateResult {
  const choice = ([label, run]: readonly [string, () => void]): TemplateResult =>
    button(label, () => {
      dismiss?.();
      run();
    });
  return html`<div class="news" slot="news">
    <div class="alert ${urgent ? "urgent" : ""}">
      <p role="alert">${icon(urgent ? "warning" : "hint")}<span>${text}</span>${dismiss ? iconButton("cross", "Dismiss", dismiss) : nothing}</p>
      ${buttons.length > 0 ? html`<div class="buttons">${buttons.map(choice)}</div>` : nothing}
    </div>
  </div>`;
}

function withSetAside(app: App, news: News): News {
  const show = (): void => app.showDialog(setAsideDialog(app, app.match));
  const { hasSetAside, buttons = [] } = news;
  return hasSetAside ? { ...news, buttons: [...buttons, ["See what is set aside", show]] } : news;
}

/** For someone who has come from Safari, and finds none of their games. */
function restoreOffer(app: App): TemplateResult {
  const text =
    "Games that you played in Safari do not come here by themselves. Choose Back up all under My games there, and restore that file here.";
  return card({ text, buttons: [["Restore a backup", () => app.showDialog(myGamesDialog(app))]] });
}

export function newsViews(app: App): Markup[] {
  const { current, applyUpdate, library, persistence } = app;
  const { news, autosave, review } = current;
  const myGames = ["My games", () => app.showDialog(myGamesDialog(app))] as const;
  const unsaved: News = {
    text: `This game is not being saved: ${library.failure}. It lasts only as long as this tab.`,
    urgent: true,
    buttons: [myGames],
  };
  const deleted: News = {
    text: "You have deleted this game. It is saved again only if you play on.",
    buttons: [["Keep it after all", () => autosave.save()]],
  };
  const backUp = ["Back up all", () => downloadBackup(library)] as const;
  const safari: News = { text: SAFARI_NOTE, buttons: [backUp, myGames] };
  const update = "A new version of goChess is ready. Your game stays as it is.";
  const isLive = hasSeat(app.match.seats, "live") && !autosave.isDeleted;
  const liveViews = isLive ? app.live?.render() : undefined;
  return [
    library.isUnsaved(app.match.id) ? card(unsaved) : nothing,
    autosave.isDeleted ? card(deleted) : nothing,
    news ? card(withSetAside(app, news), () => current.showNews(undefined)) : nothing,
    persistence.showsWarning ? card(safari, () => persistence.dismiss()) : nothing,
    applyUpdate ? card({ text: update, buttons: [["Update", applyUpdate]] }) : nothing,
    chapterPanel(app),
    app.view.players.owesLink ? replyPanel(app) : nothing,
    ...(liveViews ?? []),
    review ? reviewPanel(review, () => current.endReview()) : nothing,
    current.isWelcoming && isAppleApp() && library.entries().length === 0
      ? restoreOffer(app)
      : nothing,
    current.isWelcoming ? welcome(app) : nothing,
  ];
}
