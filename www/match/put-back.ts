// What a player can do with an item that is set aside.

import { clockWithTimes, timesOf } from "./clock.ts";
import type { Line } from "./lines.ts";
import type { Match } from "./match.ts";
import type { SetAside } from "./set-aside.ts";
import { clockAside, partOf, unknownOf, withPart } from "./set-aside.ts";
import { treeOf } from "./tree.ts";

export function discard(match: Match, item: SetAside): void {
  match.keep({ setAside: unknownOf(match.setAside, [item]) });
}

/** What the match has in the place of an item, if anything. */
export function currentOf(match: Match, item: SetAside): SetAside | undefined {
  if (item.field === "seats") return { ...item, value: match.seats };
  if (item.field === "clock") return match.clock && clockAside(match.clock, match.history);
  const value =
    item.field === "tag"
      ? match.game.tags[item.name]
      : partOf(match.commentAfter(lineOf(match, item.path)), item.part);
  return value ? { ...item, value } : undefined;
}

/** Exchanges an item with what the match has in its place. */
export function putBack(match: Match, item: SetAside): void {
  const current = currentOf(match, item);
  const { clock, history } = match;
  if (item.field === "tag") {
    match.setTag(item.name, item.value);
  } else if (item.field === "comment") {
    const line = lineOf(match, item.path);
    match.addLine(line, withPart(match.commentAfter(line), item.part, item.value));
  } else if (item.field === "seats") {
    match.reseat(item.value);
  } else {
    const times = { ...(clock && timesOf(clock, history)), ...item.value.times };
    match.setClock(clockWithTimes(item.value, history, times));
  }
  match.keep({ setAside: unknownOf(match.setAside.concat(current ?? []), [item]) });
}

function lineOf(match: Match, path: string[]): Line {
  const game = match.game.at(path);
  const { steps } = treeOf(game);
  game.free();
  return steps;
}
