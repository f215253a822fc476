export interface Colors {
  /** The frame, and the whole board while it looks like one of Go. */
  wood: string;
  light: string;
  dark: string;
}

export const BOARD_COLORS = {
  wood: { wood: "#dfb56c", light: "#f0dfbd", dark: "#b98d5f" },
  green: { wood: "#b7c496", light: "#ebedd3", dark: "#7c9c6a" },
  blue: { wood: "#a9bdcb", light: "#e1e8ed", dark: "#7b97ad" },
} as const satisfies Record<string, Colors>;

export type BoardColor = keyof typeof BOARD_COLORS;

/** Declarations that give these colours to every board inside an element. */
export function boardStyle(name: BoardColor): string {
  const { wood, light, dark } = BOARD_COLORS[name];
  return `--gochess-wood: ${wood}; --gochess-light-square: ${light}; --gochess-dark-square: ${dark}`;
}
