import type { Color } from "../engine/index.ts";
import { opposite } from "../engine/words.ts";
import type { Players } from "../match/players.ts";
import type { Pairing } from "./pairing.ts";
import { beginRound, nextId } from "./pairing.ts";
import { hasPlayedSince, keepingResignation } from "./reconcile.ts";
import type { SyncMessage } from "./sync-message.ts";
import { TokenBucket } from "./token-bucket.ts";

/** What is asked in words of its own. A draw is offered through the match, as in any game. */
export type RequestKind = "takeback" | "rematch";

const REQUESTS: readonly RequestKind[] = ["takeback", "rematch"];

/** What needs the other side's consent: a draw, a takeback and a rematch. */
export class Requests {
  #players: Players;
  #pairing: Pairing;
  #side: Color;
  /** So that a friend cannot fill the screen with questions. */
  #quota = new TokenBucket(3, 0.2);

  constructor(players: Players, pairing: Pairing, side: Color) {
    this.#players = players;
    this.#pairing = pairing;
    this.#side = side;
  }

  get asked(): Pairing["asked"] {
    return this.#pairing.asked;
  }

  /** An offer that is on show is not answered yet. */
  get answered(): SyncMessage["answered"] {
    const [{ answered }, { drawOffer, game }] = [this.#pairing, this.#players.match];
    const isOpen = drawOffer === opposite(this.#side) && !game.outcome;
    return { ...answered, draw: Math.max(0, answered.draw - Number(isOpen)) };
  }

  mayAsk(kind: RequestKind): boolean {
    const { game, history } = this.#players.match;
    if (this.#pairing.wishes[kind]) return false;
    if (kind === "rematch") return Boolean(game.outcome);
    return !game.outcome && !this.asked && history.some(({ color }) => color === this.#side);
  }

  ask(kind: RequestKind | "draw"): void {
    const at = this.#players.match.history.length;
    this.#pairing.wishes[kind] = { id: nextId(this.#pairing), at };
  }

  answer(accepts: boolean): void {
    const { asked } = this;
    if (!asked) return;
    this.#pairing.asked = undefined;
    this.#pairing.answered[asked.kind] = asked.id;
    if (!accepts) return;
    if (asked.kind === "rematch") this.#nextRound();
    else this.#takeBack(opposite(this.#side), Infinity);
  }

  /** After each change of the match. */
  follow(hasLineChanged: boolean): void {
    const [{ drawOffer, history, game }, { wishes }] = [this.#players.match, this.#pairing];
    if (hasLineChanged) this.answer(false);
    for (const kind of ["draw", "takeback"] as const)
      if (hasPlayedSince(history, opposite(this.#side), wishes[kind]?.at ?? Infinity))
        delete wishes[kind];
    if (drawOffer === this.#side && !game.outcome && !wishes.draw) this.ask("draw");
  }

  /** Carries out what the friend has granted. Anything that was not asked for is passed over. */
  hearGrants({ round, takebacks, link }: SyncMessage): void {
    const pairing = this.#pairing;
    const { takeback, rematch } = pairing.wishes;
    if (round === pairing.round + 1 && rematch) this.#nextRound();
    else if (round !== pairing.round) return;
    else if (takebacks === pairing.takebacks + 1 && takeback)
      this.#takeBack(this.#side, takeback.at);
    else if (takebacks > pairing.takebacks && link === this.#players.match.game.link())
      Object.assign(pairing, { takebacks, wishes: {} });
  }

  /** Of a message whose line has been taken in. Returns what the friend has turned down. */
  hear(message: SyncMessage): RequestKind | undefined {
    const { wishes, lastId } = this.#pairing;
    this.#pairing.lastId = Math.max(lastId, ...Object.values(message.answered));
    const isDeclined = (kind: RequestKind | "draw"): boolean =>
      message.answered[kind] >= (wishes[kind]?.id ?? Infinity);
    const declined = REQUESTS.find(isDeclined);
    if (declined) delete wishes[declined];
    if (isDeclined("draw")) {
      delete wishes.draw;
      if (!this.#players.match.game.outcome)
        this.#players.answerDraw("live", opposite(this.#side), false);
    }
    this.#hearOffer(message);
    for (const kind of REQUESTS) this.#hearRequest(kind, message);
    return declined;
  }

  #hearOffer({ wishes: { draw } }: SyncMessage): void {
    const [{ answered }, { match }] = [this.#pairing, this.#players];
    if (!draw || draw.id <= answered.draw) return;
    answered.draw = draw.id;
    const stands =
      draw.at <= match.history.length && !hasPlayedSince(match.history, this.#side, draw.at);
    if (stands && !match.game.outcome && this.#quota.take())
      this.#players.offerDraw("live", opposite(this.#side));
  }

  #hearRequest(kind: RequestKind, { wishes: { [kind]: request }, link }: SyncMessage): void {
    const [{ answered, wishes }, { game, history }] = [this.#pairing, this.#players.match];
    if (!request || request.id <= answered[kind] || this.asked) return;
    const isSame = link === game.link();
    // A rematch waits until both sides have the same result.
    if (kind === "rematch" && !(isSame && game.outcome)) return;
    const hasPlayed = history.some(({ color }) => color !== this.#side);
    // Two takebacks that cross are both declined, as only one could be had.
    const mayTakeBack =
      isSame && request.at === history.length && !game.outcome && !wishes.takeback && hasPlayed;
    if (kind === "rematch" && wishes.rematch) this.#nextRound();
    else if ((kind === "rematch" || mayTakeBack) && this.#quota.take())
      this.#pairing.asked = { kind, id: request.id };
    else answered[kind] = request.id;
  }

  /** Takes back the last action that a side played before `at`, and all after it. */
  #takeBack(side: Color, at: number): void {
    const { match } = this.#players;
    this.#pairing.takebacks++;
    this.#pairing.wishes = {};
    const length = match.history.slice(0, at).findLastIndex(({ color }) => color === side);
    keepingResignation(match, this.#side, () => match.takeBack(length));
  }

  #nextRound(): void {
    beginRound(this.#pairing, this.#pairing.round + 1);
  }
}
