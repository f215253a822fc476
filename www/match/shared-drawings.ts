// Which drawings travel in links. A match notes each one that its player chose to send or was sent.
// Only those go to a friend, and one of them that comes back is no news: it may have been erased.

import type { DrawnName } from "../common/comment.ts";
import { commentOf, DRAWN_NAMES } from "../common/comment.ts";
import type { Line } from "./lines.ts";
import type { Match } from "./match.ts";
import { keyAfter, keysOf } from "./places.ts";
import { hasRemotePlayer } from "./seats.ts";
import type { SetAside } from "./set-aside.ts";
import { commentAside, partOf, unknownOf, withPart } from "./set-aside.ts";

const LISTS: readonly DrawnName[] = ["arrows", "marks", "labels"];

/** The single arrows, rings or labels of a comment, or its one reach, crop or caption. */
function itemsIn(comment: string, name: DrawnName): string[] {
  const text = partOf(comment, name);
  return (LISTS.includes(name) ? text.split(/[\s,;]+/) : [text]).filter(Boolean);
}

/** Two items with the same slot cannot both be drawn. */
function slotOf(item: string, name: DrawnName): string {
  return LISTS.includes(name) ? item.replace(/^[GRBY]|[:=].*/g, "") : name;
}

function itemKey(position: string, name: DrawnName, item: string): string {
  return keyAfter(position, `${name} ${item}`);
}

function itemKeysIn(comment: string, position: string): string[] {
  return DRAWN_NAMES.flatMap((name) =>
    itemsIn(comment, name).map((item) => itemKey(position, name, item)),
  );
}

function sharedIn(comment: string, position: string, shared: ReadonlySet<string>): string {
  const drawn = DRAWN_NAMES.map((name) => {
    const items = itemsIn(comment, name);
    return [name, items.filter((item) => shared.has(itemKey(position, name, item))).join()];
  });
  return commentOf("", Object.fromEntries(drawn));
}

/** The comments of the game's line as its links may have them. */
export function commentsForLink(match: Match): readonly string[] {
  const { comments, history, seats } = match;
  if (!hasRemotePlayer(seats) || !comments.some(Boolean)) return comments;
  const shared = new Set(match.shared);
  return keysOf(history).map((key, index) => sharedIn(comments[index] ?? "", key, shared));
}

/** The same, for the one comment at the end of `line`. */
export function commentForLink(match: Match, line: Line): string {
  const comment = match.commentAfter(line);
  if (!hasRemotePlayer(match.seats)) return comment;
  return sharedIn(comment, keysOf(line).at(-1) ?? "", new Set(match.shared));
}

/** Whether all that is drawn at the end of `line` may go to a friend. */
export function isShared(match: Match, line: Line): boolean {
  const keys = itemKeysIn(match.commentAfter(line), keysOf(line).at(-1) ?? "");
  return keys.every((key) => match.shared.includes(key));
}

/** Sets the comment at the end of `line`, and whether its drawings go to a friend. */
export function draw(match: Match, line: Line, comment: string, shares: boolean): void {
  const position = keysOf(line).at(-1) ?? "";
  const shared = new Set([...match.shared, ...itemKeysIn(match.commentAfter(line), position)]);
  const before = match.shared;
  for (const key of itemKeysIn(comment, position)) {
    if (shares) shared.add(key);
    else shared.delete(key);
  }
  match.keep({ shared: [...shared] });
  try {
    match.addLine(line, comment);
  } catch (refusal) {
    match.keep({ shared: before });
    throw refusal;
  }
}

/** Notes the drawings that a link has on `line` as shared. */
export function noteShared(match: Match, line: Line, comments: readonly string[]): void {
  const keys = keysOf(line).flatMap((position, index) =>
    comments[index] ? itemKeysIn(comments[index], position) : [],
  );
  const shared = new Set([...match.shared, ...keys]);
  if (shared.size > match.shared.length) match.keep({ shared: [...shared] });
}

/** Adds what is new among a link's drawings. Where one meets another, the older is set aside. */
export function takeDrawings(
  match: Match,
  line: Line,
  comments: readonly string[],
  isNewer: boolean,
): void {
  const known = new Set(match.shared);
  const yielded: SetAside[] = [];
  for (const [index, position] of keysOf(line).entries()) {
    const sent = comments[index];
    if (!sent) continue;
    const path = line.slice(0, index);
    const before = match.commentAfter(path);
    let comment = before;
    for (const part of DRAWN_NAMES) {
      const own = itemsIn(before, part);
      const added = itemsIn(sent, part).filter(
        (item) => !own.includes(item) && !known.has(itemKey(position, part, item)),
      );
      if (added.length === 0) continue;
      const [winners, others] = isNewer ? [added, own] : [own, added];
      const taken = new Set(winners.map((item) => slotOf(item, part)));
      const kept = others.filter((item) => !taken.has(slotOf(item, part)));
      const value = partOf(isNewer ? before : sent, part);
      if (kept.length < others.length) yielded.push(commentAside(path, position, part, value));
      comment = withPart(comment, part, [...kept, ...winners].join());
    }
    if (comment !== before) match.addLine(path, comment);
  }
  if (yielded.length > 0) match.keep({ setAside: unknownOf([...match.setAside, ...yielded], []) });
  noteShared(match, line, comments);
}
