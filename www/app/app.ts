import { Notifier } from "../common/notifier.ts";
import { messageOf } from "../common/text.ts";
import { Game } from "../engine/index.ts";
import type { Arrival } from "../match/arrival.ts";
import { openAddress, openApart, openGame } from "../match/arrival.ts";
import { Autosave } from "../match/autosave.ts";
import { idInAddress, isInvitation, withoutMatch } from "../match/envelope.ts";
import { Library } from "../match/library.ts";
import { dated, Match } from "../match/match.ts";
import type { Seats } from "../match/seats.ts";
import { hasSeat, isApart, ONE_SCREEN } from "../match/seats.ts";
import type { TimeControl } from "../match/time-control.ts";
import { keepTime } from "../match/timekeeper.ts";
import type { Dialog } from "../panels/dialog.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { Review } from "../review/review.ts";
import { View } from "../view/view.ts";
import { Address } from "./address.ts";
import type { News } from "./arrival-news.ts";
import { arrivalNews } from "./arrival-news.ts";
import { formationsDialog } from "./dialogs/formations.ts";
import { playersDialog } from "./dialogs/players.ts";
import { unsavedDialog } from "./dialogs/unsaved.ts";
import { Persistence } from "./persistence.ts";
import { Screens } from "./screens.ts";
import type { Settings } from "./settings.ts";
import { loadSettings, saveSettings } from "./settings.ts";

const loadLive = () => import("../live/index.ts");

type LivePlay = InstanceType<Awaited<ReturnType<typeof loadLive>>["LivePlay"]>;

/** The full page: which match is open, what its address says, and what is shown over it. */
export class App extends Notifier implements ScreenHost {
  readonly library = new Library(
    () => localStorage,
    () => sessionStorage,
  );
  readonly persistence = new Persistence(() => this.notify());
  readonly screens = new Screens(this);
  autosave = this.#blank();
  view = new View(this.autosave.match);
  settings: Settings = loadSettings();
  dialog: Dialog | undefined;
  review: Review | undefined;
  /** Until something is played or opened, a visitor is offered ways to begin. */
  isWelcoming = true;
  news: News | undefined;
  /** Set when a newer version of the site is waiting. */
  applyUpdate: (() => void) | undefined;
  /** Missing until live play is first wanted. */
  live: LivePlay | undefined;
  #stopTimekeeper: (() => void) | undefined;
  #address = new Address(() => this.#followAddress());
  #wasDeleted = false;
  #areSettingsSaved = true;

