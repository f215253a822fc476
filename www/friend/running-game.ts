// Keeps one pairing's game going in this tab: on the board, or with a match of its own behind it.

import { attempt } from "../common/attempt.ts";
import { Autosave } from "../match/autosave.ts";
import type { Library } from "../match/library.ts";
import { Players } from "../match/players.ts";
import { FriendGame } from "./friend-game.ts";
import type { SessionEvent } from "./inbox.ts";
import type { Pairings } from "./pairing.ts";
import { idOfRound } from "./pairing.ts";
import { TabLock } from "./tab-lock.ts";
import { Watching } from "./watching.ts";

const MAX_EARLIER = 50;

export interface RunningListener {
  onLock(): void;
  onEvent(running: RunningGame, event: SessionEvent): void;
  /** The match of a rematch has been saved, and has the pairing from now on. */
  onRematch(before: string, id: string): void;
}

export class RunningGame {
  readonly lock: TabLock;
  /** Missing while another tab has the lock. */
  game: FriendGame | Watching | undefined;
  /** The match's id. */
  id = "";
  #library: Library;
  #pairings: Pairings;
  #listener: RunningListener;
  #players: Players | undefined;
  /** The match, while it is not the board's. */
  #own: Autosave | undefined;

  constructor(secret: string, library: Library, pairings: Pairings, listener: RunningListener) {
    this.#library = library;
    this.#pairings = pairings;
    this.#listener = listener;
    this.lock = new TabLock(secret, () => {
      // The pairing is now the other tab's to save.
      if (this.lock.state !== "held") this.#stop();
      listener.onLock();
    });
  }

  /** `board` are the players of the match, if it is the open one. */
  follow(id: string, board: Players | undefined): void {
    if (this.lock.state !== "held") return;
    const isAttached = id === this.id && (board ? board === this.#players : this.#own);
    if (isAttached) return;
    this.release();
    const pairing = this.game?.pairing ?? this.#pairings.get(id);
    this.id = id;
    const players = pairing && (board ?? this.#openOwn(id));
    if (!players) {
      this.#stop();
      return;
    }
    this.#players = players;
    if (this.game) {
      this.game.attach(players);
    } else {
      this.game = new (pairing.role === "spectator" ? Watching : FriendGame)(pairing, players);
      this.game.subscribe((event) => this.#followGame(event));
    }
  }

  /** Lets go of the match. The carriers stay. */
  release(): void {
    this.game?.detach();
    if (this.#own) this.#players?.dispose();
    this.#own?.dispose();
    this.#own = undefined;
    this.#players = undefined;
  }

  /** Saves, and posts what is waiting. */
  flush(): void {
    if (this.game instanceof FriendGame) this.game.session.flush();
    this.#save();
  }

  close(): void {
    this.flush();
    this.#stop();
    this.lock.release();
  }

  #stop(): void {
    this.game?.close();
    this.game = undefined;
    this.release();
  }

  #openOwn(id: string): Players | undefined {
    this.#own = attempt(() => Autosave.open(this.#library, id));
    return this.#own && new Players(this.#own.match);
  }

  /** A pairing that has been deleted or replaced is not brought back. */
  #save(): void {
    const pairing = this.game?.pairing;
    if (!pairing || this.#library.isDeleted(this.id)) return;
    if (this.#pairings.get(this.id)?.key === pairing.key) this.#pairings.save(this.id, pairing);
  }

  #followGame(event: SessionEvent): void {
    const { game, id: before } = this;
    if (!game) return;
    const id = idOfRound(game.pairing);
    const match = id === before ? undefined : game.nextMatch(id);
    if (match) {
      const autosave = new Autosave(this.#library, match);
      // A link may have brought this game already.
      if (!this.#library.has(id)) autosave.save();
      autosave.dispose();
      game.pairing.earlier = [...game.pairing.earlier, before].slice(-MAX_EARLIER);
      this.#pairings.save(id, game.pairing);
      this.#pairings.remove(before);
      this.#listener.onRematch(before, id);
    } else {
      this.#save();
      this.#listener.onEvent(this, event);
    }
  }
}
