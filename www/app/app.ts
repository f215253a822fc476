import type { TemplateResult } from "lit";
import { Notifier } from "../common/notifier.ts";
import { Catalogue } from "../engine/catalogue.ts";
import { type Credit, credited } from "../engine/credit.ts";
import type { Collection } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import type { Arrival } from "../match/arrival.ts";
import { openAddress, openAsNewGame, openGame } from "../match/arrival.ts";
import { Autosave } from "../match/autosave.ts";
import { newClock } from "../match/clock.ts";
import { Library } from "../match/library.ts";
import { dated, idOfRematch, Match } from "../match/match.ts";
import type { Seats } from "../match/seats.ts";
import { hasRemotePlayer, hasSeat } from "../match/seats.ts";
import type { TimeControl } from "../match/time-control.ts";
import type { Dialog } from "../panels/dialog.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { Studies } from "../study/studies.ts";
import { language, messageOf, t } from "../text/index.ts";
import type { View } from "../view/view.ts";
import { unsavedDialog } from "./dialogs/unsaved.ts";
import { FIRST_RULES } from "./first-game.ts";
import { switchLanguage, wantedLanguage } from "./language.ts";
import type { OpenMatch } from "./open-match.ts";
import { Persistence } from "./persistence.ts";
import { Router, type RouterHost } from "./router.ts";
import { SavedGames } from "./saved-games.ts";
import { Screens } from "./screens.ts";
import type { Settings } from "./settings.ts";
import { SavedSettings } from "./settings.ts";
import { tableActions } from "./table-actions.ts";

const loadFriends = () => import("../friend/index.ts");

type Friends = InstanceType<Awaited<ReturnType<typeof loadFriends>>["Friends"]>;

interface GameSetup {
  position?: string | undefined;
  control?: TimeControl | undefined;
  credit?: Credit;
  /** What the dialog of an invitation begins with. */
  lead?(): TemplateResult;
}

/** The state of the full page. Dialogs, screens and games with friends act through it. */
export class App extends Notifier implements ScreenHost, RouterHost {
  readonly library = new Library(
    () => localStorage,
    () => sessionStorage,
  );
  readonly savedGames = new SavedGames(this.library);
  readonly studies = new Studies(this.library);
  readonly persistence = new Persistence(() => this.notify());
  readonly screens: Screens = new Screens(this);
  dialog: Dialog | undefined;
  /** The last file of several games, and the dialog that lists them. */
  lastFile: { games: Collection; dialog: Dialog } | undefined;
  /** Set when a newer version of the site is waiting. */
  applyUpdate: (() => void) | undefined;
  /** Missing until a game with a friend is first wanted. */
  friends: Friends | undefined;
  #settings = new SavedSettings();
  #router: Router = new Router(this);

  constructor() {
    super();
    this.library.subscribe(() => {
      this.current.followDeletion();
      this.current.scorer.refresh();
      this.#followMatch();
    });
    this.didOpenMatch();
    this.#router.followAddress();
  }

  get current(): OpenMatch {
    return this.#router.current;
  }

  get hasGame(): boolean {
    return this.#router.hasGame;
  }

  get showsTable(): boolean {
    return this.hasGame && !this.screens.current;
  }

  /** The rules that help describes: the open game's, or else those of the game that Play starts. */
  get catalogueInPlay(): Catalogue {
    return this.hasGame ? this.match.catalogue : Catalogue.of(FIRST_RULES);
  }

  get match(): Match {
    return this.current.match;
  }

  get view(): View {
    return this.current.view;
  }

  get settings(): Settings {
    return this.#settings.values;
  }

  tell(text: string, urgent = false): void {
    this.current.showNews({ text, urgent });
  }

  offerUpdate(apply: () => void): void {
    this.applyUpdate = apply;
    this.notify();
  }

