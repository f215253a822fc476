// What has given way in a merge. It stays with its match until it is put back or discarded.

import type { DrawnName } from "../common/comment.ts";
import { commentOf, drawnIn, proseOf } from "../common/comment.ts";
import type { Clock } from "./clock.ts";
import { timesOf } from "./clock.ts";
import type { Line } from "./lines.ts";
import type { Seats } from "./seats.ts";

/** A comment's words, or one sort of its drawings. */
export type Part = "prose" | DrawnName;

export type SetAside =
  | { field: "tag"; name: string; value: string }
  | { field: "comment"; key: string; length: number; action: string; part: Part; value: string }
  | { field: "seats"; value: Seats }
  | { field: "clock"; value: Clock };

export function partOf(comment: string, part: Part): string {
  return part === "prose" ? proseOf(comment) : (drawnIn(comment)[part] ?? "");
}

export function withPart(comment: string, part: Part, value: string): string {
  return part === "prose"
    ? commentOf(value, drawnIn(comment))
    : commentOf(proseOf(comment), { ...drawnIn(comment), [part]: value });
}

/** A part of a comment as it is set aside. The key finds its position, and the rest names it. */
export function commentAside(line: Line, key: string, part: Part, value: string): SetAside {
  const action = line.at(-1)?.action ?? "";
  return { field: "comment", key, length: line.length, action, part, value };
}

/** A clock as it is set aside: with all its times by position, since the line may change. */
export function clockAside(clock: Clock, line: Line): SetAside {
  const value = { control: clock.control, readings: [], spent: 0, times: timesOf(clock, line) };
  return { field: "clock", value };
}

/** Those of `items` that are not among `known`, each once. */
export function unknownOf(items: readonly SetAside[], known: readonly SetAside[]): SetAside[] {
  const byText = new Map(items.map((item) => [JSON.stringify(item), item]));
  for (const item of known) byText.delete(JSON.stringify(item));
  return [...byText.values()];
}
