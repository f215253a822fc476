// All that the board is told: a picture as plain data.

import type { Figure } from "../art/index.ts";

export type SideColor = Figure["color"];

export type Look = "go" | "chess";

export interface Piece extends Figure {
  square: string;
  /** The unit's name, for screen readers. */
  name: string;
}

/** What tells one unit on the board from another. */
export type Placed = Pick<Piece, "square" | "color" | "code" | "wazirs" | "ferzes">;

export type MarkKind =
  | "last"
  | "captured"
  | "check"
  | "checker"
  | "selected"
  | "catalyst"
  | "candidate"
  | "move"
  | "capture"
  | "target"
  | "reach"
  | "attacked"
  | "doomed"
  | "hint"
  | "threatened"
  | "hanging"
  | "atari"
  | "cursor";

export type Brush = "green" | "red" | "blue" | "yellow";

/** An arrow, or without `to` a ring. */
export interface Shape {
  from: string;
  /** Where an arrow bends. */
  via?: string | null;
  to?: string;
  /** Blue if left out. */
  brush?: Brush;
}

/** A few characters on a square. */
export interface Inscription {
  square: string;
  text: string;
  /** Whether it keeps to a corner even of an empty square, so that an arrow's head can be seen. */
  isAside?: boolean;
}

/** For each point, from -1 if it is sure to be Black's to 1 if it is sure to be White's. */
export type Owners = Readonly<Record<string, number>>;

export interface Scene {
  size: number;
  orientation: SideColor;
  look: Look;
  /** Whether the squares of chess are ruled as in shogi, and not chequered. */
  isRuled?: boolean;
  coordinates: boolean;
  units: readonly Piece[];
  /** The position in words. */
  description: string;
  turn?: SideColor;
  /** The move that led here, whose legs an animation follows. */
  moved?: Shape | null;
  /** Whether the armies are still to line up. */
  awaitsLineUp?: boolean;
  /** The pieces that have just lined up, and where each came from. */
  linedUp?: readonly (Placed & { from: string })[];
  /** The stones that have just left the board as chess began. */
  cleared?: readonly Placed[];
  /** The stones that territory has just given. */
  filled?: readonly Placed[];
  /** Who will probably own each point when the drops end. */
  owners?: Owners | undefined;
  /** The stones that territory would give. */
  territory?: readonly Placed[];
  /** The paths by which a king is in check. */
  checks?: readonly Shape[];
  marks: Partial<Record<MarkKind, readonly string[]>>;
  /** How deep the homes are, if they are shown, and whose is the only place to play. */
  homes?: { depth: number; required: SideColor | undefined };
  /** Units that are not there yet. */
  ghosts?: readonly Piece[];
  /** Units on their way out. */
  faded?: readonly string[];
  /** The unit that follows the pointer. */
  carried?: string;
  shapes?: readonly Shape[];
  inscriptions?: readonly Inscription[];
  /** Opposite corners of the part that is shown. */
  crop?: readonly [string, string] | undefined;
  /** A square picked out by lines across the board, because a finger hides it. */
  crosshair?: string;
  label?: { square: string; title: string; cue: string };
  /** Whether a click on the hovered square does something. */
  isClickable?: boolean;
}
