// A link with what is drawn on its game's positions. The engine stops reading before that part.

import { commentOf, drawnIn, proseOf } from "../common/comment.ts";
import { refusal } from "../common/refusal.mjs";
import { Game } from "../engine/index.ts";
import { checksumOf, decodePart, encodePart, partKey } from "./link-part.ts";
import { RECORD_KEY, recordIn } from "./record-link.ts";

const KEY = partKey("drawn");
const CUT_KEY = /&(?:amp;)?d(?:r|ra|raw|rawn)?\s*$/;

/** It begins with a position's number so that released versions pass over it. */
function checksumLine(lines: string): string {
  return `0 crc=${checksumOf(lines)}\n`;
}

export function drawnLink(link: string, comments: readonly string[]): string {
  const lines = comments.flatMap((comment, index) => {
    const commands = comment && commentOf("", drawnIn(comment));
    return commands ? `${index} ${commands.replaceAll("\n", " ")}` : [];
  });
  if (lines.length === 0) return link;
  const text = lines.join("\n");
  // An empty line ends it.
  const part = `${checksumLine(text)}${text}\n\n`;
  return `${link}&drawn=${encodePart(part)}`;
}

/** A link, and what `drawnLink` or `recordLink` has added to it. */
export function splitLink(text: string): [link: string, drawn: string] {
  const at = (RECORD_KEY.exec(text) ?? KEY.exec(text) ?? CUT_KEY.exec(text))?.index ?? text.length;
  return [text.slice(0, at), text.slice(at)];
}

/** The lines of drawings, unless they are cut short or fail their checksum. */
function linesIn(drawn: string): string[] | undefined {
  const [text = "", rest] = decodePart(drawn.replace(KEY, "")).split("\n\n");
  if (rest === undefined) return undefined;
  const checked = text.slice(text.indexOf("\n") + 1);
  if (text.startsWith(checksumLine(checked))) return checked.split("\n");
  // Released links have no checksum. A line with one that is wrong does not pass for drawings.
  const lines = text.split("\n");
  return lines.every((line) => /^\d+ \[/.test(line) && /^\d+$/.test(proseOf(line)))
    ? lines
    : undefined;
}

/** As `Game.fromLink`, with the drawings as its comments; or the record that the link holds. */
export function openDrawnLink(text: string): Game {
  const record = recordIn(text);
  if (record) return Game.fromRecord(record);
  const [link, drawn] = splitLink(text);
  const game = Game.fromLink(link);
  if (!drawn) return game;
  try {
    const lines = linesIn(drawn);
    if (!lines) throw new RangeError(drawn);
    for (const line of lines)
      game.setComment(Number.parseInt(line, 10), commentOf("", drawnIn(line)));
    return game;
  } catch {
    game.free();
    const message =
      "The drawings in this link are damaged. To open the game alone, cut it at “&drawn=”.";
    throw refusal("link-damaged", message, { part: "drawn" });
  }
}
