import { attempt } from "../common/attempt.ts";
import { Game } from "../engine/index.ts";
import type { Arrival } from "../match/arrival.ts";
import { openAddress } from "../match/arrival.ts";
import { Autosave } from "../match/autosave.ts";
import type { Envelope } from "../match/envelope.ts";
import { idInAddress, isInvitation, stepInAddress, withoutMatch } from "../match/envelope.ts";
import type { Library } from "../match/library.ts";
import { dated, Match } from "../match/match.ts";
import { ONE_SCREEN } from "../match/seats.ts";
import { messageOf } from "../text/index.ts";
import { lineOfStep, showLine } from "../view/step.ts";
import { Address } from "./address.ts";
import { arrivalNews } from "./arrival-news.ts";
import { OpenMatch } from "./open-match.ts";
import type { Screens } from "./screens.ts";

/** Whether a new address adds a step to the tab's history, or takes the place of the present one. */
type HistoryStep = "push" | "replace";

export interface RouterHost {
  readonly library: Library;
  readonly screens: Pick<Screens, "current" | "show">;
  /** Called before and after `current` is replaced. */
  willCloseMatch(): void;
  didOpenMatch(): void;
  /** Called whenever a screen, or the game, has been put on show. */
  didNavigate(): void;
  openInvitation(address: string): void;
  openLink(text: string, asNewGame: boolean): void;
}

/** Keeps the address and what is on show alike, whichever of them changes. */
export class Router {
  /** The open match. It waits behind any screen that is on show. */
  current: OpenMatch;
  #host: RouterHost;
  #address = new Address(() => this.followAddress());

  constructor(host: RouterHost) {
    this.#host = host;
    this.current = new OpenMatch(host.library, this.#blank(), true);
  }

  /** Goes to a screen, such as “learn/pairs”, or without a route to the game. */
  go(route?: string): void {
    this.#address.push(this.#url(route), this.#envelope);
    this.#showScreen(route ?? "");
  }

  /** Shows a match. An unsaved board or the same match leaves no step to go back to. */
  open(autosave: Autosave, step: HistoryStep): void {
    const { id } = this.current.match;
    const { screens, library } = this.#host;
    const isReplaced = !screens.current && (!library.has(id) || autosave.match.id === id);
    this.#replaceMatch(autosave);
    this.#address[isReplaced ? "replace" : step](this.#url(), this.#envelope);
    this.#showScreen("");
  }

  /** Shows the match that a file or a `link` has brought, and says how it stands to the saved one. */
  openArrival(arrival: Arrival, step: HistoryStep, link?: string): void {
    const isReload = step === "replace" && this.#address.own !== undefined;
    this.open(arrival.autosave, step);
    const openAsNewGame = link === undefined ? undefined : () => this.#host.openLink(link, true);
    this.current.showNews(arrivalNews(arrival, this.current.view, { isReload, openAsNewGame }));
    if (link) this.#showStep(stepInAddress(link));
  }

  /** Returns to the empty board of a first visit. */
  closeMatch(): void {
    this.#replaceMatch(undefined);
    this.#address.replace(this.#url());
  }

  /** Writes the match into the address, unless that names a screen. */
  updateAddress(): void {
    const url = this.#url();
    if (!this.#host.screens.current && url !== location.href)
      this.#address.replace(url, this.#envelope);
  }

  /** Shows what the address names: a screen, an invitation, a game's link or a saved game. */
  followAddress(): void {
    const { href, hash } = location;
    const { own } = this.#address;
    const fragment = hash.slice(1);
    // The game that has waited behind a screen is still as it was left.
    const isBack = this.#host.screens.current !== undefined && own?.id === this.current.match.id;
    const isScreen = this.#showScreen(fragment);
    if (isInvitation(hash)) {
      this.#host.openInvitation(href);
      return;
    }
    try {
      if (isScreen || !fragment) this.#openSaved(idInAddress(href), isScreen);
      else if (!isBack)
        this.openArrival(openAddress(this.#host.library, href, own), "replace", href);
    } catch (error) {
      const text = `That link cannot be opened. ${messageOf(error)}`;
      this.current.showNews({ text, urgent: true });
    }
    // With no game to show in its place, a link that failed stays: a later version may open it.
    if (!this.current.isWelcoming) this.updateAddress();
  }

  get #envelope(): Envelope | undefined {
    const { isWelcoming, match } = this.current;
    return isWelcoming ? undefined : { id: match.id, seats: match.seats };
  }

  #url(route?: string): string {
    if (!this.current.isWelcoming) return this.current.autosave.addressOn(location.href, route);
    return withoutMatch(location.href) + (route ? `#${route}` : "");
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
    if (saved || !this.current.isWelcoming) this.#replaceMatch(saved);
    if (!isBehindScreen) this.current.view.start();
  }

  /** Puts a match on the board or, without one, the empty board and its welcome. */
  #replaceMatch(autosave: Autosave | undefined): void {
    const next = autosave ?? this.#blank();
    this.#host.willCloseMatch();
    if (next.match.id !== this.current.match.id) this.current.stopClock();
    this.current.dispose();
    this.current = new OpenMatch(this.#host.library, next, !autosave);
    this.#host.didOpenMatch();
  }

  /** Returns whether the fragment names a screen. The game rests while one is on show. */
  #showScreen(fragment: string): boolean {
    const isScreen = this.#host.screens.show(fragment);
    if (isScreen) {
      this.current.stopClock();
      this.current.view.stop();
    } else {
      this.current.view.start();
    }
    this.#host.didNavigate();
    return isScreen;
  }
}
