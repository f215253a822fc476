// What one player tells the other. Each message says all that matters, so that any may be lost,
// repeated or overtaken, and any carrier will do for it.

import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { COLORS } from "../engine/words.ts";

export const MAX_LENGTH = { message: 32_000, name: 40, chat: 200 } as const;
/** The most actions that one message may add, and the readings that it carries. */
export const MAX_ACTIONS = 64;
export const MAX_CHAT_LINES = 5;

/** The first release sends no revision, nor any of the fields that are optional here. */
export const REVISION = 1;

/** How a message has come: over WebRTC, from a relay, or in a link that was sent by hand. */
export type Carrier = "direct" | "relay" | "link";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Name = v.pipe(v.string(), v.maxLength(MAX_LENGTH.name));
export const Readings = v.pipe(v.array(Count), v.maxLength(MAX_ACTIONS));

/** `at` is the length of the line when it was made. */
const RequestSchema = v.optional(v.object({ id: Count, at: Count }));
export const RequestsSchema = v.object({
  draw: RequestSchema,
  takeback: RequestSchema,
  rematch: RequestSchema,
});
export const AnsweredSchema = v.object({ draw: Count, takeback: Count, rematch: Count });
export const ChatLine = v.object({
  id: Count,
  text: v.pipe(v.string(), v.maxLength(MAX_LENGTH.chat)),
});
export const ChatLines = v.pipe(v.array(ChatLine), v.maxLength(MAX_CHAT_LINES));

/** The game as one seat has it. */
export const SeatStateSchema = v.object({
  side: v.optional(v.picklist(COLORS)),
  /** How many rematches have been agreed, and how many takebacks in this game. */
  round: Count,
  takebacks: Count,
  link: v.string(),
  /** The end of the clock's readings. */
  readings: Readings,
  /** Open requests. */
  wishes: RequestsSchema,
  /** The latest of the other's requests that is dealt with. */
  answered: AnsweredSchema,
  /** By this, any device of the seat knows the fields above for its own. */
  mac: v.optional(v.pipe(v.string(), v.maxLength(32))),
});

export type SeatState = v.InferOutput<typeof SeatStateSchema>;

const SyncMessageSchema = v.object({
  ...SeatStateSchema.entries,
  version: v.literal(1),
  revision: v.optional(Count, 0),
  /** The sender's time of day, which rises with each message. */
  serial: Count,
  /** The serial at which the sender last had news. Only news needs an answer. */
  edition: v.optional(Count, 0),
  /** The latest serial that has reached the sender. */
  heard: Count,
  /** Whether the sender has lately been heard in turn, over the direct connection. */
  isHeard: v.boolean(),
  isHost: v.optional(v.boolean()),
  /** The id of the key to which the sender has given the other seat. */
  friend: v.optional(v.string()),
  /** The other seat's latest state that the sender has taken in. */
  receipt: v.optional(SeatStateSchema),
  /** The time that the next action has taken. */
  spent: Count,
  /** In a timed game: whether the sender has the board on show, or has since found the friend there. */
  presence: v.optional(v.picklist(["here", "met"])),
  /** Whether the sender wants the forecast, if they have said. */
  forecast: v.optional(v.boolean()),
  name: Name,
  /** The oldest lines of chat that the other has not confirmed, and the latest received. */
  chat: ChatLines,
  read: Count,
  isMuted: v.optional(v.boolean(), false),
});

export type SyncMessage = v.InferOutput<typeof SyncMessageSchema>;

export function readMessage<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
): Value | undefined {
  if (text.length > MAX_LENGTH.message) return undefined;
  return attempt(() => v.parse(schema, JSON.parse(text), { abortEarly: true }));
}

export function readSyncMessage(text: string): SyncMessage | undefined {
  return readMessage(SyncMessageSchema, text);
}

/** A game's link ends in a checksum of the rest. */
export function checksumOf(link: string): string {
  return link.slice(-6);
}
