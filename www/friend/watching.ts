// A spectator's side of a game: one direct connection, to the player who has invited them.

import { attempt } from "../common/attempt.ts";
import { Notifier } from "../common/notifier.ts";
import { Game } from "../engine/index.ts";
import { stopped } from "../match/clock.ts";
import { dated, Match } from "../match/match.ts";
import type { Players } from "../match/players.ts";
import { readBroadcast, showBroadcast } from "./broadcast.ts";
import { Direct } from "./direct.ts";
import type { SessionEvent } from "./inbox.ts";
import type { Pairing } from "./pairing.ts";
import { beginRound } from "./pairing.ts";

export const BOTH_LIVE = { white: "live", black: "live" } as const;

/** It has the methods of `FriendGame` that keep a game going. */
export class Watching extends Notifier<SessionEvent> {
  readonly pairing: Pairing;
  direct: Direct | undefined;
  #match: Match | undefined;
  /** The game of a rematch, until a match is made of it. */
  #next: Game | undefined;

  constructor(pairing: Pairing, players: Players) {
    super();
    this.pairing = pairing;
    this.attach(players);
  }

  nextMatch(id: string): Match | undefined {
    const game = this.#next;
    this.#next = undefined;
    return game && new Match(dated(game), BOTH_LIVE, id);
  }

  attach({ match }: Players): void {
    this.#match = match;
    this.#stopClock();
  }

  detach(): void {
    this.#stopClock();
    this.#match = undefined;
  }

  openDirect(iceServers: RTCIceServer[] | undefined): void {
    this.closeDirect();
    this.direct = new Direct(this.pairing, iceServers, {
      onPeers: () => {
        if (!this.direct?.friend) this.#stopClock();
        this.notify({});
      },
      onMessage: (peer, text) => peer === this.direct?.friend && this.#watch(text),
    });
  }

  closeDirect(): void {
    this.direct?.close();
    this.direct = undefined;
  }

  close(): void {
    this.detach();
    this.closeDirect();
  }

  #watch(text: string): void {
    const { pairing } = this;
    const broadcast = readBroadcast(text);
    if (!broadcast || !this.#match || this.#next || broadcast.round < pairing.round) return;
    if (broadcast.round === pairing.round) {
      showBroadcast(this.#match, broadcast);
      pairing.settledAt = this.#match.game.outcome ? (pairing.settledAt ?? Date.now()) : undefined;
    } else {
      this.#next = attempt(() => Game.fromLink(broadcast.link));
      if (this.#next) beginRound(pairing, broadcast.round);
    }
    this.notify({});
  }

  #stopClock(): void {
    const clock = this.#match?.clock;
    if (clock?.since !== undefined) this.#match?.setClock(stopped(clock));
  }
}
