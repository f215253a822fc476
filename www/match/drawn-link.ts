// A link with what is drawn on its game's positions. The engine stops reading before that part.

import CRC32 from "crc-32";
import { commentOf, drawnIn, proseOf } from "../common/comment.ts";
import { refusal } from "../common/refusal.mjs";
import { Game } from "../engine/index.ts";

/** A character that is percent-encoded: twice, if the link has passed through a redirect. */
const ESCAPE = /%(?:25)?([\da-f]{2})/gi;
/** What a line wrap may put between two characters, with the quoting marks of an e-mail. */
const GAP = `(?:[^a-z\\d%&]|${ESCAPE.source}){0,16}?`;
const AMPERSAND = `(?:&|%(?:25)?26)${GAP}(?:${[..."amp;"].join(GAP)}${GAP})?`;
const KEY = new RegExp(`${AMPERSAND}${[..."drawn", "(?:=|%(?:25)?3D)"].join(GAP)}`, "i");
const CUT_KEY = /&(?:amp;)?d(?:r|ra|raw|rawn)?\s*$/;

/** It begins with a position's number so that released versions pass over it. */
function checksumLine(lines: string): string {
  const checksum = CRC32.str(lines) >>> 0;
  return `0 crc=${checksum.toString(16).padStart(8, "0")}\n`;
}

export function drawnLink(link: string, comments: readonly string[]): string {
  const lines = comments.flatMap((comment, index) => {
    const commands = comment && commentOf("", drawnIn(comment));
    return commands ? `${index} ${commands.replaceAll("\n", " ")}` : [];
  });
  if (lines.length === 0) return link;
  const text = lines.join("\n");
  // An empty line ends it, and the spaces see to it that base 64 has written all of that.
  const bytes = new TextEncoder().encode(`${checksumLine(text)}${text}\n\n  `);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const digits = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "A");
  return `${link}&drawn=${digits}`;
}

/** A link, and what `drawnLink` has added to it. */
export function splitLink(text: string): [link: string, drawn: string] {
  const at = (KEY.exec(text) ?? CUT_KEY.exec(text))?.index ?? text.length;
  return [text.slice(0, at), text.slice(at)];
}

/** The lines of drawings, unless they are cut short or fail their checksum. */
function linesIn(drawn: string): string[] | undefined {
  const digits = drawn
    .replace(KEY, "")
    .replace(ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[^\w-]/g, "");
  const whole = digits.slice(0, digits.length - (digits.length % 4));
  const binary = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const [text = "", rest] = new TextDecoder().decode(bytes).split("\n\n");
  if (rest === undefined) return undefined;
  const checked = text.slice(text.indexOf("\n") + 1);
  if (text.startsWith(checksumLine(checked))) return checked.split("\n");
  // Released links have no checksum. A line with one that is wrong does not pass for drawings.
  const lines = text.split("\n");
  return lines.every((line) => /^\d+ \[/.test(line) && /^\d+$/.test(proseOf(line)))
    ? lines
    : undefined;
}

/** As `Game.fromLink`, with the drawings as its comments. */
export function openDrawnLink(text: string): Game {
  const [link, drawn] = splitLink(text);
  const game = Game.fromLink(link);
  if (!drawn) return game;
  try {
    const lines = linesIn(drawn);
    if (!lines) throw new Error("The drawings cannot be read.");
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
