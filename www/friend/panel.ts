// What the page shows beside the board in a game with a friend.

import { html, nothing, type TemplateResult } from "lit";
import { hasStarted } from "../match/clock.ts";
import type { Markup } from "../panels/parts.ts";
import { button, reveal } from "../panels/parts.ts";
import { paragraph, t } from "../text/index.ts";
import { friendName } from "./attention.ts";
import { elsewhereCard, gameCards, noSeatCard } from "./cards.ts";
import { chatView } from "./chat-view.ts";
import type { FriendGame } from "./friend-game.ts";
import type { Games } from "./games.ts";
import { invitationDialog, optionsDialog, replyLink } from "./links.ts";
import type { Pairing } from "./pairing.ts";
import type { Session } from "./session.ts";
import { isInMinutes } from "./shared-clock.ts";
import { statusOf, troubleInWords } from "./status.ts";

/** The same query is in friend.css. */
const FOLDS_CHAT = "(max-width: 639px), (max-height: 540px), (max-aspect-ratio: 1 / 1)";

/** Whether a friend has taken the seat, be it one who uses no network. */
function hasFriend({ friend, isByHand }: Pairing): boolean {
  return friend !== undefined || isByHand;
}

/** Whether the friend waits for something that only a link will bring them. */
function needsLink(game: FriendGame): boolean {
  const { pairing, session } = game;
  if (session.presence.isConnected || !hasFriend(pairing) || pairing.isRefused) return false;
  const isByHand = pairing.isByHand || troubleInWords(game) !== undefined;
  return (isByHand && session.needsFriend) || pairing.wishes.rematch !== undefined;
}

export class Panel {
  #games: Games;
  /** Whether the player has opened the chat, in a window that folds it away. */
  #isUnfolded = false;

  constructor(games: Games) {
    this.#games = games;
  }

  render(): Markup[] {
    const games = this.#games;
    const { pairing, open, played } = games;
    if (!pairing) return [noSeatCard(games)];
    const hasChat = played && pairing.friend && !pairing.isRefused;
    return [
      open?.lock.state === "waiting" ? elsewhereCard(games) : nothing,
      ...(played ? gameCards(games, played) : []),
      played && needsLink(played)
        ? html`<section class="panel reply" slot="news"><p>${t("reply-send")}</p>${replyLink(games, played)}</section>`
        : nothing,
      html`<section class="panel friend ${this.#isUnfolded ? "" : "folded"}" slot="news" aria-label=${t("friend-panel")}>
        <header>${this.#signal()}${hasChat ? this.#chatButtons(played) : nothing}${this.#tools()}</header>
        ${hasChat && !pairing.isMuted ? chatView(played.session) : nothing}
      </section>`,
    ];
  }

  /** A line that arrives while the chat is folded away is shown as news. */
  pointOutChat(session: Session): void {
    const text = session.pairing.chat.at(-1)?.text ?? "";
    if (!this.#isUnfolded && matchMedia(FOLDS_CHAT).matches)
      this.#games.host.tell(t("chat-line", { name: friendName(session), text }));
  }

  #signal(): TemplateResult {
    const games = this.#games;
    const status = statusOf(games);
    const { match } = games.host.view;
    const isStopped = isInMinutes(match) && hasStarted(match.history) && !match.isTicking;
    const count = games.played?.direct?.spectators.size ?? 0;
    const words = [t(`friend-status-${status}`), isStopped && t("friend-clocks-stopped")];
    const spectators =
      count > 0 ? html` <span>${t("friend-spectators", { count })}</span>` : nothing;
    return html`<p class="signal ${status}" role="status">${paragraph(...words)}${spectators}</p>`;
  }

  /** Only a small window shows the first. The chat is folded away there, to leave the board room. */
  #chatButtons(game: FriendGame): TemplateResult {
    const { isMuted } = game.pairing;
    const toggle = (event: Event): void => {
      this.#isUnfolded = !this.#isUnfolded;
      this.#games.host.notify();
      reveal((event.target as Element).closest("section") ?? undefined);
    };
    return html`<button class="button quiet unfold" aria-expanded=${this.#isUnfolded} @click=${toggle}>${t("chat-log")}</button>
      <button class="button quiet mute" @click=${() => game.mute(!isMuted)}>${t(isMuted ? "chat-unmute" : "chat-mute")}</button>`;
  }

  #tools(): Markup[] {
    const games = this.#games;
    const { host, open, played } = games;
    if (!open) return [button(t("friend-connect"), () => games.connect(), "quiet")];
    if (!played || played.pairing.isRefused) return [];
    const showInvitation = (): void => host.showDialog(invitationDialog(games));
    return [
      hasFriend(played.pairing)
        ? nothing
        : button(t("friend-option-invitation"), showInvitation, "quiet"),
      button(t("friend-options"), () => host.showDialog(optionsDialog(games)), "quiet"),
    ];
  }
}
