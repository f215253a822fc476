// Writes the sync message that says how a session stands.

import { SIDE_TAGS } from "../match/seats.ts";
import { macOfState } from "./catch-up.ts";
import type { Numbers } from "./outbox.ts";
import type { Parts } from "./parts.ts";
import type { SyncMessage } from "./sync-message.ts";
import { MAX_ACTIONS, MAX_LENGTH, REVISION } from "./sync-message.ts";

type News = Omit<SyncMessage, keyof Numbers | "version" | "revision" | "isHeard" | "spent">;

/** All of a message that the friend must learn of whenever it changes. */
export function newsOf(parts: Parts): News {
  const { players, pairing, side, round, link, requests, chat, clock, presence } = parts;
  const { game, forecast, history } = players.match;
  // The friend lacks at most the readings since their own last action.
  const from = history.findLastIndex(({ color }) => color !== side);
  const readings =
    players.match.clock?.readings.slice(Math.max(0, from - 1)).slice(-MAX_ACTIONS) ?? [];
  return {
    side,
    round,
    takebacks: pairing.takebacks,
    link,
    readings: readings.map(Math.round),
    wishes: pairing.wishes,
    answered: requests.answered,
    isHost: pairing.role === "host",
    friend: pairing.friend,
    presence: clock.isInMinutes ? presence.word : undefined,
    forecast: forecast[side],
    name: (game.tags[SIDE_TAGS[side]] ?? "").slice(0, MAX_LENGTH.name),
    chat: chat.unconfirmed,
    read: pairing.read,
    isMuted: pairing.isMuted,
  };
}

export function compose(parts: Parts, numbers: Numbers): SyncMessage {
  const { pairing, presence, clock } = parts;
  const news = structuredClone(newsOf(parts));
  return {
    version: 1,
    revision: REVISION,
    ...numbers,
    ...news,
    mac: macOfState(pairing.key, news),
    receipt: pairing.receipt,
    isHeard: presence.isHeardDirectly,
    spent: clock.spent,
  };
}
