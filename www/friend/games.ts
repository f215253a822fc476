// Decides which games with friends this tab keeps going, and connects to nothing for any other.

import { attempt } from "../common/attempt.ts";
import { hasSeat } from "../match/seats.ts";
import type { View } from "../view/view.ts";
import { FriendGame } from "./friend-game.ts";
import type { FriendHost } from "./host.ts";
import type { SessionEvent } from "./inbox.ts";
import type { Letter } from "./letter.ts";
import { KEPT_DAYS } from "./mailbox.ts";
import type { Pairing } from "./pairing.ts";
import { Pairings } from "./pairing.ts";
import { relayAt } from "./relay.ts";
import { RunningGame } from "./running-game.ts";
import { serversFor } from "./servers.ts";

/** Relays allow a connection about twenty subscriptions, and the open game takes up to five. */
const MAX_BACKGROUND_GAMES = 15;
const DAY_MS = 86_400_000;
/** A game that ends on the board stays connected for so long, for a rematch or a word. */
const LINGER_MS = 600_000;
const REVIEW_MS = 60_000;
/** A page that is still there so long after it was asked to close is staying. */
const STAYING_MS = 500;

/** A friend who has not confirmed the result by then is left to find it on the relays. */
const CONFIRM_MS = 7 * DAY_MS;

/** Whether the game is over, and nothing is left to send or to wait for. */
function isFinished({
  endedAt,
  settledAt,
  usesMailbox,
  hasUnsent,
  wishes,
  asked,
}: Pairing): boolean {
  const isOver = settledAt !== undefined || Date.now() - (endedAt ?? Infinity) > CONFIRM_MS;
  return isOver && !(usesMailbox && hasUnsent) && !wishes.rematch && !asked;
}

export interface GamesListener {
  onEvent(running: RunningGame, event: SessionEvent): void;
  /** The match `id` is about to take the place of the running game's. */
  onRematch(running: RunningGame, id: string): void;
  /** Games may have been started or stopped. */
  onReview(): void;
}

export class Games {
  readonly host: FriendHost;
  readonly pairings = new Pairings();
  #listener: GamesListener;
  /** By their secrets. */
  #running = new Map<string, RunningGame>();
  /** The view of the open game, if it is one with a friend, and until when it stays connected. */
  #board: { view: View; lingersUntil: number } | undefined;
  /** What is to be done in the open game once this tab has it. */
  #tasks: ((game: FriendGame) => void)[] = [];
  #isDue = false;
  #isHidden = false;

