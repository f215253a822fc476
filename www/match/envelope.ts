// What an address or a record says of its match besides the game: its id, seats, offer and clock.

import { attempt } from "../common/attempt.ts";
import type { Color, Game } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Clock } from "./clock.ts";
import { takeClock, writeClock } from "./clock-record.ts";
import type { Consent } from "./consent.ts";
import { drawnLink } from "./drawn-link.ts";
import type { Match } from "./match.ts";
import { hasNotes, recordLink } from "./record-link.ts";
import type { Seats } from "./seats.ts";
import { byLink, hasSeat, nearSide, ONE_SCREEN, readSeat, SIDE_TAGS } from "./seats.ts";
import { commentsForLink } from "./shared-drawings.ts";

export interface Envelope {
  id: string;
  /** The seats as the writer of the address sees them. */
  seats: Seats;
  drawOffer?: Color | undefined;
  declinedBy?: Color | undefined;
  /** Set if the writer plays a friend online. Such an address is their own, and not one for the friend. */
  isOnline?: boolean;
  /** What the writer has told their friend of the forecast. */
  forecast?: Consent | undefined;
  /** The tag by which the writer's browser knows its own address. */
  mark?: string | undefined;
}

/** In place of a browser's mark: the game comes from an embed at this screen, and keeps its seats. */
export const EMBED_MARK = "embed";

export const ID = /^[\w-]{1,64}$/;
const KEYS = ["game", "white", "black", "draw", "declined", "forecast", "letter", "step"];
/** The id is followed by the link's end, so that it is not believed of a fragment typed over it. */
const SEAL_LENGTH = 4;

/** `page` with the match in its query and `fragment` after it. Other keys of the query stay. */
export function addressOf(page: string, match: Match, mark: string, fragment?: string): string {
  const url = new URL(withoutMatch(page));
  const link = match.game.link();
  url.searchParams.set("game", `${match.id}.${link.slice(-SEAL_LENGTH)}.${mark}`);
  const seats = byLink(match.seats);
  for (const color of COLORS)
    if (seats[color] !== "human") url.searchParams.set(color, String(match.seats[color]));
  if (match.drawOffer) url.searchParams.set("draw", match.drawOffer);
  if (match.declinedBy && hasSeat(seats, "link"))
    url.searchParams.set("declined", match.declinedBy);
  const agrees = hasSeat(seats, "link") ? match.forecast[nearSide(seats)] : undefined;
  // It names the side, since a released page sends back the keys that it does not know.
  if (agrees !== undefined)
    url.searchParams.set("forecast", `${nearSide(seats)}-${agrees ? "yes" : "no"}`);
  url.hash = fragment ?? drawnLink(link, commentsForLink(match));
  return url.href;
}

/** The address for the `friend` of an online game, with a sealed message that their page reads. */
export function addressWithLetter(
  page: string,
  match: Match,
  mark: string,
  friend: Color,
  letter: string,
): string {
  const url = new URL(addressOf(page, match, mark));
  url.searchParams.set(friend, "link");
  // It comes first, since the envelope is known by standing just before the fragment.
  url.search = `letter=${letter}&${url.searchParams}`;
  return url.href;
}

