// A link with what is drawn on its game's positions. The engine stops reading before that part.

import { commentOf, drawnIn } from "../common/comment.ts";
import { refusal } from "../common/refusal.mjs";
import { Game } from "../engine/index.ts";

const KEY = /&(?:amp;)?drawn=/;

export function drawnLink(link: string, comments: readonly string[]): string {
  const lines = comments.flatMap((comment, index) => {
    const commands = comment && commentOf("", drawnIn(comment));
    return commands ? `${index} ${commands.replaceAll("\n", " ")}\n` : [];
  });
  if (lines.length === 0) return link;
  // An empty line ends it, and the spaces see to it that base 64 has written all of that.
  const bytes = new TextEncoder().encode(`${lines.join("")}\n  `);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const digits = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "A");
  return `${link}&drawn=${digits}`;
}

/** A link, and what `drawnLink` has added to it. */
export function splitLink(text: string): [link: string, drawn: string] {
  const at = text.search(KEY);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at)];
}

/** As `Game.fromLink`, with the drawings as its comments. */
export function openDrawnLink(text: string): Game {
  const [link, drawn] = splitLink(text);
  const game = Game.fromLink(link);
  if (!drawn) return game;
  const digits = drawn.replace(KEY, "").replace(/[^\w-]/g, "");
  const whole = digits.slice(0, digits.length - (digits.length % 4));
  const binary = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const [lines = "", rest] = new TextDecoder().decode(bytes).split("\n\n");
  try {
    if (rest === undefined) throw new Error("The closing empty line is cut off.");
    for (const line of lines.split("\n"))
      game.setComment(Number.parseInt(line, 10), commentOf("", drawnIn(line)));
    return game;
  } catch {
    game.free();
    const message =
      "The drawings in this link are damaged. To open the game alone, cut it at “&drawn=”.";
    throw refusal("link-damaged", message, { part: "drawn" });
  }
}
