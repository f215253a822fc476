// Games with friends. The page loads this when it first has or wants one.

import type { Arrival } from "../match/arrival.ts";
import { letterInAddress } from "../match/envelope.ts";
import type { Match } from "../match/match.ts";
import type { Dialog } from "../panels/dialog.ts";
import type { Markup } from "../panels/parts.ts";
import { t } from "../text/index.ts";
import { announce, announceRematch, keepScreenAwake, unseenGameBanner } from "./attention.ts";
import { acceptDialog, inviteDialog } from "./consent.ts";
import { FriendGame } from "./friend-game.ts";
import { Games } from "./games.ts";
import type { FriendHost } from "./host.ts";
import type { SessionEvent } from "./inbox.ts";
import { readInvitation } from "./invitation.ts";
import { awaitingFriend } from "./links.ts";
import { Panel } from "./panel.ts";
import type { RunningGame } from "./running-game.ts";
import { openLetter, rejoin } from "./seating.ts";
import { serversDialog } from "./servers-dialog.ts";

export class Friends {
  #host: FriendHost;
  #games: Games;
  #panel: Panel;

  constructor(host: FriendHost) {
    this.#host = host;
    this.#games = new Games(host, {
      onEvent: (running, event) => this.#followEvent(running, event),
      onRematch: ({ game }, id) => {
        if (game instanceof FriendGame) announceRematch(host, game.session, id);
      },
      onReview: () => keepScreenAwake(this.#games),
    });
    this.#panel = new Panel(this.#games);
  }

  /** Called whenever the open match, its seats, the screen or storage may have changed. */
  follow(): void {
    this.#games.follow();
  }

  /** Called before the page lets go of a match. */
  release(): void {
    this.#games.release();
  }

  /** What stands beside the board. */
  render(): Markup[] {
    return this.#panel.render();
  }

  /** What stands above any screen. */
  renderBanner(): Markup {
    return unseenGameBanner(this.#games);
  }

  /** Offers a rematch of the open game, or leads to the one that is agreed already. */
  rematch(): void {
    const games = this.#games;
    const { match } = this.#host.view;
    const later = games.pairings.entries().find(([, { earlier }]) => earlier.includes(match.id));
    if (games.pairing?.friend) games.connect(({ session }) => session.ask("rematch"));
    else if (later) this.#host.resume(later[0]);
    else this.invite(() => match.rematch());
  }

  /** To a new game or, without one, to that on the board. */
  invite(make?: () => Match, lead?: () => Markup): void {
    this.#host.showDialog(inviteDialog(this.#games, make, lead));
  }

  /** Opens an invitation, a seat's own link, or a link with a letter. It throws at a damaged one. */
  open(text: string): void {
    if (letterInAddress(text)) {
      openLetter(this.#games, text);
      return;
    }
    const invitation = readInvitation(text);
    if (!rejoin(this.#games, invitation))
      this.#host.showDialog(acceptDialog(this.#games, invitation));
  }

  /** The friend of the open game has sent its link from a page that uses no network. */
  hearByHand({ finding }: Arrival): void {
    // An old link says nothing of a friend who has been online since.
    if (finding === "behind" && this.#games.pairing?.friend) return;
    this.#games.connect(({ session, pairing }) => session.update(() => (pairing.isByHand = true)));
  }

  editServers(back: Dialog): void {
    this.#host.showDialog(serversDialog(this.#host, back));
  }

  #followEvent({ game }: RunningGame, event: SessionEvent): void {
    if (!(game instanceof FriendGame) || game.session.isDisposed) return;
    const host = this.#host;
    announce(host, game.session, event);
    if (game !== this.#games.played) return;
    if (game.pairing.friend && host.dialog && awaitingFriend.has(host.dialog))
      host.showDialog(undefined);
    if (event.hasChat) this.#panel.pointOutChat(game.session);
    if (event.declined) host.tell(t(`friend-declined-${event.declined}`));
  }
}
