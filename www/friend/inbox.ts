// Takes sync messages into a session: the friend's, and those of this seat's other devices.

import { attempt } from "../common/attempt.ts";
import type { Color } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { SIDE_TAGS } from "../match/seats.ts";
import { catchUp, macOfState } from "./catch-up.ts";
import { idOf } from "./identity.ts";
import type { Outbox } from "./outbox.ts";
import { beginRound } from "./pairing.ts";
import type { Parts } from "./parts.ts";
import { isLineSeen, markOf } from "./parts.ts";
import { reconcile } from "./reconcile.ts";
import type { RequestKind } from "./requests.ts";
import type { Carrier, SeatState, SyncMessage } from "./sync-message.ts";
import { TokenBucket } from "./token-bucket.ts";

/** A receipt repeats the link. With one longer than this, the two might not fit into a message. */
const MAX_RECEIPTED_LINK = 12_000;

/** What a message has brought that is worth a sound or a word. */
export interface SessionEvent {
  hasChat?: boolean;
  hasPlayed?: boolean;
  hasAsked?: boolean;
  hasArrived?: boolean;
  declined?: RequestKind | undefined;
}

export class Inbox {
  /** The friend's latest message. */
  latest: SyncMessage | undefined;
  /** Set while the friend has seen this line and keeps to another. */
  differs = false;
  /** This seat's side in a later round, if another of its devices has begun that. */
  laterSide: Color | undefined;
  #parts: Parts;
  #outbox: Outbox;
  #id: string;
  /** The two lines for which all was last said again. */
  #renewedFor = "";
  /** So that a friend cannot make the page save without end. */
  #detailQuota = new TokenBucket(3, 0.5);

  constructor(parts: Parts, outbox: Outbox) {
    this.#parts = parts;
    this.#outbox = outbox;
    this.#id = idOf(parts.pairing.key);
  }

  hearFriend(message: SyncMessage, carrier: Carrier): SessionEvent {
    const { pairing, players, side, requests, chat, presence, clock } = this.#parts;
    const { match } = players;
    const { heard } = pairing;
    // An older message may still add to the game, if it is from another of the friend's devices.
    const isLatest = carrier === "direct" || message.serial >= heard;
    if (isLatest) this.#hearNumbers(message, carrier);
    if (pairing.isRefused) return {};
    const before = { history: match.history, asked: requests.asked, offer: match.drawOffer };
    const wasConnected = presence.isConnected;
    const hasChat = chat.hear(message, carrier);
    this.#hearOfOwnSeat(message);
    if (!this.#isSpent) requests.hearGrants(message);
    if (this.#isSpent || message.round !== pairing.round) {
      // What it says of the next round is for the next session to hear, and to confirm.
      if (this.#isSpent) pairing.heard = heard;
      else if (isLatest) this.differs = message.round > pairing.round;
      return { hasChat };
    }

    const isInStep = message.takebacks === pairing.takebacks;
    if (isInStep) this.#hearLine(message);
    clock.update();
    if (isLatest) this.#hearDetails(message, carrier);
    const declined = isInStep ? requests.hear(message) : undefined;
    const isOffered = match.drawOffer === opposite(side) && !before.offer;
    const hasAsked = isOffered || (requests.asked !== undefined && !before.asked);
    const hasPlayed = match.history !== before.history;
    const hasArrived = presence.isConnected && !wasConnected;
    return { hasChat, hasAsked, hasPlayed, hasArrived, declined };
  }

  hearOwn(message: SyncMessage): void {
    const { pairing, clock, link, round } = this.#parts;
    pairing.friend ??= message.friend;
    // The page may have been closed before a relay could confirm it.
    if (message.link === link && message.round === round)
      clock.noteSent(Math.max(message.serial, pairing.line.serial));
    this.#catchUp(message, false);
    this.#passSerial(message.serial, message.link);
  }

  get #isSpent(): boolean {
    return this.#parts.pairing.round !== this.#parts.round;
  }

  #hearNumbers(message: SyncMessage, carrier: Carrier): void {
    const { pairing, presence, clock } = this.#parts;
    const isNew = carrier === "direct" || message.serial > pairing.heard;
    this.latest = message;
    this.#outbox.friendEdition = message.edition;
    pairing.heard = message.serial;
    pairing.revision = Math.max(pairing.revision ?? 0, message.revision);
    pairing.isRefused = message.friend !== undefined && message.friend !== this.#id;
    pairing.isNew ||= pairing.isRefused;
    if (isNew) {
      presence.hear(message, carrier, clock.isInMinutes);
      pairing.isByHand = carrier === "link";
    }
    // Until the friend knows that they are heard, every direct message deserves an answer.
    if (carrier === "direct" && !message.isHeard) this.#outbox.repeat();
    if (pairing.isRefused) return;
    if (message.heard > pairing.serial) this.#passSerial(message.heard, message.link);
    else pairing.confirmed = message.heard;
  }