  /** Loads the code of games with friends, which connects to nothing without consent. */
  withFriends(task: (friends: Friends) => void): void {
    if (this.friends) {
      task(this.friends);
      return;
    }
    this.#loadFriends().then(task, (error: unknown) => {
      this.showDialog(undefined);
      this.tell(messageOf(error), true);
    });
  }

  showDialog(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    if (dialog) this.#router.catchBack();
    this.notify();
  }

  /** The table's question and its list of keys count as dialogs too. */
  hasDialog(): boolean {
    const { question, showsKeys } = this.view;
    return this.dialog !== undefined || (this.showsTable && (question !== undefined || showsKeys));
  }

  /** Closes the dialog as its own button would, which may lead back to another. */
  closeDialog(): void {
    if (this.dialog?.close) this.dialog.close();
    else if (this.dialog) this.showDialog(undefined);
    else this.view.set({ question: undefined, showsKeys: false });
  }

  goHome(): void {
    this.#leave(() => this.#router.goHome());
  }

  go(route?: string): void {
    this.#router.go(route);
  }

  rename(route: string): void {
    this.#router.rename(route);
  }

  /** Catches up with what other tabs have stored. */
  refresh(): void {
    this.#settings.refresh();
    this.library.refresh();
    // A dialog keeps words from the time when it was opened.
    if (!this.dialog) void this.#followLanguage();
  }

  configure(changes: Partial<Settings>): void {
    const failure = this.#settings.change(changes);
    if (failure) this.tell(t("news-settings-unsaved", { reason: failure }));
    if (changes.language)
      void this.#followLanguage(() => this.tell(t("language-not-loaded"), true));
    this.#followMatch();
  }

  /** A game with a friend begins only once its player has agreed to connect. */
  startGame(rules: string, seats: Seats, setup: GameSetup = {}): void {
    const { position, control, credit = {}, lead } = setup;
    const game = credited(dated(new Game(rules, position)), credit);
    const make = (): Match =>
      new Match(game.clone(), seats, undefined, control && newClock(control, seats));
    if (hasSeat(seats, "live")) this.withFriends((friends) => friends.invite(make, lead));
    else this.begin(make);
  }

  rematch(): void {
    const { match } = this;
    const id = hasSeat(match.seats, "link") ? idOfRematch(match.id) : undefined;
    if (hasSeat(match.seats, "live")) this.withFriends((friends) => friends.rematch());
    else if (id && this.library.has(id)) this.resume(id);
    else this.begin(() => match.rematch(id));
  }

  /** An empty board is not saved, unless a friend or a clock belongs to it. */
  begin(make: () => Match): void {
    this.#leave(() => {
      const autosave = new Autosave(this.library, make());
      if (hasRemotePlayer(autosave.match.seats) || autosave.match.clock) autosave.save();
      this.#router.open(autosave, "push");
    });
  }

  /** Opens the game of an invitation. */
  receive(open: () => Arrival): void {
    this.#leave(() => this.#router.open(open().autosave, "push"));
  }

  openGame(game: Game, seats?: Seats, prepare?: (view: View) => void): void {
    this.#leave(() => {
      this.#router.openArrival(openGame(this.library, game, seats), "push");
      prepare?.(this.view);
    });
  }

  /** Opens a link. With `asNewGame` it is not matched with any saved game. */
  openLink(text: string, asNewGame = false): void {
    this.#leave(() => {
      const arrival = (asNewGame ? openAsNewGame : openAddress)(this.library, text);
      this.#router.openArrival(arrival, "push", text);
    });
  }

  resume(id: string): void {
    const open = (): void => {
      const autosave = Autosave.open(this.library, id);
      if (autosave) this.#router.open(autosave, "push");
    };
    if (id === this.match.id) this.go();
    else this.#leave(open);
  }

  /** A chapter is read from its start. */
  openChapter(id: string): void {
    const wasOpen = id === this.match.id;
    this.resume(id);
    if (!wasOpen && id === this.match.id) this.view.cursor.show(0);
  }

  deleteGame(id: string): void {
    const isOpen = id === this.match.id;
    if (isOpen) this.friends?.release();
    this.library.delete(id);
    if (isOpen) this.#router.closeMatch();
  }

  async openFromFriend(text: string): Promise<void> {
    const friends = await this.#loadFriends();
    friends.open(text);
  }

  hearByHand(arrival: Arrival): void {
    this.withFriends((friends) => friends.hearByHand(arrival));
  }

  willCloseMatch(): void {
    this.friends?.release();
  }

  didOpenMatch(): void {
    const { current, match, view } = this;
    view.pageActions = tableActions(this);
    current.subscribe(() => this.notify());
    view.subscribe(() => {
      if (this.hasDialog()) this.#router.catchBack();
    });
    match.subscribe(({ isFromOtherTab }) => {
      if (!isFromOtherTab) this.persistence.askOnce();
      this.#router.updateAddress();
      this.#followMatch();
    });
    this.#followMatch();
  }

  didNavigate(): void {
    this.friends?.follow();
    this.showDialog(undefined);
  }

  /** Runs `then`, which replaces the open match, but asks first if that match could not be saved. */
  #leave(then: () => void): void {
    const proceed = (): void => {
      try {
        then();
      } catch (error) {
        this.tell(t("news-not-opened", { reason: messageOf(error) }), true);
      }
    };
    if (!this.library.isUnsaved(this.match.id)) then();
    else this.showDialog(unsavedDialog(this, this.match, this.library, proceed));
  }

  async #loadFriends(): Promise<Friends> {
    const { Friends } = await loadFriends().catch(() => {
      throw new Error(t("news-friends-not-loaded"));
    });
    this.friends ??= new Friends(this);
    this.notify();
    return this.friends;
  }

  async #followLanguage(onFailure?: () => void): Promise<void> {
    const before = language;
    const outcome = await switchLanguage(wantedLanguage(this.settings));
    if (outcome === "failed") onFailure?.();
    if (language !== before) this.current.followLanguage();
  }

  /** Updates the analysis and the games with friends after a change of the match, the settings or storage. */
  #followMatch(): void {
    const { current, match } = this;
    current.analyseAlways(this.settings.evaluation);
    const hasFriends = this.friends || hasSeat(match.seats, "live") || this.library.hasPairings;
    if (hasFriends) this.withFriends((friends) => friends.follow());
    this.notify();
  }
}