  constructor() {
    super();
    this.library.subscribe(() => this.#followLibrary());
    this.#watch();
    this.#followAddress();
  }

  get match(): Match {
    return this.autosave.match;
  }

  set(changes: Partial<Pick<App, "news" | "applyUpdate">>): void {
    Object.assign(this, changes);
    this.notify();
  }

  tell(text: string, urgent = false): void {
    this.set({ news: { text, urgent } });
  }

  /** Loads live play, which alone touches nothing but this site. */
  withLive(task: (live: LivePlay) => void): void {
    if (this.live) {
      task(this.live);
      return;
    }
    loadLive().then(
      ({ LivePlay }) => {
        this.live ??= new LivePlay(this);
        task(this.live);
        this.notify();
      },
      () => {
        this.showDialog(undefined);
        this.tell("Live play could not be loaded. Check your network, and reload the page.", true);
      },
    );
  }

  showDialog(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    this.notify();
  }

  go(route?: string): void {
    this.#address.push(this.#url(route), this.#own);
    this.#showScreen(route ?? "");
  }

  /** Catches up with what other tabs have stored. */
  refresh(): void {
    if (this.#areSettingsSaved) this.#useSettings(loadSettings());
    this.library.refresh();
  }

  configure(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes };
    const failure = saveSettings(settings);
    this.#areSettingsSaved = !failure;
    if (failure) this.news = { text: `Your settings hold for this visit only: ${failure}.` };
    this.#useSettings(settings);
  }

  /** A game with a friend live begins only once its player has agreed to connect. */
  startGame(rules: string, seats: Seats, position?: string, control?: TimeControl): void {
    const game = dated(new Game(rules, position));
    const make = (): Match => {
      const since = isApart(seats) ? undefined : Date.now();
      return new Match(
        game.clone(),
        seats,
        undefined,
        control && { control, readings: [], spent: 0, since },
      );
    };
    if (hasSeat(seats, "live")) this.withLive((live) => live.invite(make));
    else this.begin(make);
  }

  rematch(): void {
    const make = (): Match => this.match.rematch();
    if (!hasSeat(this.match.seats, "live")) this.begin(make);
    else this.withLive((live) => live.rematch() || live.invite(make));
  }

  /** An empty board is not saved, unless a friend or a clock belongs to it. */
  begin(make: () => Match): void {
    this.#leave(() => {
      const autosave = new Autosave(this.library, make());
      if (isApart(autosave.match.seats) || autosave.match.clock) autosave.save();
      this.#open(autosave, "push");
    });
  }

  /** Opens the game of an invitation, which gives up its place in the history. */
  receive(open: () => Arrival): void {
    this.#leave(() =>
      this.#open(open().autosave, isInvitation(location.hash) ? "replace" : "push"),
    );
  }

  openGame(game: Game, seats?: Seats, prepare?: (view: View) => void): void {
    this.#leave(() => {
      this.#arrive(openGame(this.library, game, seats), "push");
      prepare?.(this.view);
    });
  }

  /** With `isApart`, the link is not taken for any game that is here. */
  openLink(text: string, isApart = false): void {
    this.#leave(() => {
      const arrival = (isApart ? openApart : openAddress)(this.library, text);
      this.#arrive(arrival, "push", text);
    });
  }

  resume(id: string): void {
    const open = (): void => {
      const autosave = Autosave.open(this.library, id);
      if (autosave) this.#open(autosave, "push");
    };
    if (id === this.match.id) this.go();
    else this.#leave(open);
  }

  deleteGame(id: string): void {
    if (id === this.match.id) this.live?.release();
    this.library.delete(id);
    if (id !== this.match.id) return;
    this.#lay(this.#blank(), true);
    this.#address.replace(this.#url());
  }

  startReview(): void {
    const { view } = this;
    if (this.match.history.length === 0 || !view.players.allowsAdvice) {
      const why = view.players.allowsAdvice
        ? "Nothing has been played yet, so there is nothing to review."
        : "A live game can be reviewed once it is over.";
      this.tell(why);
      return;
    }
    this.endReview();
    // A new action would end the review at once.
    if (view.players.atScreen.length === 0) view.players.setPaused(true);
    this.review = new Review(view, () => this.notify());
    view.set({ showsResult: false, showsSheet: false, tab: "moves" });
    this.set({ news: undefined });
  }

  endReview(): void {
    this.review?.dispose();
    this.review = undefined;
    this.notify();
  }

  get #own(): { id: string; seats: Seats } | undefined {
    return this.isWelcoming ? undefined : { id: this.match.id, seats: this.match.seats };
  }

  #url(route?: string): string {
    if (!this.isWelcoming) return this.autosave.addressOn(location.href, route);
    return withoutMatch(location.href) + (route ? `#${route}` : "");
  }

  #blank(): Autosave {
    return new Autosave(this.library, new Match(dated(new Game()), ONE_SCREEN));
  }

  /** Asks first if the open match could not be saved. Without a question, a refusal is thrown. */
  #leave(then: () => void): void {
    const proceed = (): void => this.#reporting("That cannot be opened.", then);
    if (!this.library.isUnsaved(this.match.id)) then();
    else this.showDialog(unsavedDialog(this, this.match, this.library.failure, proceed));
  }

  #arrive(arrival: Arrival, step: "push" | "replace", link?: string): void {
    const isReload = step === "replace" && this.#address.own !== undefined;
    this.#open(arrival.autosave, step);
    const openApart = link === undefined ? undefined : () => this.openLink(link, true);
    this.set({ news: arrivalNews(arrival, this.view, { isReload, openApart }) });
  }

  #open(autosave: Autosave, step: "push" | "replace"): void {
    const isUntouched = !this.screens.current && !this.library.has(this.match.id);
    const isSameMatch = !this.screens.current && autosave.match.id === this.match.id;
    this.#lay(autosave, false);
    this.#address[isUntouched || isSameMatch ? "replace" : step](this.#url(), this.#own);
    this.#showScreen("");
  }

  #lay(autosave: Autosave, isWelcoming: boolean): void {
    this.endReview();
    this.live?.release();
    this.#stopTimekeeper?.();
    if (autosave.match.id !== this.match.id) this.#stopClock();
    this.view.dispose();
    this.autosave.dispose();
    [this.autosave, this.view] = [autosave, new View(autosave.match)];
    [this.isWelcoming, this.news, this.#wasDeleted] = [isWelcoming, undefined, false];
    this.#watch();
  }

  #watch(): void {
    const { match, view } = this;
    let { history } = match;
    view.extras = {
      ...((match.seats.white !== "live" || match.seats.black !== "live") && {
        rematch: () => this.rematch(),
      }),
      review: () => this.startReview(),
      mute: () => this.#toggleSound(),
      formations: () => this.showDialog(formationsDialog(this, view)),
      editPlayers: () => this.showDialog(playersDialog(this, match)),
    };
    match.subscribe(({ isEcho }) => {
      if (history !== match.history) {
        [history, this.news] = [match.history, undefined];
        this.endReview();
      }
      this.isWelcoming = false;
      if (!isEcho) this.persistence.askOnce();
      const url = this.#url();
      if (!this.screens.current && url !== location.href) this.#address.replace(url, this.#own);
      this.#followMatch();
    });
    this.#stopTimekeeper = keepTime(view.players, () => this.library.refresh());
    this.#followLibrary();
  }

  #followMatch(): void {
    const { view, match } = this;
    view.adviser.evaluating = this.settings.evaluation && view.players.allowsAdvice;
    if (this.live || hasSeat(match.seats, "live")) this.withLive((live) => live.follow());
    this.notify();
  }

  /** Whoever turns to something else at this screen does not lose on time meanwhile. */
  #stopClock(): void {
    const { view, match, autosave } = this;
    if (view.players.keepsTime && match.isTicking && !autosave.isDeleted)
      view.players.setPaused(true);
  }

  /** The computer does not play on in a deleted game, as that would bring it back. */
  #followLibrary(): void {
    const { isDeleted } = this.autosave;
    const hasChanged = isDeleted !== this.#wasDeleted;
    this.#wasDeleted = isDeleted;
    if (hasChanged) this.view.players.suspend(isDeleted);
    this.#followMatch();
  }

  #showScreen(fragment: string): boolean {
    const isScreen = this.screens.show(fragment);
    if (isScreen) this.#stopClock();
    if (isScreen) this.view.stop();
    else this.view.start();
    this.showDialog(undefined);
    return isScreen;
  }

  #followAddress(): void {
    const [{ href, hash }, { own }] = [location, this.#address];
    const [fragment, id] = [hash.slice(1), idInAddress(href)];
    // The game that has waited behind a screen is still as it was left.
    const isBack = this.screens.current !== undefined && own?.id === this.match.id;
    const isScreen = this.#showScreen(fragment);
    if (isInvitation(hash)) {
      this.withLive((live) => live.openInvitation(href));
      return;
    }
    this.#reporting("That link cannot be opened.", () => {
      if (fragment && !isScreen) {
        if (!isBack) this.#arrive(openAddress(this.library, href, own), "replace", href);
        return;
      }
      if (id === this.match.id) return;
      const saved = id === undefined ? undefined : Autosave.open(this.library, id);
      if (saved || !this.isWelcoming) this.#lay(saved ?? this.#blank(), !saved);
      if (!isScreen) this.view.start();
    });
    // With no game to show in its place, a link that failed stays: a later version may open it.
    if (!isScreen && !this.isWelcoming && this.#url() !== location.href)
      this.#address.replace(this.#url(), this.#own);
  }

  #reporting(lead: string, task: () => void): void {
    try {
      task();
    } catch (error) {
      this.set({ news: { text: `${lead} ${messageOf(error)}`, urgent: true } });
    }
  }

  #useSettings(settings: Settings): void {
    this.settings = settings;
    this.#followMatch();
  }

  #toggleSound(): void {
    const sound = !this.settings.sound;
    this.news = { text: sound ? "Sounds are on." : "Sounds are off." };
    this.configure({ sound });
  }
}
