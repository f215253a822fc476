// Live play, which the page loads when it is first wanted.

import type { Match } from "../match/match.ts";
import type { Dialog } from "../panels/dialog.ts";
import type { Markup } from "../panels/parts.ts";
import { messageOf, t } from "../text/index.ts";
import { acceptDialog, inviteDialog } from "./consent.ts";
import type { LiveHost } from "./host.ts";
import { readInvitation } from "./invitation.ts";
import { Live } from "./live.ts";
import { liveViews } from "./panel.ts";
import { rejoin } from "./seating.ts";
import { serversDialog } from "./servers-dialog.ts";

export class LivePlay {
  #live: Live;

  constructor(host: LiveHost) {
    this.#live = new Live(host);
  }

  /** Called whenever the match on the board, its seats or storage may have changed. */
  follow(): void {
    this.#live.follow();
  }

  /** Called before the page lets go of a match. */
  release(): void {
    this.#live.release();
  }

  render(): Markup[] {
    return liveViews(this.#live);
  }

  /** Offers a rematch, unless the friend can no longer be reached this way. Returns whether it has. */
  rematch(): boolean {
    if (this.#live.meeting) this.#live.rematch();
    return this.#live.meeting !== undefined;
  }

  /** To a new game or, without one, to that on the board. */
  invite(make?: () => Match, lead?: () => Markup): void {
    this.#live.host.showDialog(inviteDialog(this.#live, { make, lead }));
  }

  openInvitation(text: string): void {
    const { host } = this.#live;
    try {
      const invitation = readInvitation(text);
      if (!rejoin(this.#live, invitation)) host.showDialog(acceptDialog(this.#live, invitation));
    } catch (error) {
      host.tell(t("invitation-unopenable", { reason: messageOf(error) }), true);
    }
  }

  editServers(back: Dialog): void {
    this.#live.host.showDialog(serversDialog(this.#live.host, back));
  }
}
