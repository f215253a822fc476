import type { Appearance } from "../state/scene.ts";
import { Shelf } from "./storage.ts";

export interface Settings extends Appearance {
  theme: "auto" | "light" | "dark";
  evaluation: boolean;
}

const shelf = new Shelf("settings");

export function loadSettings(): Settings {
  const { look, theme, coordinates, evaluation } = shelf.read("page")?.value ?? {};
  return {
    look: look === "go" || look === "chess" ? look : "auto",
    theme: theme === "light" || theme === "dark" ? theme : "auto",
    coordinates: coordinates !== false,
    evaluation: evaluation === true,
  };
}

export function saveSettings(settings: Settings): string | undefined {
  return shelf.write("page", settings);
}
