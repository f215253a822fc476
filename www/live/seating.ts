// How a match comes to have a meeting: by inviting, or by accepting an invitation.

import { Game } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { openSent } from "../match/arrival.ts";
import type { Match } from "../match/match.ts";
import { against, hasSeat, nearSide, SIDE_TAGS } from "../match/seats.ts";
import { t } from "../text/index.ts";
import { idOf, newKey, newSecret } from "./identity.ts";
import type { Invitation } from "./invitation.ts";
import { clockOf } from "./invitation.ts";
import type { Live } from "./live.ts";
import { BOTH_LIVE } from "./live.ts";
import { idOfRound, newMeeting } from "./meeting.ts";
import { serversFor } from "./servers.ts";

async function keyIfAble(): Promise<string> {
  if (!isSecureContext) throw new Error(t("live-needs-https"));
  if (typeof RTCPeerConnection === "undefined") throw new Error(t("live-needs-webrtc"));
  return newKey();
}

/** Takes a side under the player's name, with the friend live on the other. */
export function takeSeat({ host }: Live, match: Match, side = nearSide(match.seats)): void {
  const name = host.settings.name.trim();
  if (name) match.setTag(SIDE_TAGS[side], name);
  match.reseat(against("live", side));
}

/** Hosts a new game or, without one, that on the board. Any earlier invitation to it is void. */
export async function invite(live: Live, make?: () => Match): Promise<void> {
  const { host } = live;
  const [{ relays }, key] = [serversFor(host.settings), await keyIfAble()];
  const meeting = newMeeting({
    role: "host",
    secret: newSecret(),
    relays,
    key,
    host: await idOf(key),
  });
  const prepare = (match: Match): Match => {
    live.arrange(match.id, meeting);
    takeSeat(live, match);
    return match;
  };
  if (make) host.begin(() => prepare(make()));
  else prepare(host.view.match);
}

export async function accept(live: Live, invitation: Invitation): Promise<void> {
  const [{ host }, { secret, relays, round, side, link }] = [live, invitation];
  serversFor(host.settings);
  const role = side ? "guest" : "spectator";
  const basis = {
    secret,
    relays,
    key: await keyIfAble(),
    host: invitation.host,
    friend: invitation.host,
  };
  const meeting = { ...newMeeting({ role, ...basis }), round };
  host.receive(() => {
    const envelope = side
      ? { id: invitation.matchId, seats: against("link", opposite(side)) }
      : { id: idOfRound(meeting), seats: BOTH_LIVE };
    const arrival = openSent(host.library, Game.fromLink(link), envelope);
    const { match } = arrival.autosave;
    live.arrange(match.id, meeting);
    const clock = clockOf(invitation, match.history);
    // A game that is taken up again has its own times.
    if (!clock || !match.clock) match.setClock(clock);
    if (side) takeSeat(live, match, side);
    else match.reseat(BOTH_LIVE);
    return arrival;
  });
}

/** Returns to the game of an invitation that this browser has made or accepted, if there is one. */
export function rejoin(live: Live, { secret }: Invitation): boolean {
  const [{ host }, id] = [live, live.find(secret)];
  if (id === undefined) return false;
  host.resume(id);
  const { match } = host.view;
  if (match.id !== id) return true;
  if (hasSeat(match.seats, "link")) takeSeat(live, match);
  if (live.meeting?.role === "host" && !live.meeting.friend) host.tell(t("invitation-own"));
  return true;
}
