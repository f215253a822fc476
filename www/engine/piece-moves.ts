// How a piece moves, in words, from the clauses that the engine sorts its move into.

import { type Args, listed, paragraph, t } from "../text/index.ts";
import type { Message } from "./index.ts";

interface Leg {
  squares: number;
  direction: string;
}

/** A clause's arguments. Which of them it has depends on its code, and an idiom has none. */
interface Clause {
  /** Null for no limit. */
  range?: number | null;
  lame?: boolean;
  moves?: boolean;
  captures?: boolean;
  directions?: string[];
  squares?: number;
  long?: number;
  short?: number;
  leaps?: { forward: number; aside: number; side: string }[];
  first?: Leg;
  second?: Leg;
  turns?: boolean;
}

/** The clauses whose range counts leaps, and not squares. */
const LEAPS = ["jump", "leap", "some-leaps"];

const directionName = (direction: string): string => t(`direction-${direction}`);

const either = (items: string[]): string => listed(items, "disjunction");

function twoLegs(first: Leg, second: Leg, { range, turns }: Clause): Args {
  const motion = ({ squares }: Leg): string => (squares === 1 ? "step" : "jump");
  const secondMotion = second.squares === first.squares ? "alike" : motion(second);
  const onward = second.direction === first.direction ? "straight" : "outward";
  return {
    first: motion(first),
    firstDirection: directionName(first.direction),
    second: range === 1 ? secondMotion : "slide",
    secondDirection: directionName(second.direction),
    course: turns ? "any" : onward,
  };
}

function wayInWords({ code, args }: Message): string {
  const clause: Clause = args;
  const { squares = 0, long = 0, short = 0, directions = [], leaps = [], first, second } = clause;
  const range = clause.range ?? 0;
  let way = t(`way-${code}`, {
    range,
    squares,
    long,
    short,
    directions: either(directions.map(directionName)),
    leaps: either(leaps.map((leap) => t("oblique-leap", leap))),
    ...(first && second && twoLegs(first, second, clause)),
  });
  if (LEAPS.includes(code)) {
    if (clause.lame) way = t(code === "jump" ? "limit-lame-jump" : "limit-lame-leap", { way });
    if (range !== 1) way = t("limit-repeats", { way, range });
  }
  if (clause.captures === false) return t("limit-moves-only", { way });
  if (clause.moves === false) return t("limit-captures-only", { way });
  return way;
}

/** The `descriptionData` of a kind, or of `describePiece`, as a sentence. */
export function movesInWords({ args }: Message): string {
  const ways = (args.clauses as Message[])
    .map(wayInWords)
    .reduce((ways, way) => t("piece-moves-either", { ways, way }));
  const sentence = t("piece-moves", { ways });
  return args.royal ? paragraph(sentence, t("piece-moves-royal")) : sentence;
}
