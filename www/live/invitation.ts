// An invitation as a link. All of it is in the fragment, which no server is sent.

import type { Color } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import { COLORS, opposite } from "../engine/words.ts";
import type { Clock } from "../match/clock.ts";
import { wholeTime } from "../match/clock.ts";
import { ID, withoutMatch } from "../match/envelope.ts";
import type { Line } from "../match/lines.ts";
import type { Match } from "../match/match.ts";
import { nearSide } from "../match/seats.ts";
import type { TimeControl } from "../match/time-control.ts";
import { readControl, writeControl } from "../match/time-control.ts";
import { t } from "../text/index.ts";
import { TOKEN } from "./identity.ts";
import type { Meeting } from "./meeting.ts";
import { readRelays } from "./servers.ts";

const VERSION = "1";

export interface Invitation extends Pick<Meeting, "secret" | "host" | "relays" | "round"> {
  /** The side to take. A spectator has none. */
  side: Color | undefined;
  matchId: string;
  link: string;
  rules: string;
  control: TimeControl | undefined;
  /** White's and Black's time, in a game that has begun. */
  left: number[];
}

/** For the other seat or, with the secret of a gallery and the id of whoever keeps it, for spectators. */
export function writeInvitation(
  page: string,
  match: Match,
  meeting: Meeting,
  gallery?: Pick<Meeting, "secret" | "host">,
): string {
  const { secret, host } = gallery ?? meeting;
  const fields = new URLSearchParams({ live: `${VERSION}.${secret}.${host}` });
  if (!gallery) fields.set("side", opposite(nearSide(match.seats)));
  if (!gallery) fields.set("id", match.id);
  if (meeting.round > 0) fields.set("round", String(meeting.round));
  if (match.clock) fields.set("clock", writeControl(match.clock.control).replaceAll("+", " "));
  if (match.clock && match.history.length > 0 && !gallery)
    fields.set(
      "left",
      COLORS.map((color) => Math.max(1, Math.round(match.timeLeft(color)))).join("-"),
    );
  for (const relay of meeting.relays) fields.append("relay", relay);
  fields.set("game", gallery ? startOf(match.game) : match.game.link());
  return `${withoutMatch(page)}#${fields}`;
}

/** A spectators' link stays the same while the game goes on. */
function startOf(game: Game): string {
  const start = game.at([]);
  const link = start.link();
  start.free();
  return link;
}

/** The text may be a whole message, with the link wrapped over lines. */
export function readInvitation(text: string): Invitation {
  const start = text.indexOf("#live=") + 1;
  const [head = "", link = ""] = text
    .slice(start)
    .replaceAll("&amp;", "&")
    .split(/&\s*game=/);
  const fields = new URLSearchParams(head.replace(/\s/g, ""));
  const [version, secret = "", host = ""] = fields.get("live")?.split(".") ?? [];
  if (/^\d+$/.test(version ?? "") && version !== VERSION) throw new Error(t("invitation-newer"));
  const side = COLORS.find((color) => color === fields.get("side"));
  const [matchId, clock] = [fields.get("id") ?? "", fields.get("clock")?.replaceAll(" ", "+")];
  const [control, round] = [readControl(clock ?? ""), Number(fields.get("round"))];
  const isWhole =
    TOKEN.test(secret) &&
    TOKEN.test(host) &&
    link &&
    (fields.has("side") ? side && ID.test(matchId) : true) &&
    (clock === undefined || control) &&
    Number.isSafeInteger(round) &&
    round >= 0;
  if (!isWhole) throw new Error(t("invitation-damaged"));

  const game = Game.fromLink(`#${link}`);
  const { rules } = game;
  const [relays, plain] = [readRelays(fields.getAll("relay").join(" ")), game.link()];
  game.free();
  const left =
    /^(\d{1,9})-(\d{1,9})$/
      .exec(fields.get("left") ?? "")
      ?.slice(1)
      .map(Number) ?? [];
  return { secret, host, relays, round, side, matchId, link: plain, rules, control, left };
}

/** A stopped clock with the invitation's times, for a game that has come as far as `line`. */
export function clockOf({ control, left }: Invitation, line: Line): Clock | undefined {
  const reading = (color: Color, given: TimeControl): number =>
    left[COLORS.indexOf(color)] ?? wholeTime(given[color]);
  return (
    control && { control, readings: line.map(({ color }) => reading(color, control)), spent: 0 }
  );
}
