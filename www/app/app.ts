import type { TemplateResult } from "lit";
import { Game } from "../engine/index.ts";
import { Review } from "../review/review.ts";
import { Notifier } from "../state/notifier.ts";
import { lastTurnInWords } from "../state/prompt.ts";
import type { Seats } from "../state/seats.ts";
import { ONE_SCREEN } from "../state/seats.ts";
import { Table } from "../state/table.ts";
import { messageOf } from "../state/words.ts";
import { Address } from "./address.ts";
import { matchArrival } from "./arrivals.ts";
import type { Editor } from "./editor.ts";
import type { SavedGame } from "./saved-games.ts";
import { Autosave, savedGame } from "./saved-games.ts";
import type { Settings } from "./settings.ts";
import { loadSettings, saveSettings } from "./settings.ts";

export interface Dialog {
  title: string;
  wide?: boolean;
  body(): TemplateResult;
  footer?(): TemplateResult;
}

/** A view that takes the whole page, while the game waits behind it. */
export interface Screen {
  view(): TemplateResult;
  /** The table that it shows, which then has the keyboard. */
  readonly table?: Table;
  /** Called when the page leaves it. */
  leave?(): void;
}

export interface News {
  text: string;
  urgent?: boolean;
}

/** The full page: which game is on the table, where it is kept, and what is open over it. */
export class App extends Notifier {
  table = new Table(dated(new Game()), ONE_SCREEN);
  settings: Settings = loadSettings();
  dialog: Dialog | undefined;
  editor: Editor | undefined;
  screen: Screen | undefined;
  review: Review | undefined;
  /** Until the first action, a visitor is offered ways to begin. */
  isWelcoming = true;
  news: News | undefined;
  /** Why the game is not being saved, if it is not. */
  saveFailure: string | undefined;
  /** Set when a newer version of the site is waiting. */
  applyUpdate: (() => void) | undefined;
  #autosave = new Autosave();
  #address = new Address();

  constructor() {
    super();
    this.#watchTable();
    this.#followAddress();
    addEventListener("hashchange", () => this.#followAddress());
  }

  get gameId(): string {
    return this.#autosave.id;
  }

  set(
    changes: Partial<Pick<App, "dialog" | "editor" | "news" | "isWelcoming" | "applyUpdate">>,
  ): void {
    Object.assign(this, changes);
    this.notify();
  }

  /** Shows a screen, or the game again. */
  visit(screen: Screen | undefined): void {
    if (screen !== this.screen) this.screen?.leave?.();
    this.screen = screen;
    if (screen) this.table.stop();
    else this.table.start();
    this.set({ dialog: undefined, editor: undefined });
  }

  configure(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    const failure = saveSettings(this.settings);
    if (failure) this.news = { text: `Your settings hold for this visit only: ${failure}.` };
    this.table.adviser.evaluating = this.settings.evaluation;
    this.table.notify();
    this.notify();
  }

  /** A game on the empty board is not saved until something has been played. */
  startGame(rules: string, seats: Seats): void {
    this.#lay(dated(new Game(rules)), seats, undefined);
    this.#showAddress();
  }

  /** Takes up a game from a file or from the editor. */
  openGame(game: Game, seats = ONE_SCREEN, news?: News): void {
    this.#lay(game, seats, undefined);
    this.news = news;
    this.#keep();
  }

  resume(saved: SavedGame): void {
    this.#lay(Game.fromRecord(saved.record), saved.seats, saved);
    this.#showAddress();
  }

  /** The link opens on the side of the player to move, and tells what the other has just done. */
  openLink(link: string): void {
    const arrived = Game.fromLink(link);
    const { seats, saved, news } = matchArrival(arrived);
    const continued = saved && continueSaved(saved, news);
    if (continued) arrived.free();
    this.#lay(continued ?? arrived, seats, continued && saved);
    const text = lastTurnInWords(this.table.session);
    this.news = text ? { text } : undefined;
    this.#keep();
  }

  /** The same start again, with the colours exchanged unless both players sit at this screen. */
  rematch(): void {
    const { session, seats } = this.table;
    const start = session.game.clone();
    while (start.undo());
    const game = dated(new Game(start.rules, start.position()));
    start.free();
    this.#lay(game, { white: seats.black, black: seats.white }, undefined);
    this.#showAddress();
  }

  startReview(): void {
    if (this.table.session.history.length === 0) {
      this.set({ news: { text: "Nothing has been played yet, so there is nothing to review." } });
      return;
    }
    this.endReview();
    // A new action would end the review at once.
    if (!this.table.hasHuman) this.table.autopilot.setPaused(true);
    this.review = new Review(this.table, () => this.notify());
    this.table.set({ showsResult: false, showsSheet: false, tab: "moves" });
    this.set({ news: undefined });
  }

  endReview(): void {
    this.review?.dispose();
    this.review = undefined;
    this.notify();
  }

  #toggleSound(): void {
    const sound = !this.settings.sound;
    this.news = { text: sound ? "Sounds are on." : "Sounds are off." };
    this.configure({ sound });
  }

