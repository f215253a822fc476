import type { Color, Style } from "../engine/index.ts";
import { LEVELS, STYLE_NAMES } from "./opponents.ts";

/** A level, and after it any style but the classic one. */
export type ComputerSeat = number | `${number}-${Style}`;

/** Who plays a side: someone at this screen, a friend by link or live, or the computer. */
export type Seat = "human" | "link" | "live" | ComputerSeat;

export type Seats = Readonly<Record<Color, Seat>>;

export const ONE_SCREEN: Seats = { white: "human", black: "human" };

/** The tags of a record that hold the players' names. They are the same in every language. */
export const SIDE_TAGS: Readonly<Record<Color, string>> = { white: "White", black: "Black" };

export function computerSeat(level: number, style: Style): ComputerSeat {
  return style === "classic" ? level : `${level}-${style}`;
}

export function opponentIn(seat: ComputerSeat): { level: number; style: Style } {
  const [level, style = "classic"] = String(seat).split("-");
  return { level: Number(level), style: style as Style };
}

export function isSeat(value: unknown): value is Seat {
  if (value === "human" || value === "link" || value === "live") return true;
  const level = Number.parseInt(String(value), 10);
  const isLevel = level >= LEVELS.min && level <= LEVELS.max;
  return isLevel && STYLE_NAMES.some((style) => value === computerSeat(level, style));
}

/** Reads what `String(seat)` wrote. */
export function readSeat(text: string | null | undefined): Seat | undefined {
  return [text, Number(text)].find(isSeat);
}

export function isComputer(seat: Seat): seat is ComputerSeat {
  return seat !== "human" && seat !== "link" && seat !== "live";
}

/** Whether someone plays from elsewhere. */
export function hasRemotePlayer(seats: Seats): boolean {
  return hasSeat(seats, "link") || hasSeat(seats, "live");
}

/** Whether the same sides are played here, and against a friend in both or in neither. */
export function haveSameRoles(first: Seats, second: Seats): boolean {
  const isAlike = (color: Color): boolean =>
    (first[color] === "human") === (second[color] === "human");
  return isAlike("white") && isAlike("black") && hasRemotePlayer(first) === hasRemotePlayer(second);
}

/** The seats with a friend who plays live answering by link instead. */
export function byLink({ white, black }: Seats): Seats {
  return { white: white === "live" ? "link" : white, black: black === "live" ? "link" : black };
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

/** The person's side and the computer's seat, in a game between the two. */
export function soloOf({
  white,
  black,
}: Seats): { side: Color; computer: ComputerSeat } | undefined {
  if (white === "human" && isComputer(black)) return { side: "white", computer: black };
  if (black === "human" && isComputer(white)) return { side: "black", computer: white };
  return undefined;
}

/** The side whose edge belongs at the bottom of the board. */
export function nearSide(seats: Seats): Color {
  return seats.black === "human" && seats.white !== "human" ? "black" : "white";
}
