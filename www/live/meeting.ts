// What this browser keeps of a live game besides the match. It holds secrets, so no backup has it.

import * as v from "valibot";
import { Store } from "../storage/store.ts";
import { AnsweredSchema, ChatLine, Count, RequestsSchema } from "./sync-message.ts";

const MeetingSchema = v.object({
  role: v.picklist(["host", "guest", "spectator"]),
  /** Names the room, and locks it. */
  secret: v.string(),
  /** None stands for the public ones. */
  relays: v.array(v.string()),
  /** This browser's private key, and the ids of the keys of whoever invited and of the other side. */
  key: v.string(),
  host: v.string(),
  friend: v.optional(v.string()),
  /** The secret of the spectators' room, once there is one. */
  gallery: v.optional(v.string()),
  /** The tab that holds the connection. */
  tab: v.string(),
  round: Count,
  takebacks: Count,
  /** When both sides were first seen to have the same result. */
  settledAt: v.optional(Count),
  /** The last id given to a request or a line of chat. */
  lastId: Count,
  /** Open requests. Released versions read them under this key. */
  wishes: RequestsSchema,
  answered: AnsweredSchema,
  chat: v.array(v.object({ ...ChatLine.entries, isOwn: v.boolean() })),
  /** The latest line of chat that has come, and the latest that the friend has confirmed. */
  read: Count,
  delivered: Count,
  isMuted: v.boolean(),
});

export type Meeting = v.InferOutput<typeof MeetingSchema>;

/** Under the id of the match that is being played. */
export const meetingStore = new Store("live", MeetingSchema);

export function newMeeting(
  basis: Pick<Meeting, "role" | "secret" | "relays" | "key" | "host" | "friend">,
): Meeting {
  return {
    ...basis,
    tab: "",
    round: 0,
    takebacks: 0,
    lastId: 0,
    wishes: {},
    answered: { draw: 0, takeback: 0, rematch: 0 },
    chat: [],
    read: 0,
    delivered: 0,
    isMuted: false,
  };
}

/** Both sides give a rematch the same id, so that it can go on by link. */
export function idOfRound({ role, host, round }: Meeting): string {
  return `${role === "spectator" ? "w" : ""}${host.slice(0, 12)}-${round}`;
}
