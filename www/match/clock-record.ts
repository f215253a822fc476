// A clock in a record, as PGN has it: the tag `TimeControl`, and `[%clk]` after each action.

import type { Game } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Clock } from "./clock.ts";
import { placesIn, setCommentAt } from "./places.ts";
import { SIDE_TAGS } from "./seats.ts";
import { isConsistent, readAllowance, writeAllowance } from "./time-control.ts";

const TAG = "TimeControl";
const COMMAND = /\[%clk\s+(\d{1,3}):(\d\d?):(\d\d?(?:\.\d+)?)\s*\]/;

function command(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  const hours = Math.floor(tenths / 36_000);
  const minutes = Math.floor(tenths / 600) % 60;
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, "0").replace(".0", "");
  return `[%clk ${hours}:${String(minutes).padStart(2, "0")}:${seconds}]`;
}

export function writeClock(game: Game, { control, readings, times }: Clock): void {
  const white = writeAllowance(control.white);
  const black = writeAllowance(control.black);
  const tags =
    white === black ? { [TAG]: white } : { [`White${TAG}`]: white, [`Black${TAG}`]: black };
  for (const [name, value] of Object.entries(tags)) game.setTag(name, value);
  for (const place of placesIn(game)) {
    const ms = place.isInVariation ? times?.[place.key] : readings[place.length - 1];
    if (ms !== undefined) setCommentAt(game, place, `${command(ms)} ${place.comment}`);
  }
}

function readingIn(comment: string): number {
  const [hours, minutes, seconds] = COMMAND.exec(comment)?.slice(1) ?? [];
  return Math.round(1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)));
}

/** Takes a stopped clock off a game. Unless every action has its time, all stays as it is. */
export function takeClock(game: Game): Clock | undefined {
  const { tags } = game;
  const names = COLORS.map((color) => SIDE_TAGS[color] + TAG).map((own) =>
    own in tags ? own : TAG,
  );
  const [white, black] = names.map((name) => readAllowance(tags[name] ?? ""));
  if (!white || !black || !isConsistent({ white, black })) return undefined;
  const readings = game.comments.slice(1).map(readingIn);
  if (readings.some(Number.isNaN)) return undefined;
  for (const name of names) game.setTag(name, null);
  const timed = placesIn(game).filter(({ length, comment }) => length > 0 && COMMAND.test(comment));
  for (const place of timed) setCommentAt(game, place, place.comment.replace(COMMAND, ""));
  const aside = timed.filter(({ isInVariation }) => isInVariation);
  const times = Object.fromEntries(aside.map(({ key, comment }) => [key, readingIn(comment)]));
  return { control: { white, black }, readings, spent: 0, ...(aside.length > 0 && { times }) };
}
