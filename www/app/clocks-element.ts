import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { define } from "../common/define.ts";
import type { Color } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import type { Clock } from "../match/clock.ts";
import { clockDisplay, hasStarted, readingAfter } from "../match/clock.ts";
import type { Allowance } from "../match/time-control.ts";
import { controlInWords, daysIn, daysLeftInWords, isInDays } from "../match/time-control.ts";
import type { Markup } from "../panels/parts.ts";
import base from "../styles/base.css?inline";
import clocks from "../styles/clocks.css?inline";
import unseen from "../styles/unseen.css?inline";
import { t } from "../text/index.ts";
import { soundLowTime } from "../view/sounds.ts";
import type { View } from "../view/view.ts";

/** Below this a clock shows tenths. */
const FINE_MS = 10_000;
const MINUTE_MS = 60_000;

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
  if (daysIn(allowance)) return false;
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

function readout(allowance: Allowance, left: number): TemplateResult {
  if (daysIn(allowance)) return html`<b class="days">${daysLeftInWords(left)}</b>`;
  const { ms } = clockDisplay(allowance, left);
  const overtime = overtimeText(allowance, left);
  return html`<b>${digits(ms)}</b>${overtime ? html`<small>${overtime}</small>` : nothing}`;
}

/** One side's clock. It draws itself again as it runs, so that the rest of the page need not. */
export class ClockElement extends LitElement {
  static override styles = [base, clocks, unseen].map((css) => unsafeCSS(css));
  static override properties = { view: { attribute: false }, side: {}, sound: { type: Boolean } };

  declare view: View;
  declare side: Color;
  declare sound: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsubscribe: (() => void) | undefined;
  #wasLow = false;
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
    const { side } = this;
    if (!match.clock || !this.#runs) return;
    const allowance = match.clock.control[side];
    const left = match.timeLeft(side);
    const low = isLow(allowance, left);
    if (low && !this.#wasLow && left > 0 && players.mayAct("screen", side)) {
      const { ms, periods } = clockDisplay(allowance, left);
      const seconds = Math.ceil(ms / 1000);
      this.#warning = t(periods > 1 ? "clock-low-period" : "clock-low", { side, seconds });
      if (this.sound) soundLowTime();
    } else if (!low) this.#warning = "";
    this.#wasLow = low;
  }

  override render(): Markup {
    const { clock } = this.view.match;
    return clock
      ? html`${this.#face(clock)}<p class="unseen" role="alert">${this.#warning}</p>`
      : nothing;
  }

  override updated(): void {
    this.#stopUpdating();
    const { match } = this.view;
    this.#unsubscribe = this.view.subscribe(() => this.requestUpdate());
    if (!match.clock || !this.#runs) return;
    const { ms } = clockDisplay(match.clock.control[this.side], match.timeLeft(this.side));
    const quickStep = ms <= FINE_MS ? 100 : 1000;
    const step = isInDays(match.clock.control) ? MINUTE_MS : quickStep;
    this.#timer = setTimeout(() => this.requestUpdate(), match.delayLeft || ms % step || step);
  }

  get #runs(): boolean {
    const { match } = this.view;
    return match.isTicking && match.game.turn === this.side;
  }

  #stopUpdating(): void {
    clearTimeout(this.#timer);
    this.#unsubscribe?.();
  }

  /** A finished game shows the times at the action on show. */
  #face(clock: Clock): TemplateResult {
    const color = this.side;
    const { match, cursor } = this.view;
    const isPast = match.game.outcome && !cursor.isInVariation && cursor.draftAt === undefined;
    const left = isPast ? readingAfter(clock, cursor.path, color) : match.timeLeft(color);
    const allowance = clock.control[color];
    const note = hasStarted(match.history) ? "" : `\n${t("clock-not-started")}`;
    return html`<div class="face ${this.#runs ? "runs" : ""} ${isLow(allowance, left) ? "low" : ""}" role="timer" 
      aria-label=${t("clock-of", { side: color })} title=${controlInWords(clock.control) + note}>
      ${readout(allowance, left)}
    </div>`;
  }
}

define("gochess-clock", ClockElement);

export function clockViews(view: View, sound: boolean): TemplateResult[] {
  const clockOf = (side: Color): TemplateResult =>
    html`<gochess-clock slot="clock-${side}" .view=${view} .side=${side} .sound=${sound}></gochess-clock>`;
  return view.match.clock ? COLORS.map(clockOf) : [];
}
