import type { Color } from "../engine/index.ts";
import type { Players } from "../match/players.ts";
import type { Chat } from "./chat.ts";
import type { Pairing } from "./pairing.ts";
import type { Presence } from "./presence.ts";
import type { Requests } from "./requests.ts";
import type { SharedClock } from "./shared-clock.ts";
import { checksumOf } from "./sync-message.ts";

/** What a session is made of. Messages are written from it, and heard into it. */
export interface Parts {
  readonly players: Players;
  readonly pairing: Pairing;
  readonly side: Color;
  /** The round of this match. The pairing's passes it when a rematch is agreed. */
  readonly round: number;
  readonly presence: Presence;
  readonly requests: Requests;
  readonly chat: Chat;
  readonly clock: SharedClock;
  /** The game's link, which is kept as it is wanted several times a second. */
  link: string;
}

/** A short text that differs from one line of the game to another. */
export function markOf({ round, pairing, link }: Parts): string {
  return `${round} ${pairing.takebacks} ${checksumOf(link)}`;
}

/** Whether the friend's page has had the game as it is now. */
export function isLineSeen(parts: Parts): boolean {
  const { line, confirmed } = parts.pairing;
  return line.mark === markOf(parts) && confirmed >= line.serial;
}
