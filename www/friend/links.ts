// The dialogs that hand out a game's links.

import { html, nothing, type TemplateResult } from "lit";
import { opposite } from "../engine/words.ts";
import { addressWithLetter } from "../match/envelope.ts";
import { byLink } from "../match/seats.ts";
import type { Dialog } from "../panels/dialog.ts";
import { problem } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button } from "../panels/parts.ts";
import { sendable } from "../panels/sendable.ts";
import { paragraph, t } from "../text/index.ts";
import { mayOfferNotifications } from "./attention.ts";
import { MAX_SPECTATORS } from "./direct.ts";
import type { FriendGame } from "./friend-game.ts";
import type { Games } from "./games.ts";
import { newSecret } from "./identity.ts";
import { writeInvitation, writeSeatLink, writeSpectatorsLink } from "./invitation.ts";
import { fitsQrCode, qrCode } from "./qr.ts";
import { serversDialog } from "./servers-dialog.ts";
import { troubleInWords } from "./status.ts";

/** The dialogs of invitations that nobody has accepted yet. They close when somebody does. */
export const awaitingFriend = new WeakSet<Dialog>();

/** `name` begins the ids of the dialog's messages. */
function linkDialog(games: Games, name: string, link: string, words: string): Dialog {
  const { host } = games;
  const code = qrCode(link);
  return {
    title: t(`${name}.title`),
    body: () => html`<p>${words}</p>${sendable(t(name), link, t("invitation-copy"))}${code}
      ${location.protocol === "file:" ? html`<p class="note">${t("invitation-own-disk")}</p>` : nothing}`,
    footer: () =>
      html`${problem(troubleInWords(games.played) ?? "")}${button(t("dialog-done"), () => host.showDialog(undefined))}`,
  };
}

export function invitationDialog(games: Games): Dialog | undefined {
  const { host, pairing } = games;
  if (!pairing) return undefined;
  const words = t(pairing.friend ? "invitation-return" : "invitation-send");
  const link = writeInvitation(location.href, host.view.match, pairing);
  const dialog = linkDialog(games, "invitation-link", link, words);
  if (!pairing.friend) awaitingFriend.add(dialog);
  return dialog;
}

function seatDialog(games: Games, { pairing, session }: FriendGame): Dialog {
  const { match } = session.players;
  const whole = writeSeatLink(location.href, match, pairing);
  const link = fitsQrCode(whole) ? whole : writeSeatLink(location.href, match, pairing, true);
  return linkDialog(games, "seat-link", link, t("seat-link.text"));
}

function spectatorsDialog(games: Games, game: FriendGame): Dialog {
  const { pairing, session } = game;
  session.update(() => (pairing.gallery ??= newSecret()));
  game.direct?.openGallery();
  const link = writeSpectatorsLink(location.href, session.players.match, pairing);
  return linkDialog(
    games,
    "spectators-link",
    link,
    t("spectators-link.text", { max: MAX_SPECTATORS }),
  );
}

/** The link that carries the game when nothing else does. */
export function replyLink({ host }: Games, game: FriendGame): TemplateResult {
  const { players, side } = game.session;
  const mark = host.library.markFor(players.match.id);
  const link = addressWithLetter(
    location.href,
    players.match,
    mark,
    opposite(side),
    game.letterForLink,
  );
  return sendable(t("reply-link"), link, t("reply-copy"));
}

/** All that can be done about the game besides playing it. */
export function optionsDialog(games: Games): Dialog {
  const { host } = games;
  const choice = (id: string, run: () => void, warning?: string | false): TemplateResult =>
    html`<button class="choice" @click=${run}><b>${t(id)}</b> <span>${paragraph(t(`${id}.about`), warning)}</span></button>`;
  const allowNotifications = (): void =>
    void Notification.requestPermission().then(() => host.notify());
  const goOffline = (): void => {
    const { match } = host.view;
    match.reseat(byLink(match.seats));
    host.showDialog(undefined);
  };
  const choices = (game: FriendGame): Markup[] => [
    choice("friend-option-move-seat", () => host.showDialog(seatDialog(games, game))),
    choice("friend-option-invitation", () => host.showDialog(invitationDialog(games))),
    choice("friend-option-spectators", () => host.showDialog(spectatorsDialog(games, game))),
    mayOfferNotifications() ? choice("friend-option-notify", allowNotifications) : nothing,
    choice(
      "friend-option-no-network",
      goOffline,
      game.session.players.match.isTicking && t("friend-option-no-network.timed"),
    ),
  ];
  const dialog: Dialog = {
    title: t("friend-panel"),
    body() {
      const game = games.played;
      if (!game) return html`<p>${t("friend-status-off")}</p>`;
      return html`<div class="choices">${choices(game)}</div>
        <p class="note">${t("friend-option-by-hand")}</p>${replyLink(games, game)}`;
    },
    footer: () =>
      button(t("friend-servers"), () => host.showDialog(serversDialog(host, dialog)), "quiet"),
  };
  return dialog;
}
