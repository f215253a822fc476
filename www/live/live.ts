import { attempt } from "../common/attempt.ts";
import { Game } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import { stopped } from "../match/clock.ts";
import { dated, Match, newId } from "../match/match.ts";
import { byLink, hasSeat, ONE_SCREEN } from "../match/seats.ts";
import type { Dialog } from "../panels/dialog.ts";
import { messageOf, t } from "../text/index.ts";
import { soundCall } from "../view/sounds.ts";
import type { View } from "../view/view.ts";
import { readBroadcast, showBroadcast, writeBroadcast } from "./broadcast.ts";
import { Connection } from "./connection.ts";
import type { LiveHost } from "./host.ts";
import { newSecret } from "./identity.ts";
import type { Meeting } from "./meeting.ts";
import { idOfRound, meetingStore } from "./meeting.ts";
import { serversFor } from "./servers.ts";
import type { SessionEvent } from "./session.ts";
import { Session } from "./session.ts";

/** After so long without the friend, the page says what may help. */
const SEEK_TIMEOUT_MS = 15_000;
/** A finished game connects by itself for so long, for a rematch or a word. */
const RECONNECT_AFTER_END_MS = 3_600_000;
const BROADCAST_MS = 2000;
/** The same query is in live.css. */
const FOLDS_CHAT = "(max-width: 639px), (max-height: 540px), (max-aspect-ratio: 1 / 1)";

export const BOTH_LIVE = { white: "live", black: "live" } as const;

/** `closed` is a finished game, `elsewhere` one that another tab has, and `unknown` one without its key. */
export type Status =
  "connected" | "seeking" | "failed" | "refused" | "closed" | "elsewhere" | "unknown";

/** Keeps the match on the board connected, if it is a live one. */
export class Live {
  readonly host: LiveHost;
  meeting: Meeting | undefined;
  connection: Connection | undefined;
  session: Session | undefined;
  /** Why it could not even try. */
  failure: string | undefined;
  /** The dialog that shows the invitation, which has done its work once the friend is there. */
  invitation: Dialog | undefined;
  /** Whether the player has opened the chat, in a window that folds it away. */
  isUnfolded = false;
  #view: View | undefined;
  #tab = newId();
  #isElsewhere = false;
  /** Meetings that storage has refused last as long as the tab. */
  #unsaved = new Map<string, Meeting>();
  #seekingSince = 0;
  #seekTimer: ReturnType<typeof setTimeout> | undefined;
  #seen = { isConnected: false, asked: "" };
  #unsubscribe: (() => void) | undefined;

