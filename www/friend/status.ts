// How a game's messages are getting through, in words.

import type { Allowance } from "../match/time-control.ts";
import { t } from "../text/index.ts";
import { isUnderWay } from "./attention.ts";
import { FriendGame } from "./friend-game.ts";
import type { Games } from "./games.ts";
import { EVENTS_A_MINUTE } from "./relay.ts";
import type { Session } from "./session.ts";

/** A clock is reckoned to last for so many turns. */
const USUAL_TURNS = 40;
/** A turn takes up to two events: one for the action, and one to confirm the friend's. */
const MIN_TURN_SECONDS = (2 * 60) / EVENTS_A_MINUTE;
const MAX_REASON_LENGTH = 120;

/** Each has a message, `friend-status-…`. */
export type Status =
  | "connected"
  | "watching"
  | "connecting"
  | "waiting"
  | "sending"
  | "sent"
  | "sent-timed"
  | "by-hand"
  | "relayed"
  | "failed"
  | "off";

function playerStatus({ pairing, session, mailbox }: FriendGame): Status {
  if (session.presence.isConnected) return "connected";
  if (mailbox?.trouble || pairing.isRefused) return "failed";
  if (pairing.isByHand) return "by-hand";
  if (!mailbox?.isOpen) return "connecting";
  if (!pairing.friend) return "waiting";
  const { game } = session.players.match;
  if (game.turn === session.side && !game.outcome && pairing.heard > 0) return "relayed";
  if (pairing.hasUnsent) return "sending";
  if (session.isSeen) return "relayed";
  return isUnderWay(session) ? "sent-timed" : "sent";
}

export function statusOf({ open }: Games): Status {
  const game = open?.game;
  if (game instanceof FriendGame) return playerStatus(game);
  if (game) return game.direct?.friend ? "watching" : "connecting";
  return open?.lock.state === "taking" ? "connecting" : "off";
}

/** Why no relay takes the game, unless a direct connection makes up for that. */
export function troubleInWords(game: FriendGame | undefined): string | undefined {
  const trouble = game?.session.presence.isConnected ? undefined : game?.mailbox?.trouble;
  if (!trouble) return undefined;
  const { kind, url, reason } = trouble;
  return t(`trouble-${kind}`, {
    relay: new URL(url).host,
    reason: reason.slice(0, MAX_REASON_LENGTH),
  });
}

function secondsATurn({ base, increment, period }: Allowance): number {
  return base / USUAL_TURNS + increment + period;
}

/** Whether the two are playing through the relays, by a clock that is faster than those allow. */
export function outrunsRelays({ presence, players }: Session): boolean {
  const { clock, game } = players.match;
  if (!clock || game.outcome || !presence.hasMet || presence.carrier !== "relay") return false;
  return Object.values(clock.control).some(
    (allowance) => secondsATurn(allowance) < MIN_TURN_SECONDS,
  );
}
