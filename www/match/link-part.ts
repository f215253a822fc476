// A text that follows a link as `&name=` and base64url. Like the link, it survives a message.

import CRC32 from "crc-32";

/** A character that is percent-encoded: twice, if the link has passed through a redirect. */
const ESCAPE = /%(?:25)?([\da-f]{2})/gi;
/** What a line wrap may put between two characters, with the quoting marks of an e-mail. */
const GAP = `(?:[^a-z\\d%&]|${ESCAPE.source}){0,16}?`;
const AMPERSAND = `(?:&|%(?:25)?26)${GAP}(?:${[..."amp;"].join(GAP)}${GAP})?`;

/** Finds `&name=`, however it is wrapped or encoded. */
export function partKey(name: string): RegExp {
  return new RegExp(`${AMPERSAND}${[...name, "(?:=|%(?:25)?3D)"].join(GAP)}`, "i");
}

export function checksumOf(text: string): string {
  return (CRC32.str(text) >>> 0).toString(16).padStart(8, "0");
}

/** The text must mark its own end, since whatever follows a link is read with it. */
export function encodePart(text: string): string {
  // The spaces see to it that base 64 has written all of the text.
  const bytes = new TextEncoder().encode(`${text}  `);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "A");
}

export function decodePart(written: string): string {
  const digits = written
    .replace(ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[^\w-]/g, "");
  const whole = digits.slice(0, digits.length - (digits.length % 4));
  const binary = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}
