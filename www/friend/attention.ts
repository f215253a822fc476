// Makes sure that what a friend does is noticed, wherever the player is looking.

import { html, nothing } from "lit";
import { attempt } from "../common/attempt.ts";
import { opposite } from "../engine/words.ts";
import type { Markup } from "../panels/parts.ts";
import { button } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { soundCall } from "../view/sounds.ts";
import { FriendGame } from "./friend-game.ts";
import type { Games } from "./games.ts";
import type { FriendHost } from "./host.ts";
import type { SessionEvent } from "./inbox.ts";
import type { Session } from "./session.ts";
import { isInMinutes } from "./shared-clock.ts";

export function friendName({ players, side }: Session): string {
  return players.match.nameOf(opposite(side));
}

/** Whether the two are playing against a clock in minutes just now. */
export function isUnderWay({ players: { match }, presence }: Session): boolean {
  return isInMinutes(match) && presence.hasMet;
}

function sessionsOf(games: Games): Session[] {
  return games.all.flatMap(({ game }) =>
    game instanceof FriendGame && !game.session.isDisposed ? game.session : [],
  );
}

export function mayOfferNotifications(): boolean {
  return typeof Notification !== "undefined" && Notification.permission === "default";
}

function notificationOf(
  session: Session,
  { hasPlayed, hasAsked, hasChat }: SessionEvent,
): string | undefined {
  const { game, queue } = session.players.match;
  const isOwnTurn = game.turn === session.side && !queue?.lines.length;
  const name = friendName(session);
  if (hasPlayed && game.outcome) return t("notify-over", { name });
  if (hasPlayed && isOwnTurn) return t("notify-your-turn", { name });
  if (hasAsked) return t("notify-asked", { name });
  return hasChat ? t("notify-chat", { name }) : undefined;
}

/** A click on it opens the match `tag`. */
async function notify(host: FriendHost, text: string, tag: string): Promise<void> {
  if (typeof Notification === "undefined" || Notification.permission !== "granted") return;
  const notification = attempt(() => new Notification(text, { tag }));
  notification?.addEventListener("click", () => {
    notification.close();
    focus();
    host.resume(tag);
  });
  // On Android, only a service worker may show one.
  if (!notification)
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(text, { tag });
}

export function announce(host: FriendHost, session: Session, event: SessionEvent): void {
  const news = notificationOf(session, event);
  const isUnseen = !session.presence.isAtBoard;
  const isCall = event.hasChat || event.hasAsked || event.hasArrived || (news && isUnseen);
  if (isCall && host.settings.sound) soundCall();
  if (news && isUnseen) void notify(host, news, session.players.match.id);
}

/** `session` is that of the game before. */
export function announceRematch(host: FriendHost, session: Session, id: string): void {
  if (session.presence.isAtBoard) return;
  if (host.settings.sound) soundCall();
  void notify(host, t("notify-rematch", { name: friendName(session) }), id);
}

/** A timed game goes on behind any other screen or game, and this says so. */
export function unseenGameBanner(games: Games): Markup {
  const { host } = games;
  const isOnShow = ({ players }: Session): boolean =>
    host.showsTable && players === host.view.players;
  const unseen = sessionsOf(games).filter((session) => isUnderWay(session) && !isOnShow(session));
  const isOwnTurn = ({ players, side }: Session): boolean => players.match.game.turn === side;
  const session = unseen.find(isOwnTurn) ?? unseen[0];
  if (!session) return nothing;
  const { id } = session.players.match;
  const text = t(isOwnTurn(session) ? "unseen-your-turn" : "unseen-goes-on", {
    name: friendName(session),
  });
  return html`<aside class="news banner ${isOwnTurn(session) ? "urgent" : ""}" aria-label=${t("friend-panel")}>
    <div><p role="alert">${text}</p> ${button(t("unseen-return"), () => host.resume(id))}</div>
  </aside>`;
}

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

/** A phone that went dark would leave the game. The browser ends the lock when the page is hidden. */
export function keepScreenAwake(games: Games): void {
  const isWanted = !document.hidden && sessionsOf(games).some(isUnderWay);
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
