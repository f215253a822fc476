// The positions of a game's tree, on its own line and in its variations.

import CRC32 from "crc-32";
import type { Game } from "../engine/index.ts";
import type { Line } from "./lines.ts";
import { pathOf } from "./lines.ts";
import type { Variation } from "./tree.ts";
import { treeOf } from "./tree.ts";

/** The position after the first `length` actions of `line`. */
export interface Place {
  line: Line;
  length: number;
  key: string;
  comment: string;
  isInVariation: boolean;
}

/** A short name for what `text` adds to the thing named `key`. */
export function keyAfter(key: string, text: string): string {
  return (CRC32.str(`${key} ${text}`) >>> 0).toString(36);
}

/** A name for the start and for the position after each action, whichever line is the main one. */
export function keysOf(line: Line): string[] {
  const keys = [""];
  for (const { action } of line) keys.push(keyAfter(keys.at(-1) ?? "", action));
  return keys;
}

export function placesIn(game: Game): Place[] {
  const places: Place[] = [];
  const { steps, variations } = treeOf(game);
  const add = (line: Line, comments: string[], branches: Variation[]): void => {
    const keys = keysOf(line);
    const first = keys.length - comments.length;
    for (const [index, comment] of comments.entries()) {
      const length = first + index;
      places.push({ line, length, key: keys[length] ?? "", comment, isInVariation: first > 0 });
    }
    for (const branch of branches)
      add(line.slice(0, branch.at).concat(branch.steps), branch.comments, branch.variations);
  };
  add(steps, game.comments, variations);
  return places;
}

export function lineTo({ line, length }: Place): Line {
  return line.slice(0, length);
}

export function setCommentAt(game: Game, place: Place, comment: string): void {
  if (place.isInVariation) game.addLine(pathOf(lineTo(place)), comment);
  else game.setComment(place.length, comment);
}
