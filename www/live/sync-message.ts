// What one player tells the other. Each message says all that matters, so that any may be lost,
// repeated or overtaken.

import * as v from "valibot";
import { attempt } from "../common/attempt.ts";

export const MAX_LENGTH = { message: 32_000, name: 40, chat: 200 } as const;
/** The most actions that one message may add, and the readings that it carries. */
export const MAX_ACTIONS = 64;
export const MAX_CHAT_LINES = 5;

/**
 * What a page can do beyond the first release, which sends no revision and is still understood.
 * 1: the clocks' delay at a new phase, the forecast, and a rematch that leaves a handicap in place.
 */
export const REVISION = 1;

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

const SyncMessageSchema = v.object({
  version: v.literal(1),
  revision: v.optional(Count, 0),
  /** The sender's time of day, which rises with each message. Only the sender reads it as a time. */
  serial: Count,
  /** The latest serial that has reached the sender. */
  heard: Count,
  /** Whether the sender has lately been heard in turn. */
  isHeard: v.boolean(),
  /** How many rematches have been agreed, and how many takebacks in this game. */
  round: Count,
  takebacks: Count,
  link: v.string(),
  /** The end of the clock's readings, and the time that the next action has taken. */
  readings: Readings,
  spent: Count,
  /** Open requests. Released versions read them under this key. */
  wishes: RequestsSchema,
  /** The latest of the other's requests that is dealt with. */
  answered: AnsweredSchema,
  /** Whether the sender wants the forecast, if they have said. */
  forecast: v.optional(v.boolean()),
  name: Name,
  /** The oldest lines of chat that the other has not confirmed, and the latest received. */
  chat: v.pipe(v.array(ChatLine), v.maxLength(MAX_CHAT_LINES)),
  read: Count,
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
