// What this browser keeps of a game with a friend, besides the match: its seat, and all that the
// two have settled between them. A pairing lasts through rematches.

import * as v from "valibot";
import { Store } from "../storage/store.ts";
import { PublicKeySchema } from "./identity.ts";
import { relaysOrReleased } from "./servers.ts";
import {
  AnsweredSchema,
  ChatLine,
  Count,
  Name,
  RequestsSchema,
  SeatStateSchema,
} from "./sync-message.ts";

const Flag = v.optional(v.boolean(), false);
const Counter = v.optional(Count, 0);

const PairingSchema = v.object({
  role: v.picklist(["host", "guest", "spectator"]),
  /** Names the room and the mailbox, and locks them. */
  secret: v.string(),
  relays: v.pipe(v.array(v.string()), v.transform(relaysOrReleased)),
  /** Whether the player has agreed that the relays store the game. The first release did not ask. */
  usesMailbox: Flag,
  /** This seat's private key, and the ids of the keys of whoever first invited and of the friend. */
  key: v.string(),
  host: v.string(),
  friend: v.optional(v.string()),
  friendKey: v.optional(PublicKeySchema),
  /** The revision of the friend's page, once it has been heard. It never falls. */
  revision: v.optional(Count),
  /** The secret of the spectators' room, once there is one. */
  gallery: v.optional(v.string()),

  /** Whether the friend has yet to give this key the seat, and whether they have given it to another. */
  isNew: Flag,
  isRefused: Flag,
  /** Another browser that asks for the friend's seat, and the ids of those that may not have it. */
  applicant: v.optional(v.object({ id: v.string(), name: Name })),
  refused: v.optional(v.array(v.string()), () => []),

  round: Counter,
  takebacks: Counter,
  /** The ids of the matches of earlier rounds. */
  earlier: v.optional(v.array(v.string()), () => []),
  /** When the game ended here, and when both sides were first seen to have the same result. */
  endedAt: v.optional(Count),
  settledAt: v.optional(Count),
  /** The last id given to a request or a line of chat. */
  lastId: Counter,
  /** Open requests. */
  wishes: v.optional(RequestsSchema, () => ({})),
  /** What the friend asks, while it can be granted. */
  asked: v.optional(v.object({ kind: v.picklist(["takeback", "rematch"]), id: Count })),
  answered: v.optional(AnsweredSchema, () => ({ draw: 0, takeback: 0, rematch: 0 })),

  /** The latest serials: sent from here, heard from the friend, and heard by the friend. */
  serial: Counter,
  heard: Counter,
  confirmed: Counter,
  /** The end of the game's link, and the first serial that carried that link. */
  line: v.optional(v.object({ mark: v.string(), serial: Count }), () => ({ mark: "", serial: 0 })),
  receipt: v.optional(SeatStateSchema),
  /** Whether there is news that neither the friend nor a relay has. */
  hasUnsent: Flag,
  /** Whether the friend's latest message came in a link. */
  isByHand: Flag,
  /** When the friend was last heard, and until when this side has stayed since the two met. */
  heardAt: Counter,
  stayedUntil: Counter,

  chat: v.optional(v.array(v.object({ ...ChatLine.entries, isOwn: v.boolean() })), () => []),
  /** The latest line of chat that has come, and the latest that the friend has confirmed. */
  read: Counter,
  delivered: Counter,
  isMuted: Flag,
  isFriendMuted: Flag,
});

export type Pairing = v.InferOutput<typeof PairingSchema>;

export function newPairing(basis: v.InferInput<typeof PairingSchema>): Pairing {
  return v.parse(PairingSchema, { usesMailbox: true, hasUnsent: true, ...basis });
}

/** Both sides give a rematch the same id, so that it can go on by link. */
export function idOfRound({ role, host, round }: Pairing): string {
  return `${role === "spectator" ? "w" : ""}${host.slice(0, 12)}-${round}`;
}

export function beginRound(pairing: Pairing, round: number): void {
  const unended = { endedAt: undefined, settledAt: undefined };
  Object.assign(pairing, { round, takebacks: 0, wishes: {}, asked: undefined, ...unended });
}

/** An id for a request or a line of chat. Being a time of day, it is new on the seat's other devices too. */
export function nextId(pairing: Pairing): number {
  pairing.lastId = Math.max(pairing.lastId + 1, Date.now());
  return pairing.lastId;
}

/** Each pairing, under the id of the match that is being played. */
export class Pairings {
  #store = new Store("live", PairingSchema);
  /** Those that storage has refused last as long as the tab, and if need be only as long as the page. */
  #overflow = new Store("live", PairingSchema, () => sessionStorage);
  #unsaved = new Map<string, Pairing>();

  get(id: string): Pairing | undefined {
    return this.#unsaved.get(id) ?? (this.#overflow.read(id) ?? this.#store.read(id))?.value;
  }

  entries(): [id: string, pairing: Pairing][] {
    const ids = new Set([...this.#unsaved.keys(), ...this.#overflow.ids(), ...this.#store.ids()]);
    return [...ids].flatMap((id) => {
      const pairing = this.get(id);
      return pairing ? [[id, pairing] as [string, Pairing]] : [];
    });
  }

  save(id: string, pairing: Pairing): void {
    const failure = this.#store.write(id, pairing);
    this.#unsaved.delete(id);
    this.#overflow.remove(id);
    if (failure && this.#overflow.write(id, pairing)) this.#unsaved.set(id, pairing);
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    for (const store of [this.#overflow, this.#store]) store.remove(id);
  }
}
