import type { Color } from "../engine/index.ts";

/** Who plays a side: someone at this screen, someone who answers by link, or the computer at a level. */
export type Seat = "human" | "link" | number;

export type Seats = Readonly<Record<Color, Seat>>;

export const ONE_SCREEN: Seats = { white: "human", black: "human" };

export const LEVELS = { least: 1, usual: 3, most: 8 } as const;

export function isSeat(value: unknown): value is Seat {
  if (typeof value !== "number") return value === "human" || value === "link";
  return Number.isInteger(value) && value >= LEVELS.least && value <= LEVELS.most;
}

/** Reads what `String(seat)` wrote. */
export function readSeat(text: string | null | undefined): Seat | undefined {
  return [text, Number(text)].find(isSeat);
}

export function isComputer(seat: Seat): seat is number {
  return typeof seat === "number";
}

export function hasSeat({ white, black }: Seats, seat: Seat): boolean {
  return white === seat || black === seat;
}

/** A person at this screen playing `side`. */
export function against(opponent: Seat, side: Color): Seats {
  return side === "white"
    ? { white: "human", black: opponent }
    : { white: opponent, black: "human" };
}

/** The side whose edge belongs at the bottom of the board. */
export function nearSide(seats: Seats): Color {
  return seats.black === "human" && seats.white !== "human" ? "black" : "white";
}
