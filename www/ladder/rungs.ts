import { describeRules } from "../engine/index.ts";
import { type ComputerSeat, computerSeat, opponentIn } from "../match/seats.ts";
import { LEVEL_RATINGS, RUNGS, type Rung } from "./rung-table.mjs";

export { RUNGS, type Rung };

/** Under these the levels were measured. */
const MEASURED_PRESETS = ["starter", "draft"];

const spelledOut = new Map<string, string>();

/** Rules as a game has them. */
function canonical(text: string): string {
  const rules = spelledOut.get(text) ?? describeRules(text).rules;
  spelledOut.set(text, rules);
  return rules;
}

export function rungAt(level: number): Rung | undefined {
  return RUNGS[level - 1];
}

export function seatOf({ level, style }: Rung): ComputerSeat {
  return computerSeat(level, style);
}

export function rulesOf({ preset, options }: Rung): string {
  return canonical(`${preset},${options}`);
}

/** The rung whose game this is, if it is any's. */
export function rungOf(rules: string, computer: ComputerSeat): Rung | undefined {
  return RUNGS.find((rung) => computer === seatOf(rung) && rules === rulesOf(rung));
}

/** The computer's rating, if it has been measured in that style and under those rules. */
export function measuredRating(rules: string, computer: ComputerSeat): number | undefined {
  const rung = rungOf(rules, computer);
  if (rung) return rung.rating;
  const { level, style } = opponentIn(computer);
  const isMeasured = style === "classic" && MEASURED_PRESETS.map(canonical).includes(rules);
  return isMeasured ? LEVEL_RATINGS[level - 1] : undefined;
}
