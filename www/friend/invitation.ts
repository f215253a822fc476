// The links that hand out a seat. All of such a link is in the fragment, which no server is sent.

import { attempt } from "../common/attempt.ts";
import type { Color } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import { COLORS, opposite } from "../engine/words.ts";
import type { Clock } from "../match/clock.ts";
import { clockForLine, readingAfter } from "../match/clock.ts";
import { ID, withoutMatch, withWholeKeys } from "../match/envelope.ts";
import type { Match } from "../match/match.ts";
import { nearSide } from "../match/seats.ts";
import type { TimeControl } from "../match/time-control.ts";
import { readControl, writeControl } from "../match/time-control.ts";
import { t } from "../text/index.ts";
import { idOf, newKey, scalarOf, TOKEN } from "./identity.ts";
import type { Pairing } from "./pairing.ts";
import { readRelays, relaysOrReleased } from "./servers.ts";

const VERSION = "1";

type FromPairing = "role" | "secret" | "host" | "friend" | "relays" | "round" | "takebacks";

export interface Invitation extends Pick<Pairing, FromPairing> {
  /** The seat's private key, in a link by which a player moves to another browser. */
  key: string | undefined;
  /** The side to take. A spectator has none. */
  side: Color | undefined;
  matchId: string;
  link: string;
  rules: string;
  control: TimeControl | undefined;
  /** White's and Black's time, in a game that has begun. */
  left: number[];
}

type Fields = Record<string, string | number | false | undefined>;

/** Fields without a value are left out. The game comes last, as its checksum shows a link to be whole. */
function write(
  page: string,
  { clock }: Match,
  pairing: Pairing,
  own: Fields,
  game: string,
): string {
  const control = clock && writeControl(clock.control).replaceAll("+", " ");
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...own, round: pairing.round, clock: control }))
    if (value) fields.set(name, String(value));
  for (const relay of pairing.relays) fields.append("relay", relay);
  fields.set("game", game);
  return `${withoutMatch(page)}#${fields}`;
}

function timesLeft({ clock, history }: Match): string | undefined {
  if (!clock || history.length === 0) return undefined;
  return COLORS.map((color) => Math.max(1, Math.round(readingAfter(clock, history, color)))).join(
    "-",
  );
}

function startOf(game: Game): string {
  const start = game.at([]);
  const link = start.link();
  start.free();
  return link;
}

/** For the other seat. */
export function writeInvitation(page: string, match: Match, pairing: Pairing): string {
  const { secret, host, role, key, takebacks } = pairing;
  const fields = {
    live: `${VERSION}.${secret}.${host}`,
    side: opposite(nearSide(match.seats)),
    id: match.id,
    role: role === "guest" && "host",
    friend: idOf(key) !== host && idOf(key),
    takebacks,
    left: timesLeft(match),
  };
  return write(page, match, pairing, fields, match.game.link());
}

/** For this seat itself. A `isShort` link has only the game's start, and leaves the rest to the relays. */
export function writeSeatLink(
  page: string,
  match: Match,
  pairing: Pairing,
  isShort = false,
): string {
  const { secret, host, role, key, friend, takebacks } = pairing;
  const fields = {
    seat: `${VERSION}.${secret}.${host}`,
    key: scalarOf(key),
    side: nearSide(match.seats),
    id: match.id,
    role: role === "host" && role,
    friend,
    ...(!isShort && { takebacks, left: timesLeft(match) }),
  };
  return write(page, match, pairing, fields, isShort ? startOf(match.game) : match.game.link());
}

/** It stays the same while the game goes on. */
export function writeSpectatorsLink(page: string, match: Match, pairing: Pairing): string {
  const fields = { live: `${VERSION}.${pairing.gallery}.${idOf(pairing.key)}` };
  return write(page, match, pairing, fields, startOf(match.game));
}

/** Reads any of the three. The text may be a whole message, with the link wrapped over lines. */
export function readInvitation(text: string): Invitation {
  const mended = withWholeKeys(text);
  const [head = "", link = ""] = mended.slice(mended.search(/#(live|seat)=/) + 1).split("&game=");
  const fields = new URLSearchParams(head.replace(/\s/g, ""));
  const [version, secret = "", host = ""] =
    (fields.get("live") ?? fields.get("seat"))?.split(".") ?? [];
  if (/^\d+$/.test(version ?? "") && version !== VERSION) throw new Error(t("invitation-newer"));
  const side = COLORS.find((color) => color === fields.get("side"));
  const matchId = fields.get("id") ?? "";
  const clock = fields.get("clock")?.replaceAll(" ", "+");
  const control = readControl(clock ?? "");
  const round = Number(fields.get("round"));
  const takebacks = Number(fields.get("takebacks"));
  const playerRole = fields.get("role") === "host" ? "host" : "guest";
  const role = side ? playerRole : "spectator";
  const friend = fields.get("friend") ?? (role === "host" ? undefined : host);
  const key = fields.has("seat") ? attempt(() => newKey(fields.get("key") ?? "")) : undefined;
  const isWhole =
    [secret, host, friend ?? host].every((token) => TOKEN.test(token)) &&
    link &&
    (fields.has("side") ? side && ID.test(matchId) : true) &&
    (fields.has("seat") ? key && side : true) &&
    (clock === undefined || control) &&
    [round, takebacks].every((count) => Number.isSafeInteger(count) && count >= 0);
  if (!isWhole) throw new Error(t("invitation-damaged"));

  const relays = relaysOrReleased(readRelays(fields.getAll("relay").join(" ")));
  const game = Game.fromLink(`#${link}`);
  const ofGame = { link: game.link(), rules: game.rules };
  game.free();
  const left =
    /^(\d{1,10})-(\d{1,10})$/
      .exec(fields.get("left") ?? "")
      ?.slice(1)
      .map(Number) ?? [];
  return {
    role,
    secret,
    host,
    friend,
    key,
    relays,
    round,
    takebacks,
    side,
    matchId,
    control,
    left,
    ...ofGame,
  };
}

/** The clock with which a match goes on: both sides then have the times that the invitation gives. */
export function clockOf({ control, left, link }: Invitation, match: Match): Clock | undefined {
  if (!control) return undefined;
  const { history, game } = match;
  const known = match.clock ?? clockForLine({ control, readings: [], spent: 0 }, history, 0);
  if (match.clock && link !== game.link()) return { ...known, control };
  const readings = [...known.readings];
  for (const [index, time] of left.entries()) {
    const last = history.findLastIndex(({ color }) => color === COLORS[index]);
    if (last >= 0) readings[last] = time;
  }
  return { ...known, control, readings };
}