  constructor(host: LiveHost) {
    this.host = host;
    setInterval(() => this.#broadcast(), BROADCAST_MS);
    addEventListener("pagehide", () => this.#suspend());
    addEventListener("pageshow", () => this.follow());
  }

  get status(): Status {
    const { connection, session } = this;
    if (this.failure ?? connection?.failure) return "failed";
    if (!this.meeting) return "unknown";
    if (!connection) return this.#isElsewhere ? "elsewhere" : "closed";
    if (connection.isRefused) return "refused";
    if (session ? session.isConnected : connection.friend) return "connected";
    return Date.now() - this.#seekingSince < SEEK_TIMEOUT_MS ? "seeking" : "failed";
  }

  /** The id of the match that has a meeting with this secret. */
  find(secret: string): string | undefined {
    const stored = meetingStore.all().map(({ id, value }) => [id, value] as const);
    const isHere = (id: string): boolean => this.host.library.has(id);
    return [...this.#unsaved, ...stored].find(
      ([id, meeting]) => meeting?.secret === secret && isHere(id),
    )?.[0];
  }

  meetingOf(id: string): Meeting | undefined {
    return this.#unsaved.get(id) ?? meetingStore.read(id)?.value;
  }

  /** Gives a match a meeting, in place of any that it had. */
  arrange(id: string, meeting: Meeting): void {
    if (this.#view?.match.id === id) this.#suspend();
    this.#save(id, meeting);
  }

  /** Called whenever the match on the board, its seats or storage may have changed. */
  follow(): void {
    const { view, library } = this.host;
    const isLive = hasSeat(view.match.seats, "live") && !library.isDeleted(view.match.id);
    const stored = this.connection && this.meetingOf(view.match.id);
    if (!isLive) this.#suspend();
    else if (view !== this.#view) this.#attach(view, false);
    else if (stored && stored.tab !== this.#tab) this.#giveUp();
  }

  /** Connects afresh, whatever has stood in the way. */
  reconnect(): void {
    this.#suspend();
    this.#attach(this.host.view, true);
    this.host.notify();
  }

  /** Lets go of the match, before the page does. The rooms stay for a rematch. */
  release(stopsClock = true): void {
    const [view, { session }] = [this.#view, this];
    this.#unsubscribe?.();
    this.#unsubscribe = this.session = undefined;
    if (view) view.undoRedo.askTakeback = undefined;
    if (session) session.dispose(stopsClock);
    else if (this.meeting?.role === "spectator" && stopsClock) this.#stopWatching();
  }

  goOnByLink(): void {
    const { match } = this.host.view;
    match.reseat(hasSeat(match.seats, "human") ? byLink(match.seats) : ONE_SCREEN);
  }

  rematch(): void {
    if (!this.connection) this.reconnect();
    this.session?.ask("rematch");
  }

  /** Opens the spectators' room, if it is not open yet. */
  admitSpectators(): void {
    if (!this.meeting || !this.#view) return;
    this.meeting.gallery ??= newSecret();
    this.#save(this.#view.match.id, this.meeting);
    this.connection?.openGallery();
  }

  mute(isMuted: boolean): void {
    if (this.meeting) this.meeting.isMuted = isMuted;
    this.#changed();
  }

  #attach(view: View, isWanted: boolean): void {
    const stored = this.meetingOf(view.match.id);
    const isRematch =
      stored !== undefined &&
      stored.secret === this.connection?.meeting.secret &&
      stored.tab === this.#tab;
    if (!isRematch) this.#suspend();
    const meeting = isRematch ? this.connection?.meeting : stored;
    [this.#view, this.meeting, this.#isElsewhere, this.failure] = [view, meeting, false, undefined];
    const isOld = Date.now() - (meeting?.settledAt ?? Infinity) > RECONNECT_AFTER_END_MS;
    if (!meeting || (isOld && !isWanted)) return;

    meeting.tab = this.#tab;
    this.#save(view.match.id, meeting);
    try {
      this.connection ??= new Connection(meeting, serversFor(this.host.settings).iceServers, {
        onFriend: () => this.#greet(),
        onMessage: (text) => (this.session ? this.session.receive(text) : this.#watch(text)),
        onChange: () => this.#changed(),
      });
    } catch (error) {
      this.failure = messageOf(error);
    }
    if (meeting.role !== "spectator") {
      this.session = new Session(view.players, meeting);
      this.session.subscribe((event) => this.#followSession(event));
    }
    this.#unsubscribe = view.match.subscribe(() => this.#broadcast());
    this.#seek();
    this.#greet();
  }

  #suspend(): void {
    const { connection } = this;
    this.connection = undefined;
    connection?.close();
    this.release();
    this.#view = this.meeting = undefined;
    clearTimeout(this.#seekTimer);
  }

  #giveUp(): void {
    this.connection?.close();
    [this.connection, this.#isElsewhere] = [undefined, true];
    this.release(false);
  }

  #seek(): void {
    this.#seekingSince = Date.now();
    clearTimeout(this.#seekTimer);
    this.#seekTimer = setTimeout(() => this.host.notify(), SEEK_TIMEOUT_MS + 50);
  }

  #greet(): void {
    const friend = this.connection?.friend;
    this.session?.connect(friend?.send);
    if (!friend && this.meeting?.role === "spectator") this.#stopWatching();
    this.#changed();
  }

  #followSession({ hasChat, declined }: SessionEvent): void {
    const { session, meeting, host } = this;
    if (!session || !meeting) return;
    if (session.isSpent) {
      const { match } = session.players;
      this.#nextRound(meeting, (id) => match.rematch(id, session.rematchSwapsColors));
      return;
    }
    const [before, now] = [
      this.#seen,
      { isConnected: session.isConnected, asked: session.asked ?? "" },
    ];
    this.#seen = now;
    const isCalled =
      hasChat || (now.asked && !before.asked) || (now.isConnected && !before.isConnected);
    if (isCalled && host.settings.sound) soundCall();
    if (before.isConnected && !now.isConnected) this.#seek();
    if (now.isConnected && host.dialog && host.dialog === this.invitation)
      host.showDialog(undefined);
    if (hasChat) this.#pointOutChat(session);
    if (declined) host.tell(t(`live-declined-${declined}`));
    this.#changed();
  }

  /** A line that arrives while the chat is folded away is shown as news. */
  #pointOutChat({ meeting, players, side }: Session): void {
    const name = players.match.nameOf(opposite(side));
    const text = t("chat-line", { name, text: meeting.chat.at(-1)?.text ?? "" });
    if (!this.isUnfolded && matchMedia(FOLDS_CHAT).matches) this.host.tell(text);
  }

  #nextRound(meeting: Meeting, make: (id: string) => Match): void {
    const [before, id] = [this.host.view.match.id, idOfRound(meeting)];
    this.release();
    this.#save(id, meeting);
    this.#unsaved.delete(before);
    meetingStore.remove(before);
    this.host.begin(() => make(id));
  }

  /** As a spectator. */
  #watch(text: string): void {
    const [broadcast, { meeting }, match] = [readBroadcast(text), this, this.#view?.match];
    if (!broadcast || !meeting || !match || broadcast.round < meeting.round) return;
    if (broadcast.round === meeting.round) {
      showBroadcast(match, broadcast);
      meeting.settledAt = match.game.outcome ? (meeting.settledAt ?? Date.now()) : undefined;
      this.#changed();
      return;
    }
    const game = attempt(() => Game.fromLink(broadcast.link));
    if (!game) return;
    Object.assign(meeting, { round: broadcast.round, settledAt: undefined });
    this.#nextRound(meeting, (id) => new Match(dated(game), BOTH_LIVE, id));
  }

  #stopWatching(): void {
    const match = this.#view?.isDisposed ? undefined : this.#view?.match;
    if (match?.clock?.since !== undefined) match.setClock(stopped(match.clock));
    this.#seek();
  }

  #broadcast(): void {
    const { connection, session } = this;
    if (!session) return;
    this.#offerTakeback();
    if (!connection?.spectators.size) return;
    const text = writeBroadcast(session.players.match, session.meeting.round);
    for (const spectator of connection.spectators) spectator.send(text);
  }

  #offerTakeback(): void {
    const { session } = this;
    const ask = session?.mayAsk("takeback") ? () => session.ask("takeback") : undefined;
    if (this.#view) this.#view.undoRedo.askTakeback = ask;
  }

  #changed(): void {
    if (this.#view && this.meeting && this.connection)
      this.#save(this.#view.match.id, this.meeting);
    this.#broadcast();
    this.#view?.notify();
    this.host.notify();
  }

  #save(id: string, meeting: Meeting): void {
    if (meetingStore.write(id, meeting)) this.#unsaved.set(id, meeting);
    else this.#unsaved.delete(id);
  }
}
