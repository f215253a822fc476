// What the page has to say, beside the board or on the first screen.

import { html, nothing, type TemplateResult } from "lit";
import { analysisPanel } from "../analysis/panel.ts";
import { hasSeat } from "../match/seats.ts";
import type { Markup } from "../panels/parts.ts";
import { button, iconButton } from "../panels/parts.ts";
import { sendable } from "../panels/sendable.ts";
import { reviewPanel } from "../review/panel.ts";
import { t } from "../text/index.ts";
import type { View } from "../view/view.ts";
import type { App } from "./app.ts";
import type { News, NewsButton } from "./arrival-news.ts";
import { downloadBackup } from "./backup.ts";
import { chapterPanel } from "./chapter-panel.ts";
import { aboutDialog } from "./dialogs/about.ts";
import { myGamesDialog } from "./dialogs/my-games.ts";
import { setAsideDialog } from "./dialogs/set-aside.ts";
import type { OpenMatch } from "./open-match.ts";
import { isAppleApp } from "./persistence.ts";
import { queuePanel } from "./queue-panel.ts";

/** Why a friend is waiting for the game's link. */
function replyReason({ match, players }: View): string {
  const { game, drawOffer, history } = match;
  if (game.outcome) return t("reply-over");
  if (match.declinedBy && players.mayAct("screen", match.declinedBy))
    return t("reply-draw-declined");
  if (drawOffer && players.mayAct("screen", game.turn)) return t("reply-draw-offered");
  return t(history.length === 0 ? "reply-opponent-begins" : "reply-turn-done");
}

/** A game by link can go online at any moment, whoever is to play. */
function byLinkPanel(app: App): Markup {
  const { match, view, autosave } = app.current;
  const { players } = view;
  const invite = (): void => app.withFriends((friends) => friends.invite());
  const goOnline = match.game.outcome ? nothing : button(t("reply-go-online"), invite, "quiet");
  if (!players.owesLink) {
    return goOnline === nothing
      ? nothing
      : html`<section class="panel friend spare" slot="news"><header><p class="signal">${t("reply-by-link")}</p>${goOnline}</header></section>`;
  }
  return html`<section class="panel reply" slot="news">
    <header><p><b>${replyReason(view)}</b> ${t("reply-send")}</p>${goOnline}</header>
    ${sendable(t("reply-link"), autosave.addressOn(location.href), t("reply-copy"), () => players.noteLinkSent())}
  </section>`;
}

/** The buttons run on from the text, so that a card takes as few lines as it can. */
function card({ text, urgent, buttons = [] }: News, dismiss?: () => void): TemplateResult {
  const choice = ([label, run]: NewsButton): TemplateResult =>
    button(label, () => {
      dismiss?.();
      run();
    });
  return html`<div class="news ${urgent ? "urgent" : ""}" slot="news">
    <div><p role="alert">${text}</p> ${buttons.map(choice)}</div>
    ${dismiss ? iconButton("cross", t("news-dismiss"), dismiss) : nothing}
  </div>`;
}

/** Adds the buttons that lead to dialogs, which the parts that make news know nothing of. */
function withDialogs(app: App, news: News): News {
  const buttons = [...(news.buttons ?? [])];
  if (news.hasSetAside)
    buttons.push([t("news-see-set-aside"), () => app.showDialog(setAsideDialog(app, app.match))]);
  if (news.offersHelp)
    buttons.push([t("menu-how-to-play"), () => app.showDialog(aboutDialog(app))]);
  return { ...news, buttons };
}

function myGames(app: App, label = t("menu-my-games")): NewsButton {
  return [label, () => app.showDialog(myGamesDialog(app))];
}

/** What may be said with or without a game. */
function generalCards(app: App): Markup[] {
  const { current, applyUpdate, library, persistence } = app;
  const backUp: NewsButton = [t("news-back-up"), () => downloadBackup(library)];
  return [
    current.news
      ? card(withDialogs(app, current.news), () => current.showNews(undefined))
      : nothing,
    persistence.showsWarning && (!app.hasGame || app.match.game.outcome)
      ? card({ text: t("safari-note"), buttons: [backUp, myGames(app)] }, () =>
          persistence.dismiss(),
        )
      : nothing,
    applyUpdate
      ? card({ text: t("news-update"), buttons: [[t("news-update-now"), applyUpdate]] })
      : nothing,
  ];
}

export function firstScreenNews(app: App): Markup[] {
  // Someone who has come from Safari to the installed page finds none of their games.
  const mayMissGames = isAppleApp() && app.library.entries().length === 0;
  const restore = { text: t("news-from-safari"), buttons: [myGames(app, t("news-restore"))] };
  return [...generalCards(app), mayMissGames ? card(restore) : nothing];
}

function unsavedNews(app: App): News {
  const text = t("news-unsaved", { reason: app.library.failure ?? "" });
  return { text, urgent: true, buttons: [myGames(app)] };
}

function advicePanel(current: OpenMatch): Markup {
  const { analysis, review } = current;
  if (analysis) return analysisPanel(analysis, () => current.endAnalysis());
  if (!review) return nothing;
  return reviewPanel(review, {
    close: () => current.endReview(),
    analyse: () => current.startAnalysis(),
  });
}

export function newsViews(app: App): Markup[] {
  const { current, library, match } = app;
  const { autosave } = current;
  const deleted: News = {
    text: t("news-deleted"),
    buttons: [[t("news-keep-deleted"), () => autosave.save()]],
  };
  const isOnline = hasSeat(match.seats, "live") && !autosave.isDeleted;
  const friendViews = isOnline ? app.friends?.render() : undefined;
  return [
    library.isUnsaved(match.id) ? card(unsavedNews(app)) : nothing,
    autosave.isDeleted ? card(deleted) : nothing,
    ...generalCards(app),
    chapterPanel(app),
    hasSeat(match.seats, "link") ? byLinkPanel(app) : nothing,
    ...(friendViews ?? []),
    queuePanel(current.view),
    advicePanel(current),
  ];
}
