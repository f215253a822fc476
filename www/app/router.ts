import { attempt } from "../common/attempt.ts";
import { Game } from "../engine/index.ts";
import type { Arrival } from "../match/arrival.ts";
import { openAddress } from "../match/arrival.ts";
import { Autosave } from "../match/autosave.ts";
import type { Envelope } from "../match/envelope.ts";
import { idInAddress, isFromFriend, stepInAddress, withoutMatch } from "../match/envelope.ts";
import type { Library } from "../match/library.ts";
import { dated, Match } from "../match/match.ts";
import { ONE_SCREEN } from "../match/seats.ts";
import { messageOf, t } from "../text/index.ts";
import { lineOfStep, showLine } from "../view/step.ts";
import { Address, type AddressListener } from "./address.ts";
import { arrivalNews, type News } from "./arrival-news.ts";
import { OpenMatch } from "./open-match.ts";
import type { Screens } from "./screens.ts";

/** Whether a new address adds a step to the tab's history, or takes the place of the present one. */
type HistoryStep = "push" | "replace";

export interface RouterHost extends Omit<AddressListener, "follow"> {
  readonly library: Library;
  readonly screens: Pick<Screens, "current" | "show">;
  /** Called before and after `current` is replaced. */
  willCloseMatch(): void;
  didOpenMatch(): void;
  /** Called whenever a screen, or the game, has been put on show. */
  didNavigate(): void;
  openFromFriend(address: string): Promise<void>;
  hearByHand(arrival: Arrival): void;
  openLink(text: string, asNewGame: boolean): void;
}

