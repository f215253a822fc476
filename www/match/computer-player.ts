import type { Advice, Color } from "../engine/index.ts";
import { isBeforeChess, opposite } from "../engine/words.ts";
import { PACE_MS } from "./autopilot.ts";
import type { Timing } from "./clock.ts";
import { clockDisplay, readingAfter } from "./clock.ts";
import { thinkingMs } from "./opponents.ts";
import type { Player, PlayerHost, Source } from "./player.ts";
import { acceptsDraw, ResignDrawPolicy } from "./resign-draw.ts";
import type { ComputerSeat } from "./seats.ts";
import { opponentIn } from "./seats.ts";

/** Before chess there are many turns, each worth less thought. */
const EARLY_THINKING_MS = 400;
const DRAW_THINKING_MS = 300;
/** An answer that is later than this has waited for a sleeping device, which costs it no time. */
const MAX_DELAY_MS = 500;
/** The computer's pause before it acts is at most its time left divided by this. */
const PAUSE_DIVISOR = 200;
/** The weaker levels play on, so that a beginner's first games end in mate. */
const FIRST_LEVEL_TO_RESIGN = 3;

export class ComputerPlayer implements Player {
  readonly grantsTakebacks = true;
  #host: PlayerHost;
  #color: Color;
  #seat: ComputerSeat;
  #policy = new ResignDrawPolicy();

  constructor(host: PlayerHost, color: Color, seat: ComputerSeat) {
    this.#host = host;
    this.#color = color;
    this.#seat = seat;
  }

  mayAct(source: Source): boolean {
    return source === "computer";
  }

  follow(): void {
    const { game, drawOffer } = this.#host.match;
    if (drawOffer === opposite(this.#color)) this.#weighDraw();
    else if (game.turn === this.#color)
      this.think(Infinity, (advice, timing) => this.#play(advice, timing));
  }

  think(maxMs: number, use: (advice: Advice, timing: Timing) => void): void {
    const { match, autopilot, isHurried } = this.#host;
    const opponent = opponentIn(this.#seat);
    const early = this.#isEarly ? EARLY_THINKING_MS : Infinity;
    const ms = Math.min(thinkingMs(opponent.level), early, maxMs);
    const clock = this.#timeForSearch();
    const began = Date.now();
    const pace = Math.min(
      isHurried ? PACE_MS.hurried : PACE_MS.default,
      (clock?.left ?? Infinity) / PAUSE_DIVISOR,
    );
    autopilot.think(match.game, { ...opponent, ms, clock }, pace, (advice) =>
      use(advice, { spent: Math.min(Math.max(0, Date.now() - began), ms + MAX_DELAY_MS) }),
    );
  }

  /** The clock as the search is told it, such that no period of byo-yomi is lost. */
  #timeForSearch(): { left: number; increment: number } | null {
    const { clock, history } = this.#host.match;
    if (!clock) return null;
    const allowance = clock.control[this.#color];
    const { ms, periods } = clockDisplay(allowance, readingAfter(clock, history, this.#color));
    const period = 1000 * allowance.period;
    const increment = 1000 * allowance.increment;
    return { left: periods > 0 ? ms : ms + period, increment: increment + period };
  }

  /** While armies are still being made, the score is only a guess. */
  get #isEarly(): boolean {
    return isBeforeChess(this.#host.match.game.state());
  }

  #play(advice: Advice, timing: Timing): void {
    const { match } = this.#host;
    const decision = this.#isEarly ? undefined : this.#policy.weigh(match.history, advice);
    const resigns = decision === "resign" && opponentIn(this.#seat).level >= FIRST_LEVEL_TO_RESIGN;
    this.#host.act("computer", resigns ? "resign" : advice.action, timing);
    if (decision === "offer" && !match.game.outcome) this.#host.offerDraw("computer", this.#color);
  }

  #weighDraw(): void {
    const { match, autopilot } = this.#host;
    autopilot.think(match.game, { ms: DRAW_THINKING_MS }, PACE_MS.default, ({ chances }) => {
      const own = match.game.turn === this.#color ? chances : 100 - chances;
      const accepts = acceptsDraw(match.history, own, this.#isEarly);
      this.#host.answerDraw("computer", this.#color, accepts);
    });
  }
}
