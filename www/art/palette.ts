export type SideColor = "white" | "black";

/** The directions that a part stands for. Each has its own enamel. */
export type Accent = "orthogonal" | "diagonal" | "both" | "oblique";

export type Material = Accent | "body" | "ivory" | "detail";

export interface Palette extends Record<Material, string> {
  /** Six hex digits: a stone's rim appends its own opacity. */
  outline: string;
  /** Lifts the outline off a dark panel. */
  halo: string;
  highlight: string;
  shade: string;
  /** A stone from its lit spot to its far rim. */
  stone: readonly [string, string, string];
}

// Enamels are dark on white and light on black, so that they survive greyscale.
export const palettes: Record<SideColor, Palette> = {
  white: {
    body: "#fcf8ee",
    ivory: "#ffffff",
    detail: "#241d17",
    orthogonal: "#a82a24",
    diagonal: "#1f5396",
    both: "#6d3a94",
    oblique: "#17633d",
    outline: "#1d1712",
    halo: "#00000000",
    highlight: "#ffffff38",
    shade: "#5c3d142b",
    stone: ["#ffffff", "#f5f1e8", "#c4bdae"],
  },
  black: {
    body: "#3a3a40",
    ivory: "#f1e9d6",
    detail: "#e6e2da",
    orthogonal: "#fb8a66",
    diagonal: "#74b8f7",
    both: "#c79bf7",
    oblique: "#7fdba4",
    outline: "#09090b",
    halo: "#ffffff52",
    highlight: "#ffffff47",
    shade: "#00000047",
    stone: ["#63666d", "#26272b", "#0b0b0d"],
  },
};