/** Mends an address's keys, which a mail program may have wrapped over lines or escaped as HTML. */
export function withWholeKeys(text: string): string {
  return text.replace(/[#?&][a-z;\s]{1,30}=\s*/g, (key) =>
    key.replace(/\s/g, "").replace("amp;", ""),
  );
}

/** It may be wrapped over lines, as the rest of an address may. */
const LETTER = /(?<=\?)letter=([\w\s-]+)&/;

export function letterInAddress(text: string): string | undefined {
  return LETTER.exec(withWholeKeys(text))?.[1]?.replace(/\s/g, "");
}

export function withoutLetter(text: string): string {
  return withWholeKeys(text).replace(LETTER, "");
}

/** The address at which `page` takes a match over from an embed, whole, and shows this step of it. */
export function handoverAddress(page: string, match: Match, step: string): string {
  const whole = hasNotes(match) ? recordLink(match.game.link(), recordOf(match)) : undefined;
  const url = new URL(addressOf(page, match, EMBED_MARK, whole));
  if (step) url.searchParams.set("step", step);
  return url.href;
}

/** The step that an address asks to be shown. */
export function stepInAddress(text: string): string | undefined {
  return attempt(() => new URL(text))?.searchParams.get("step") ?? undefined;
}

export function withoutMatch(page: string): string {
  const url = new URL(page);
  for (const key of KEYS) if (url.searchParams.has(key)) url.searchParams.delete(key);
  url.hash = "";
  return url.href;
}

/** Finds the envelope of an address, which may stand in a sentence or be wrapped. */
export function envelopeOfAddress(text: string): Envelope | undefined {
  const [, query, rest = ""] = /[?&;](game=[^#]{1,200})#(.*)/s.exec(withWholeKeys(text)) ?? [];
  const fields = new URLSearchParams(query?.replace(/\s|amp;/g, ""));
  const [id = "", seal, mark] = fields.get("game")?.split(".") ?? [];
  if (!ID.test(id) || !seal || !rest.replace(/\W/g, "").includes(seal)) return undefined;
  const seats = seatsBy((color) => fields.get(color));
  const colorAt = (key: string): Color | undefined =>
    COLORS.find((color) => color === fields.get(key));
  const draw = { drawOffer: colorAt("draw"), declinedBy: colorAt("declined") };
  const isOnline = COLORS.some((color) => fields.get(color) === "live");
  const [, side, word] = /^(white|black)-(yes|no)$/.exec(fields.get("forecast") ?? "") ?? [];
  return {
    id,
    seats,
    mark,
    isOnline,
    ...draw,
    ...(side && { forecast: { [side]: word === "yes" } }),
  };
}

/** Whether a text holds what only a game with a friend can open: an invitation, a seat or a letter. */
export function isFromFriend(text: string): boolean {
  return /#(live|seat)=\d|\?letter=/.test(withWholeKeys(text));
}

/** The id in a page's address, whatever its fragment is. */
export function idInAddress(page: string): string | undefined {
  return new URL(page).searchParams.get("game")?.split(".")[0];
}

const seatTag = (color: Color): string => `${SIDE_TAGS[color]}Seat`;

/** The match as a file. */
export function recordOf(match: Match): string {
  const { id, clock } = match;
  const seats = byLink(match.seats);
  const copy = match.game.clone();
  try {
    if (clock) writeClock(copy, clock);
    copy.setTag("MatchId", id);
    for (const color of COLORS)
      if (seats[color] !== "human") copy.setTag(seatTag(color), String(seats[color]));
  } catch {
    // A game with all the tags that it may have is saved without these.
  }
  const record = copy.record();
  copy.free();
  return record;
}

/** Takes what `recordOf` adds off a game. */
export function unwrapRecord(game: Game): {
  id: string | undefined;
  seats: Seats;
  clock: Clock | undefined;
} {
  const { tags } = game;
  for (const name of ["MatchId", ...COLORS.map(seatTag)]) game.setTag(name, null);
  const id = ID.test(tags.MatchId ?? "") ? tags.MatchId : undefined;
  return { id, seats: seatsBy((color) => tags[seatTag(color)]), clock: takeClock(game) };
}

function seatsBy(textOf: (color: Color) => string | null | undefined): Seats {
  const [white = "human", black = "human"] = COLORS.map((color) => readSeat(textOf(color)));
  const seats = byLink({ white, black });
  return seats.white === "link" && seats.black === "link" ? ONE_SCREEN : seats;
}

/** The seats as the friend sees them, if one of them is a friend's. */
export function seatsForFriend(seats: Seats): Seats | undefined {
  if (!hasSeat(seats, "link")) return undefined;
  return seats.white === "link"
    ? { white: "human", black: "link" }
    : { white: "link", black: "human" };
}
