// What needs the player's answer, or must not be missed, in a game with a friend.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { opposite } from "../engine/words.ts";
import { sharedLength } from "../match/lines.ts";
import { against, byLink, nearSide } from "../match/seats.ts";
import { isInDays } from "../match/time-control.ts";
import type { Markup } from "../panels/parts.ts";
import { button, reveal } from "../panels/parts.ts";
import { paragraph, t } from "../text/index.ts";
import { friendName } from "./attention.ts";
import { inviteDialog } from "./consent.ts";
import type { FriendGame } from "./friend-game.ts";
import type { Games } from "./games.ts";
import { GRACE_MS } from "./presence.ts";
import type { Session } from "./session.ts";
import { outrunsRelays, troubleInWords } from "./status.ts";

function card(text: string, buttons: readonly Markup[] = [], isUrgent = false): TemplateResult {
  return html`<div class="news ${isUrgent ? "urgent" : ""}" slot="news" ${ref(reveal)}>
    <div><p role="alert">${text}</p> <span class="answers">${buttons}</span></div>
  </div>`;
}

/** For a game whose address has come to a browser that has no seat in it, or has lost it. */
export function noSeatCard(games: Games): Markup {
  const { host } = games;
  const { match, players } = host.view;
  if (match.game.outcome || players.atScreen.length === 0) return nothing;
  const other = opposite(nearSide(match.seats));
  return card(t("seat-missing"), [
    button(t("seat-new-invitation"), () => host.showDialog(inviteDialog(games))),
    button(t("seat-by-link"), () => match.reseat(byLink(match.seats))),
    button(t("seat-other-side", { side: other }), () => match.reseat(against("link", other))),
  ]);
}

export function elsewhereCard(games: Games): TemplateResult {
  return card(t("friend-elsewhere"), [button(t("friend-connect-here"), () => games.connect())]);
}

function seatCard(games: Games, game: FriendGame): Markup {
  const { applicant, usesMailbox } = game.pairing;
  if (applicant) {
    const args = { name: friendName(game.session), applicant: applicant.name };
    return card(t(applicant.name ? "seat-asked" : "seat-asked-unnamed", args), [
      button(t("seat-give"), () => game.answerApplicant(true)),
      button(t("friend-decline"), () => game.answerApplicant(false)),
    ]);
  }
  if (usesMailbox || game.session.presence.isConnected) return nothing;
  const agree = (): void => games.host.showDialog(inviteDialog(games));
  return card(t("friend-needs-both"), [button(t("friend-use-relays"), agree)]);
}

function clockCard(session: Session): Markup {
  const { presence, players, mayClaim, isSeen } = session;
  const { clock, game } = players.match;
  if (!clock || game.outcome) return nothing;
  const args = { name: friendName(session), minutes: GRACE_MS / 60_000 };
  if (mayClaim) {
    const overdue = isSeen ? "claim-overdue" : "claim-overdue-unseen";
    const claim = button(t("claim-game"), () => session.claim());
    return card(t(isInDays(clock.control) ? overdue : "claim-left", args), [claim]);
  }
  if (presence.isFriendSilent && !session.isFriendOutdated)
    return card(t(Date.now() < presence.graceEnd ? "claim-grace" : "claim-silent", args));
  return outrunsRelays(session) ? card(t("trouble-fast-clock")) : nothing;
}

function differenceCard(session: Session): Markup {
  if (!session.differs) return nothing;
  const line = session.theirLine;
  if (!line) return card(t("friend-other-game"), [], true);
  const { history } = session.players.match;
  const at = sharedLength(history, line);
  const here = history[at]?.action ?? "";
  const there = line[at]?.action ?? "";
  const oneSided = here ? "here" : "there";
  const parting = t(`friend-differs-${here && there ? "both" : oneSided}`, {
    count: at,
    here,
    there,
  });
  const text = paragraph(t("friend-differs"), parting, t("friend-differs-advice"));
  return card(text, [button(t("friend-give-way"), () => session.giveWay())], true);
}

function requestCard(session: Session): Markup {
  const { asked, pairing, presence } = session;
  const name = friendName(session);
  const answers = (yes: string): Markup[] => [
    button(yes, () => session.answer(true)),
    button(t("friend-decline"), () => session.answer(false)),
  ];
  if (asked === "takeback")
    return card(t("friend-takeback-asked", { name }), answers(t("friend-takeback-allow")));
  if (asked) {
    const offer = session.rematchSwapsColors
      ? "friend-rematch-asked"
      : "friend-rematch-asked-handicap";
    return card(t(offer, { name }), answers(t("friend-rematch-accept")));
  }
  if (pairing.wishes.rematch)
    return card(t(presence.isConnected ? "friend-rematch-sent" : "friend-rematch-sent-away"));
  return pairing.wishes.takeback ? card(t("friend-takeback-sent")) : nothing;
}

/** The forecast is of the drops, so nothing is asked of it after them. */
function forecastCard(session: Session): Markup {
  const { players, side, isFriendOutdated } = session;
  const { match, forecastRequest } = players;
  if (!forecastRequest || match.game.state().stone === null) return nothing;
  if (isFriendOutdated) return card(t("friend-forecast-outdated"));
  if (forecastRequest !== "received" || match.forecast[side] === false) return nothing;
  return card(t("friend-forecast-asked", { name: friendName(session) }), [
    button(t("friend-forecast-accept"), () => players.askForForecast()),
    button(t("friend-decline"), () => players.refuseForecast()),
  ]);
}

export function gameCards(games: Games, game: FriendGame): Markup[] {
  const { session } = game;
  if (game.pairing.isRefused) return [card(t("seat-taken"), [], true)];
  const trouble = troubleInWords(game);
  return [
    trouble ? card(trouble) : nothing,
    seatCard(games, game),
    clockCard(session),
    differenceCard(session),
    requestCard(session),
    forecastCard(session),
  ];
}
