// What the package offers of pictures.

import { fileText, Game, identify } from "../engine/index.ts";
import { openDrawnLink, splitLink } from "../match/drawn-link.ts";
import type { PictureOptions } from "./api.d.ts";
import { readStill, type Subject } from "./still.ts";
import { smallSvg } from "./svg.ts";

export { chartMarkdown, chartSvg } from "./chart.ts";

/** As `Game.open`, but a link keeps its drawings, and a position need not be possible. */
export function openSubject(file: string | Uint8Array, rules?: string): Subject {
  const { kind } = identify(file);
  const text = typeof file === "string" ? file : fileText(file);
  if (kind === "link" && splitLink(text)[1]) return openDrawnLink(text);
  try {
    return Game.open(file, rules);
  } catch (error) {
    if (kind === "position" && !/\bmoves\b/.test(text)) return text;
    throw error;
  }
}

export function boardSvg(source: Game | string, options: PictureOptions = {}): string {
  const subject = source instanceof Game ? source : openSubject(source, options.rules);
  try {
    return smallSvg(readStill(subject, options), options.width);
  } finally {
    if (subject !== source && subject instanceof Game) subject.free();
  }
}