  /**
   * Another device of this seat has used `serial`, where the game was at `link`. What only this one
   * has is said again with a later serial: once, or the two would outbid each other for ever.
   */
  #passSerial(serial: number, link: string): void {
    const { pairing } = this.#parts;
    if (serial <= pairing.serial) return;
    pairing.serial = serial;
    const lines = `${markOf(this.#parts)} ${link}`;
    const hasMore = link !== this.#parts.link || pairing.hasUnsent;
    if (!hasMore || lines === this.#renewedFor) return;
    this.#renewedFor = lines;
    pairing.line.mark = "";
    this.#outbox.renew();
  }

  /** What the friend knows of this seat's doings in other browsers. */
  #hearOfOwnSeat(message: SyncMessage): void {
    const { pairing } = this.#parts;
    const { receipt, friend, side } = message;
    if (pairing.isNew && friend === this.#id) {
      // The seat comes with the game as it stands, as an invitation does.
      pairing.isNew = false;
      const { answered } = pairing;
      this.#catchUp({ ...message, side: side && opposite(side), wishes: {}, answered }, true);
    }
    if (!this.#isSpent && receipt && receipt.mac === macOfState(pairing.key, receipt))
      this.#catchUp(receipt, true);
  }

  #catchUp(state: SeatState, isConfirmed: boolean): void {
    const { players, pairing, side, round } = this.#parts;
    if (state.round === round) {
      catchUp(players.match, pairing, side, state, isConfirmed);
    } else if (state.round > round) {
      this.laterSide = state.side;
      beginRound(pairing, state.round);
    }
  }

  #hearLine(message: SyncMessage): void {
    const { pairing, players, clock } = this.#parts;
    clock.setPhaseDelay(pairing.revision !== 0);
    reconcile(players, message, {
      friend: opposite(this.#parts.side),
      offeredAt: pairing.wishes.draw?.at,
      isSettled: pairing.settledAt !== undefined,
      minSpent: clock.minSpent,
      acceptsClaim: clock.acceptsClaim,
    });
    const { game } = players.match;
    if (message.link === this.#parts.link && game.outcome) pairing.settledAt ??= Date.now();
    const { side, round, takebacks, link, readings, wishes, answered, mac } = message;
    const comparison = game.compareLink(link);
    const isTakenIn = comparison && comparison.shared === comparison.length;
    if (mac && isTakenIn && link.length <= MAX_RECEIPTED_LINK && message.serial >= pairing.heard)
      pairing.receipt = { side, round, takebacks, link, readings, wishes, answered, mac };
  }

  /** What only the latest message can tell. */
  #hearDetails(message: SyncMessage, carrier: Carrier): void {
    const { pairing, players, side, link, clock } = this.#parts;
    const { match } = players;
    const friend = opposite(side);
    const isSame = message.link === link;
    this.differs = !isSame && isLineSeen(this.#parts);
    if (isSame) {
      clock.noteSent();
      clock.hear(message);
    }
    pairing.isFriendMuted = message.isMuted;

    const name = message.name.trim();
    const hasNewName = name !== "" && name !== match.game.tags[SIDE_TAGS[friend]];
    const hasNewWord = message.forecast !== match.forecast[friend];
    if (!hasNewName && !hasNewWord) return;
    if (carrier === "direct" && !this.#detailQuota.take()) return;
    if (hasNewName) attempt(() => match.setTag(SIDE_TAGS[friend], name));
    if (hasNewWord) match.consentToForecast({ [friend]: message.forecast });
  }
}
