import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { define } from "../common/define.ts";
import { capitalized, counted } from "../common/text.ts";
import type { Color } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Clock } from "../match/clock.ts";
import { clockDisplay, hasStarted, readingAfter } from "../match/clock.ts";
import type { Allowance } from "../match/time-control.ts";
import { controlInWords } from "../match/time-control.ts";
import type { Markup } from "../panels/parts.ts";
import { iconButton } from "../panels/parts.ts";
import base from "../styles/base.css?inline";
import clocks from "../styles/clocks.css?inline";
import unseen from "../styles/unseen.css?inline";
import { soundLowTime } from "../view/sounds.ts";
import type { View } from "../view/view.ts";

/** Below this a clock shows tenths. */
const FINE_MS = 10_000;

/** Minutes and seconds, with hours from one hour up and tenths below `FINE_MS`. */
function digits(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths < FINE_MS / 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const twoDigits = (count: number): string => String(count).padStart(2, "0");
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const lead = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

/** Time is low in the last part of the main time or, with byo-yomi, of each period. */
const LOW_TIME = {
  main: { share: 1 / 6, maxSeconds: 45 },
  period: { share: 1 / 3, maxSeconds: 10 },
};

function isLow(allowance: Allowance, left: number): boolean {
  if (left <= 0) return true;
  const { ms, periods } = clockDisplay(allowance, left);
  const hasByoYomi = allowance.periods > 0;
  if (hasByoYomi && periods === 0) return false;
  const { share, maxSeconds } = hasByoYomi ? LOW_TIME.period : LOW_TIME.main;
  const whole = hasByoYomi ? allowance.period : allowance.base;
  return ms <= 1000 * Math.min(share * whole, maxSeconds);
}

/** The periods of byo-yomi: those left once they run, and before that all that are to come. */
function overtimeText(allowance: Allowance, left: number): string {
  const { periods } = clockDisplay(allowance, left);
  if (periods > 0) return `×${periods}`;
  return left > 0 && allowance.periods > 0 ? `+${allowance.periods}×${allowance.period}` : "";
}

/** Both clocks. It draws itself again as they run, so that the rest of the page need not. */
export class ClocksElement extends LitElement {
  static override styles = [base, clocks, unseen].map((css) => unsafeCSS(css));
  static override properties = { view: { attribute: false }, sound: { type: Boolean } };

  declare view: View;
  declare sound: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsubscribe: (() => void) | undefined;
  #wasLow = { white: false, black: false };
  #warning = "";

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopUpdating();
  }

  override shouldUpdate(): boolean {
    return this.isConnected && !this.view.isDisposed;
  }

  /** Warns a person here once, each time that their time becomes low. */
  override willUpdate(): void {
    const { match, players } = this.view;
    const { turn } = match.game;
    if (!match.clock || !match.isTicking) return;
    const allowance = match.clock.control[turn];
    const left = match.timeLeft(turn);
    const low = isLow(allowance, left);
    if (low && !this.#wasLow[turn] && left > 0 && players.mayAct("screen", turn)) {
      const { ms, periods } = clockDisplay(allowance, left);
      const period = periods > 1 ? " in this period" : "";
      this.#warning = `${capitalized(turn)} has ${counted(Math.ceil(ms / 1000), "second")} left${period}.`;
      if (this.sound) soundLowTime();
    } else if (!low && this.#wasLow[turn]) this.#warning = "";
    this.#wasLow[turn] = low;
  }

  override render(): Markup {
    const { match, players } = this.view;
    const { clock } = match;
    if (!clock) return nothing;
    const mayPause = players.keepsTime && !match.game.outcome;
    const toggle = (): void => players.setPaused(!players.isPaused);
    const note = hasStarted(match.history) ? "" : " The clocks start when both sides have played.";
    return html`<div class="clocks" title=${controlInWords(clock.control) + note}>
      ${COLORS.map((color) => this.#face(clock, color))}
      ${mayPause ? iconButton(players.isPaused ? "play" : "pause", players.isPaused ? "Resume" : "Pause", toggle) : nothing}
    </div>
    <p class="unseen" role="alert">${this.#warning}</p>`;
  }

  override updated(): void {
    this.#stopUpdating();
    const { match } = this.view;
    this.#unsubscribe = this.view.subscribe(() => this.requestUpdate());
    if (!match.clock || !match.isTicking) return;
    const { turn } = match.game;
    const { ms } = clockDisplay(match.clock.control[turn], match.timeLeft(turn));
    const step = ms <= FINE_MS ? 100 : 1000;
    this.#timer = setTimeout(() => this.requestUpdate(), ms % step || step);
  }

  #stopUpdating(): void {
    clearTimeout(this.#timer);
    this.#unsubscribe?.();
  }

  /** A finished game shows the times at the action on show. */
  #face(clock: Clock, color: Color): TemplateResult {
    const { match, cursor } = this.view;
    const isPast = match.game.outcome && !cursor.isInVariation && cursor.draftAt === undefined;
    const left = isPast ? readingAfter(clock, cursor.path, color) : match.timeLeft(color);
    const allowance = clock.control[color];
    const { ms } = clockDisplay(allowance, left);
    const overtime = overtimeText(allowance, left);
    const runs = match.isTicking && match.game.turn === color;
    return html`<div class="face ${color} ${runs ? "runs" : ""} ${isLow(allowance, left) ? "low" : ""}" role="timer" aria-label="${capitalized(color)}’s clock">
      <i></i><b>${digits(ms)}</b>${overtime ? html`<small>${overtime}</small>` : nothing}
    </div>`;
  }
}

define("gochess-clocks", ClocksElement);

export function clockViews(view: View, sound: boolean): Markup {
  if (!view.match.clock) return nothing;
  return html`<gochess-clocks slot="clocks" .view=${view} .sound=${sound}></gochess-clocks>`;
}
