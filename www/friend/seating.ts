// How a match comes to have a pairing, and how a link leads back to one that has.

import { attempt } from "../common/attempt.ts";
import { Game } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { openSent } from "../match/arrival.ts";
import { splitLink } from "../match/drawn-link.ts";
import { letterInAddress, withoutLetter } from "../match/envelope.ts";
import type { Match } from "../match/match.ts";
import { against, hasSeat, nearSide, SIDE_TAGS } from "../match/seats.ts";
import { t } from "../text/index.ts";
import type { Games } from "./games.ts";
import type { FriendHost } from "./host.ts";
import { idOf, newKey, newSecret } from "./identity.ts";
import type { Invitation } from "./invitation.ts";
import { clockOf } from "./invitation.ts";
import { unsealFromLink } from "./letter.ts";
import { idOfRound, newPairing } from "./pairing.ts";
import { serversFor } from "./servers.ts";
import { BOTH_LIVE } from "./watching.ts";

function requireHttps(): void {
  if (!isSecureContext) throw new Error(t("friend-needs-https"));
}

/** Takes a side under the player's name, with the friend on the other. */
function takeSeat(host: FriendHost, match: Match, side = nearSide(match.seats)): void {
  const name = host.settings.name.trim();
  if (name) match.setTag(SIDE_TAGS[side], name);
  match.reseat(against("live", side));
}

/** Hosts a new game or, without one, that on the board. */
export function invite(games: Games, make?: () => Match): void {
  requireHttps();
  const { host } = games;
  const { relays } = serversFor(host.settings);
  const key = newKey();
  const pairing = newPairing({ role: "host", secret: newSecret(), relays, key, host: idOf(key) });
  const prepare = (match: Match): Match => {
    games.arrange(match.id, pairing);
    takeSeat(host, match);
    return match;
  };
  if (make) host.begin(() => prepare(make()));
  else prepare(host.view.match);
}

/** Takes up the open game's pairing again, now that the player has agreed to what the relays do. */
export function reconnect(games: Games): void {
  const { host, pairing } = games;
  const { match } = host.view;
  if (pairing) games.arrange(match.id, { ...pairing, usesMailbox: true });
  takeSeat(host, match);
}

export function accept(games: Games, invitation: Invitation): void {
  requireHttps();
  const { host } = games;
  const { side, link, key = newKey() } = invitation;
  // A faulty server is told of now, while it can still be mended.
  serversFor(host.settings);
  const pairing = newPairing({ ...invitation, key, isNew: true, usesMailbox: side !== undefined });
  host.receive(() => {
    const envelope = side
      ? { id: invitation.matchId, seats: against("link", opposite(side)) }
      : { id: idOfRound(pairing), seats: BOTH_LIVE };
    const arrival = openSent(host.library, Game.fromLink(link), envelope);
    const { match } = arrival.autosave;
    games.arrange(match.id, pairing);
    if (side) takeSeat(host, match, side);
    else match.reseat(BOTH_LIVE);
    match.setClock(clockOf(invitation, match));
    return arrival;
  });
}

/** Takes the side that an invitation offers in a game by link, which uses no network. */
export function acceptByLink(
  host: FriendHost,
  { side = "white", link, matchId }: Invitation,
): void {
  const envelope = { id: matchId, seats: against("link", opposite(side)) };
  host.receive(() => openSent(host.library, Game.fromLink(link), envelope));
}

/** Returns to the game of an invitation that this browser has made or accepted, if there is one. */
export function rejoin(games: Games, invitation: Invitation): boolean {
  const { host } = games;
  const [id, pairing] =
    games.pairings
      .entries()
      .find(([id, { secret }]) => secret === invitation.secret && host.library.has(id)) ?? [];
  if (id === undefined || !pairing) return false;
  // A browser that has asked for the seat in vain may still be given it by its own link.
  const hasOtherKey = invitation.key !== undefined && idOf(invitation.key) !== idOf(pairing.key);
  if (hasOtherKey && pairing.isNew && pairing.role === invitation.role) return false;
  host.resume(id);
  const { match } = host.view;
  if (match.id !== id) return true;
  if (pairing.role === "spectator") {
    match.reseat(BOTH_LIVE);
    games.connect();
  } else if (!hasSeat(match.seats, "live")) {
    if (pairing.usesMailbox) takeSeat(host, match);
  } else if (!pairing.friend && !invitation.key) {
    host.tell(t("invitation-own"));
  }
  return true;
}

/** Opens a link that a friend has sent by hand. Without its pairing, it is a link like any other. */
export function openLetter(games: Games, text: string): void {
  const { host } = games;
  const sealed = letterInAddress(text) ?? "";
  const plain = withoutLetter(text);
  const game = attempt(() => Game.fromLink(splitLink(plain)[0]));
  const link = game?.link() ?? "";
  game?.free();
  for (const [id, pairing] of games.pairings.entries()) {
    const letter = unsealFromLink(pairing, sealed, link);
    const seats = letter && host.library.get(id)?.seats;
    if (!seats || !hasSeat(seats, "live")) continue;
    host.resume(id);
    if (host.view.match.id === id) games.deliver(letter);
    return;
  }
  host.openLink(plain);
}