/** Keeps the address and what is on show alike, whichever of them changes. */
export class Router {
  /** The open match. It waits behind any screen that is on show. */
  current: OpenMatch;
  /** Without a game the first screen is on show, and `current` is a blank that nobody sees. */
  hasGame = false;
  #host: RouterHost;
  #address = new Address({
    follow: () => this.followAddress(),
    hasDialog: () => this.#host.hasDialog(),
    closeDialog: () => this.#host.closeDialog(),
  });

  constructor(host: RouterHost) {
    this.#host = host;
    this.current = new OpenMatch(host.library, this.#blank());
  }

  /** Goes to a screen, such as “learn/pairs”, or without a route to the game or the first screen. */
  go(route?: string): void {
    // Back to an invitation that was turned down would only ask again.
    const step = isFromFriend(location.href) ? "replace" : "push";
    this.#address[step](this.#url(route), this.#envelope);
    this.#showScreen(route ?? "");
  }

  /** Gives the screen on show another address, without a step in the history. */
  rename(route: string): void {
    this.#address.replace(this.#url(route), this.#envelope);
  }

  /** Closes the game, to which Back returns, and shows the first screen. */
  goHome(): void {
    if (this.hasGame) this.#replaceMatch(undefined);
    this.go();
  }

  /** Makes the next Back close a dialog, if one is open then. */
  catchBack(): void {
    this.#address.catchBack();
  }

  /** Shows a match. An unsaved board, the same match or an invitation leaves no step to go back to. */
  open(autosave: Autosave, step: HistoryStep): void {
    const { id } = this.current.match;
    const { screens, library } = this.#host;
    const isOnShow = this.hasGame && !screens.current;
    const leavesNothing = isOnShow && (!library.has(id) || autosave.match.id === id);
    const isReplaced = leavesNothing || isFromFriend(location.href);
    this.#replaceMatch(autosave);
    this.#address[isReplaced ? "replace" : step](this.#url(), this.#envelope);
    this.#showScreen("");
  }

  /** Shows the match that a file or a `link` has brought, and says how it stands to the saved one. */
  openArrival(arrival: Arrival, step: HistoryStep, link?: string): void {
    const isReload = step === "replace" && this.#address.own !== undefined;
    this.open(arrival.autosave, step);
    const openAsNewGame = link === undefined ? undefined : () => this.#host.openLink(link, true);
    const isNewcomer = this.#host.library.entries().every(({ id }) => id === this.current.match.id);
    const circumstances = { isReload, isNewcomer, openAsNewGame };
    const { view } = this.current;
    if (arrival.finding === "aside") view.cursor.showPath(arrival.line);
    const tell = (): News | undefined => arrivalNews(arrival, view, circumstances);
    this.current.showNews(tell(), tell);
    if (arrival.isByHand) this.#host.hearByHand(arrival);
    if (link) this.#showStep(stepInAddress(link));
  }

  /** Puts the first screen in the place of a game that is gone. */
  closeMatch(): void {
    this.#replaceMatch(undefined);
    this.#address.replace(this.#url());
  }

  /** Writes the match into the address, unless that names a screen. */
  updateAddress(): void {
    // An invitation stays in the address until it is answered.
    if (!this.hasGame || this.#host.screens.current || isFromFriend(location.href)) return;
    const url = this.#url();
    if (url !== location.href) this.#address.replace(url, this.#envelope);
  }

  /** Shows what the address names: a screen, an invitation, a game's link or a saved game. */
  followAddress(): void {
    const { href, hash } = location;
    const { own } = this.#address;
    const fragment = hash.slice(1);
    // The game that has waited behind a screen is still as it was left.
    const isBack = this.#host.screens.current !== undefined && own?.id === this.current.match.id;
    const isScreen = this.#showScreen(fragment);
    if (isFromFriend(href)) {
      this.#host.openFromFriend(href).catch((error: unknown) => this.#tellOfBadLink(error));
      return;
    }
    try {
      if (isScreen || !fragment) this.#openSaved(idInAddress(href), isScreen);
      else if (!isBack)
        this.openArrival(openAddress(this.#host.library, href, own), "replace", href);
    } catch (error) {
      this.#tellOfBadLink(error);
    }
    // With no game to show in its place, a link that failed stays: a later version may open it.
    this.updateAddress();
  }

  get #envelope(): Envelope | undefined {
    const { id, seats } = this.current.match;
    return this.hasGame ? { id, seats } : undefined;
  }

  #url(route?: string): string {
    if (this.hasGame) return this.current.autosave.addressOn(location.href, route);
    return withoutMatch(location.href) + (route ? `#${route}` : "");
  }

  #tellOfBadLink(error: unknown): void {
    const tell = (): News => ({
      text: t("news-bad-link", { reason: messageOf(error) }),
      urgent: true,
    });
    this.current.showNews(tell(), tell);
  }

  /** A step that the game does not have leaves its end on show. */
  #showStep(step: string | undefined): void {
    const { match, view } = this.current;
    const line = step && attempt(() => lineOfStep(match.game, match.history, step));
    if (line) showLine(view.cursor, line);
  }

  #blank(): Autosave {
    return new Autosave(this.#host.library, new Match(dated(new Game()), ONE_SCREEN));
  }

  #openSaved(id: string | undefined, isBehindScreen: boolean): void {
    if (id === this.current.match.id) return;
    const saved = id === undefined ? undefined : Autosave.open(this.#host.library, id);
    if (saved || this.hasGame) this.#replaceMatch(saved);
    if (saved && !isBehindScreen) this.current.view.start();
  }

  /** Puts a match on the board or, without one, clears the way for the first screen. */
  #replaceMatch(autosave: Autosave | undefined): void {
    const next = autosave ?? this.#blank();
    // A clock that is stopped changes its match, whose address may by now have been left.
    this.hasGame = false;
    this.#host.willCloseMatch();
    if (next.match.id !== this.current.match.id) this.current.stopClock();
    this.current.dispose();
    this.current = new OpenMatch(this.#host.library, next);
    this.hasGame = autosave !== undefined;
    this.#host.didOpenMatch();
  }

  /** Returns whether the fragment names a screen. The game rests while one is on show. */
  #showScreen(fragment: string): boolean {
    const isScreen = this.#host.screens.show(fragment);
    if (isScreen) {
      this.current.stopClock();
      this.current.view.stop();
    } else if (this.hasGame) {
      this.current.view.start();
    }
    this.#host.didNavigate();
    return isScreen;
  }
}
