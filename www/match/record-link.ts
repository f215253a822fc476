// A link with its game's whole record, which has the names, comments and variations that it lacks.

import { refusal } from "../common/refusal.mjs";
import { checksumOf, decodePart, encodePart, partKey } from "./link-part.ts";
import type { Match } from "./match.ts";

export const RECORD_KEY = partKey("record");

/** Whether a match has anything that its bare link would lose, besides its date. */
export function hasNotes({ game, comments, variations }: Match): boolean {
  const isNamed = Object.keys(game.tags).some((name) => name !== "Date");
  return isNamed || variations.length > 0 || comments.some(Boolean);
}

/** A reader that knows only links stops before the record. */
export function recordLink(link: string, record: string): string {
  const part = `${record.length} ${checksumOf(record)}\n${record}`;
  return `${link}&record=${encodePart(part)}`;
}

/** The record in a link, if it has one. */
export function recordIn(text: string): string | undefined {
  const start = text.search(RECORD_KEY);
  if (start < 0) return undefined;
  const part = decodePart(text.slice(start).replace(RECORD_KEY, ""));
  const [, length, checksum, rest = ""] = /^(\d+) (\w+)\n(.*)/s.exec(part) ?? [];
  const record = rest.slice(0, Number(length));
  if (checksum === checksumOf(record)) return record;
  const message =
    "The names and comments in this link are damaged. To open the game alone, cut it at “&record=”.";
  throw refusal("link-damaged", message, { part: "record" });
}