  #lay(game: Game, seats: Seats, saved: SavedGame | undefined): void {
    this.screen?.leave?.();
    this.screen = undefined;
    this.endReview();
    this.table.dispose();
    this.table = new Table(game, seats);
    this.#autosave = new Autosave(saved);
    this.#watchTable();
    this.saveFailure = undefined;
    this.set({ dialog: undefined, editor: undefined, news: undefined, isWelcoming: false });
  }

  #watchTable(): void {
    const { table } = this;
    const { session } = table;
    let { comments, revision } = session;
    table.offers = {
      rematch: () => this.rematch(),
      review: () => this.startReview(),
      mute: () => this.#toggleSound(),
    };
    session.subscribe(() => {
      // Stepping through the game changes neither; an action, a variation or a note renews the comments.
      if (session.comments === comments) return;
      if (session.revision !== revision) {
        Object.assign(this, { news: undefined, isWelcoming: false });
        this.endReview();
      }
      ({ comments, revision } = session);
      this.#keep();
    });
    table.adviser.evaluating = this.settings.evaluation;
    table.start();
  }

  #keep(): void {
    const link = this.table.session.game.link();
    const { forked, failure } = this.#autosave.save(this.table, link);
    this.saveFailure = failure;
    if (forked)
      this.news = {
        text: "Another tab has changed this game, so yours is now saved as a separate one.",
      };
    this.#showAddress(link);
  }

  #showAddress(link = this.table.session.game.link()): void {
    this.#address.show(link, { id: this.#autosave.id, seats: this.table.seats });
    this.notify();
  }

  #followAddress(): void {
    const { fragment, provenance } = this.#address;
    this.#address.hold();
    try {
      if (fragment && provenance) this.#reopen(fragment, provenance.id, provenance.seats);
      else if (fragment) this.openLink(fragment);
      else if (!this.isWelcoming) this.#showAddress();
    } catch (error) {
      this.set({ news: { text: `That link cannot be opened. ${messageOf(error)}`, urgent: true } });
      // With no game to show instead, the link stays: a later version may open it.
      if (!this.isWelcoming) this.#showAddress();
    }
  }

  /** A reload, or a step back or forward to a game that this tab had open. */
  #reopen(link: string, id: string, seats: Seats): void {
    const saved = savedGame(id);
    const game = saved?.link === link ? continueSaved(saved, []) : undefined;
    this.#lay(game ?? dated(Game.fromLink(link)), seats, game && saved);
    if (game || this.table.session.history.length === 0) this.#showAddress();
    else this.#keep();
  }
}

/** Whether the last turn was played here, and the opponent is waiting for its link. */
export function owesReply({ seats, session }: Table): boolean {
  const last = session.history.at(-1);
  const { turn, outcome } = session.game;
  if (!last || seats[last.color] !== "human" || !Object.values(seats).includes("link"))
    return false;
  return outcome !== null || seats[turn] === "link";
}

/** The saved record has the names and comments that a link lacks. */
function continueSaved(saved: SavedGame, actions: readonly string[]): Game | undefined {
  try {
    const game = Game.fromRecord(saved.record);
    for (const action of actions) game.play(action);
    return game;
  } catch {
    return undefined;
  }
}

export function dated(game: Game): Game {
  const today = new Date();
  const parts = [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  game.setTag("Date", parts.map((part) => String(part).padStart(2, "0")).join("."));
  return game;
}