  constructor(host: FriendHost, listener: GamesListener) {
    this.host = host;
    this.#listener = listener;
    setInterval(() => this.follow(), REVIEW_MS);
    addEventListener("pagehide", () => this.#setHidden(true));
    addEventListener("pageshow", () => this.#setHidden(false));
    addEventListener("online", () => this.#wake());
    addEventListener("focus", () => this.open?.lock.take());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) for (const running of this.all) running.flush();
      else this.#wake();
      this.follow();
    });
    // Trystero leaves its rooms at this event, though the player may yet choose to stay.
    addEventListener("beforeunload", () => setTimeout(() => this.#reopenDirect(), STAYING_MS));
  }

  get all(): RunningGame[] {
    return [...this.#running.values()];
  }

  /** The open game's pairing, whether or not this tab has the game running. */
  get pairing(): Pairing | undefined {
    const stored = this.host.hasGame ? this.pairings.get(this.host.view.match.id) : undefined;
    return this.#running.get(stored?.secret ?? "")?.game?.pairing ?? stored;
  }

  get open(): RunningGame | undefined {
    return this.#running.get(this.pairing?.secret ?? "");
  }

  /** The open game, once it is running here, and unless it is only watched. */
  get played(): FriendGame | undefined {
    const game = this.open?.game;
    if (!(game instanceof FriendGame) || game.session.isDisposed) return undefined;
    return game.session.players === this.host.view.players ? game : undefined;
  }

  /** Called whenever the open match, its seats, the screen or storage may have changed. */
  follow(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    // The change may still be under way.
    queueMicrotask(() => {
      this.#isDue = false;
      this.#review();
    });
  }

  /** Called before the page lets go of the open match. */
  release(): void {
    const view = this.#board?.view;
    if (!view) return;
    view.undoRedo.askTakeback = undefined;
    this.#board = undefined;
    this.#tasks = [];
    for (const running of this.all.filter(({ id }) => id === view.match.id)) {
      running.flush();
      running.release();
    }
    this.follow();
  }

  /** Gives a match a pairing, in place of any that it had. */
  arrange(id: string, pairing: Pairing): void {
    this.#close(this.pairings.get(id)?.secret ?? "");
    this.pairings.save(id, pairing);
    this.follow();
  }

  /** Connects the open game in this tab, even if it is over, and then runs `task`. */
  connect(task?: (game: FriendGame) => void): void {
    this.#review();
    if (this.#board) this.#board.lingersUntil = Date.now() + LINGER_MS;
    if (task) this.#tasks.push(task);
    this.#review();
    this.open?.lock.take();
  }

  /** Takes in a letter of the open game that has come in a link. */
  deliver(letter: Letter): void {
    this.connect((game) => game.receive(letter, "link"));
  }

  #review(): void {
    const isNewBoard = this.#followBoard();
    const board = this.#board?.view;
    const wanted = this.#isHidden ? [] : this.#wanted();
    for (const secret of [...this.#running.keys()])
      if (!wanted.some(([, pairing]) => pairing.secret === secret)) this.#close(secret);
    for (const [id, { secret }] of wanted) {
      const running = this.#running.get(secret) ?? this.#start(secret);
      const isOpen = id === board?.match.id;
      if (isOpen && isNewBoard && !document.hidden) running.lock.take();
      running.lock.wait();
      running.follow(id, isOpen ? board.players : undefined);
      this.#followScreen(running, isOpen);
    }
    const { played } = this;
    if (played) for (const task of this.#tasks.splice(0)) task(played);
    if (board) board.undoRedo.askTakeback = this.#takebackRequest();
    board?.notify();
    this.#listener.onReview();
    this.host.notify();
  }

  /** Returns whether another game has come to the board. */
  #followBoard(): boolean {
    const { view, hasGame, library } = this.host;
    const isShared =
      hasGame && hasSeat(view.match.seats, "live") && !library.isDeleted(view.match.id);
    if (isShared && view === this.#board?.view) return false;
    this.release();
    if (isShared) this.#board = { view, lingersUntil: 0 };
    return isShared;
  }

  #wanted(): [id: string, pairing: Pairing][] {
    const now = Date.now();
    const board = this.#board;
    const entries = this.pairings.entries();
    const open = entries.filter(([id]) => id === board?.view.match.id);
    if (board && open.some(([, pairing]) => (pairing.endedAt ?? pairing.settledAt) === undefined))
      board.lingersUntil = now + LINGER_MS;
    const updatedOf = (id: string): number => {
      const saved = this.host.library.get(id);
      return saved && hasSeat(saved.seats, "live") ? saved.updated : 0;
    };
    const others = entries
      .filter(([id]) => id !== board?.view.match.id)
      .filter(([, pairing]) => pairing.usesMailbox && !pairing.isRefused && !isFinished(pairing))
      .map((entry) => ({
        entry,
        updated: updatedOf(entry[0]),
        hasEnded: entry[1].endedAt !== undefined,
      }))
      .filter(({ updated }) => now - updated < KEPT_DAYS * DAY_MS)
      .sort(
        (first, second) => +first.hasEnded - +second.hasEnded || second.updated - first.updated,
      );
    const lingers = now < (board?.lingersUntil ?? 0);
    return [
      ...open.filter(([, pairing]) => lingers || !isFinished(pairing)),
      ...others.slice(0, MAX_BACKGROUND_GAMES).map(({ entry }) => entry),
    ];
  }

  #start(secret: string): RunningGame {
    const { host } = this;
    const running = new RunningGame(secret, host.library, this.pairings, {
      onLock: () => this.follow(),
      onEvent: (running, event) => {
        this.#listener.onEvent(running, event);
        this.follow();
      },
      onRematch: (before, id) => {
        this.#listener.onRematch(running, id);
        // The session that has agreed to it is still at work.
        if (before === this.#board?.view.match.id) queueMicrotask(() => host.resume(id));
        this.follow();
      },
    });
    this.#running.set(secret, running);
    return running;
  }

  #close(secret: string): void {
    this.#running.get(secret)?.close();
    this.#running.delete(secret);
  }

  /** Only the open game has a direct connection. */
  #followScreen({ game }: RunningGame, isOpen: boolean): void {
    if (!game) return;
    if (game instanceof FriendGame) {
      game.setAtBoard(isOpen && this.host.showsTable && !document.hidden);
      // Other games rest behind a screen. Here a friend may be waiting for what is queued.
      const { players } = game.session;
      if (!players.isRunning) players.start();
    }
    if (!isOpen && game.direct) game.closeDirect();
    if (!isOpen || game.direct || typeof RTCPeerConnection === "undefined") return;
    // With servers that cannot be read, none are asked that the player has not chosen.
    const servers = attempt(() => serversFor(this.host.settings));
    game.openDirect(servers ? servers.iceServers : []);
  }

  #takebackRequest(): (() => void) | undefined {
    const session = this.played?.session;
    return session?.mayAsk("takeback") ? () => session.ask("takeback") : undefined;
  }

  #reopenDirect(): void {
    this.open?.game?.closeDirect();
    this.follow();
  }

  #wake(): void {
    for (const { game } of this.all)
      for (const url of game?.pairing.relays ?? []) relayAt(url).wake();
    this.open?.lock.take();
    // A phone drops its connections while it sleeps, and is slow to notice.
    if (!this.played?.session.presence.isConnected) this.#reopenDirect();
  }

  #setHidden(isHidden: boolean): void {
    this.#isHidden = isHidden;
    this.#review();
    if (!isHidden) this.open?.lock.take();
  }
}
