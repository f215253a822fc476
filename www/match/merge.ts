// Makes one match of two versions, by the rule in docs/keeping.md.

import { DRAWN_NAMES } from "../common/comment.ts";
import type { Game } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Clock } from "./clock.ts";
import { clockWithTimes, timesOf } from "./clock.ts";
import { sharedLength } from "./lines.ts";
import type { MatchData } from "./match.ts";
import { Match } from "./match.ts";
import { lineTo, placesIn, setCommentAt } from "./places.ts";
import { currentOf } from "./put-back.ts";
import { type Queue, queueAlong } from "./queue.ts";
import type { Part, SetAside } from "./set-aside.ts";
import { clockAside, commentAside, partOf, unknownOf, withPart } from "./set-aside.ts";
import { writeControl } from "./time-control.ts";
import { eitherUnrated } from "./unrated.ts";

const PARTS: readonly Part[] = ["prose", ...DRAWN_NAMES];
/** A record rounds its times up to this. */
const TENTH_MS = 100;

/** The version whose line is the game's: the newer, unless the older has only played further. */
function leaderOf(newer: Match, older: Match): Match {
  const at = newer.history.length;
  const next = older.history[at]?.action;
  if (next === undefined || sharedLength(newer.history, older.history) < at) return newer;
  return newer.nextUndone !== undefined || newer.hasLeft(next) ? newer : older;
}

/**
 * All that two versions hold. `leader` gives the line, and may be a third that has no notes but
 * theirs. Throws if they are not the same game, or too large to be one.
 */
export function merged(newer: Match, older: Match, leader = leaderOf(newer, older)): MatchData {
  const game = leader.game.clone();
  try {
    for (const version of [newer, older]) if (version !== leader) game.merge(version.game.record());
    const yielded = [
      ...mergeTags(game, newer, older),
      ...mergeComments(game, newer, older),
      ...yieldedSeats(newer, older),
      ...yieldedClock(newer, older),
    ];
    const data = {
      ...leader.toData(),
      record: game.record(),
      seats: newer.seats,
      clock: mergedClock(newer, older, leader),
      queue: mergedQueue(newer, older, leader),
      unrated: eitherUnrated(newer.unrated, older.unrated),
      setAside: unknownOf([...newer.setAside, ...older.setAside, ...yielded], []),
      shared: [...new Set([...newer.shared, ...older.shared])],
    };
    return withoutRepeats(data);
  } finally {
    game.free();
  }
}

/** What was set aside once and has since come back is not aside any more. */
function withoutRepeats(data: MatchData): MatchData {
  if (data.setAside.length === 0) return data;
  const match = Match.fromData("", data);
  const current = currentOf(match, data.setAside).filter((item) => item !== undefined);
  match.dispose();
  return { ...data, setAside: unknownOf(data.setAside, current) };
}

function mergeTags(game: Game, newer: Match, older: Match): SetAside[] {
  const link = game.link();
  for (const version of [older, newer]) {
    // A result that the actions do not show holds only for the line that it was given to.
    const hasLine = version.game.link() === link;
    for (const [name, value] of Object.entries(version.game.tags))
      if (name !== "Result" || hasLine) game.setTag(name, value);
  }
  const kept = Object.entries(game.tags);
  return [older, newer]
    .flatMap((version) => Object.entries(version.game.tags))
    .flatMap(([given, value]) => {
      const [name = given, now] =
        kept.find(([other]) => other.toLowerCase() === given.toLowerCase()) ?? [];
      return now === value ? [] : { field: "tag", name, value };
    });
}

/** The engine has joined the comments that differ, so each of those is written anew. */
function mergeComments(game: Game, newer: Match, older: Match): SetAside[] {
  const yielded: SetAside[] = [];
  for (const place of placesIn(game)) {
    if (!place.comment) continue;
    const line = lineTo(place);
    const old = older.commentAfter(line);
    let comment = newer.commentAfter(line) || old;
    for (const part of comment === old ? [] : PARTS) {
      const value = partOf(old, part);
      const kept = partOf(comment, part);
      if (!value || value === kept) continue;
      if (kept) yielded.push(commentAside(line, place.key, part, value));
      else comment = withPart(comment, part, value);
    }
    if (comment !== place.comment) setCommentAt(game, place, comment);
  }
  return yielded;
}

/** The queue that a person has changed last, so that what they have removed stays removed. */
function mergedQueue(newer: Match, older: Match, leader: Match): Queue | undefined {
  const updated = ({ queue }: Match): number => queue?.updated ?? 0;
  const latest = [newer, older].reduce(
    (best, version) => (updated(version) > updated(best) ? version : best),
    leader,
  );
  return queueAlong(latest.queue, latest.history, leader.history);
}

function yieldedSeats(newer: Match, { seats }: Match): SetAside[] {
  const areSame = COLORS.every((color) => seats[color] === newer.seats[color]);
  return areSame ? [] : [{ field: "seats", value: seats }];
}

function timesIn({ clock, history }: Match): Record<string, number> {
  return clock ? timesOf(clock, history) : {};
}

function isSameTime(first: number, second: number): boolean {
  return Math.ceil(first / TENTH_MS) === Math.ceil(second / TENTH_MS);
}

function mergedClock(newer: Match, older: Match, leader: Match): Clock | undefined {
  const control = (newer.clock ?? older.clock)?.control;
  if (!control) return undefined;
  const times = timesIn(older);
  for (const [key, time] of Object.entries(timesIn(newer))) {
    const old = times[key] ?? Infinity;
    times[key] = isSameTime(time, old) ? Math.min(time, old) : time;
  }
  const clock = { readings: [], spent: 0, ...leader.clock, control };
  return clockWithTimes(clock, leader.history, times);
}

function yieldedClock(newer: Match, older: Match): SetAside[] {
  if (!newer.clock || !older.clock) return [];
  const times = timesIn(newer);
  const agrees =
    writeControl(newer.clock.control) === writeControl(older.clock.control) &&
    Object.entries(timesIn(older)).every(([key, time]) => isSameTime(time, times[key] ?? time));
  return agrees ? [] : [clockAside(older.clock, older.history)];
}
