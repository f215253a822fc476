// Who has agreed to an aid that two people may use only if both want it.

import type { Color } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Seats } from "./seats.ts";
import { byLink } from "./seats.ts";

/** Each side's latest word. A side that has said nothing is missing. */
export type Consent = Readonly<Partial<Record<Color, boolean | undefined>>>;

export function isAgreed({ white, black }: Consent): boolean {
  return white === true && black === true;
}

/** Nobody is bound by the word of whoever had their seat. A friend is the same live and by link. */
export function consentAfter(consent: Consent, before: Seats, after: Seats): Consent {
  const staying = COLORS.filter((color) => byLink(before)[color] === byLink(after)[color]);
  return Object.fromEntries(staying.map((color) => [color, consent[color]]));
}
