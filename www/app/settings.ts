import { USUAL_AIDS } from "../state/aids.ts";
import type { Appearance } from "../state/scene.ts";
import { Shelf } from "./storage.ts";

export interface Settings extends Appearance {
  theme: "auto" | "light" | "dark";
  evaluation: boolean;
}

const SWITCHES = { ...USUAL_AIDS, coordinates: true, evaluation: false, sound: true };

export type Switch = keyof typeof SWITCHES;

const shelf = new Shelf("settings");

export function loadSettings(): Settings {
  const stored = shelf.read("page")?.value ?? {};
  const { look, theme } = stored;
  const switches = Object.entries(SWITCHES).map(([name, usual]) => [
    name,
    typeof stored[name] === "boolean" ? stored[name] : usual,
  ]);
  return {
    ...(Object.fromEntries(switches) as typeof SWITCHES),
    look: look === "go" || look === "chess" ? look : "auto",
    theme: theme === "light" || theme === "dark" ? theme : "auto",
  };
}

export function saveSettings(settings: Settings): string | undefined {
  return shelf.write("page", settings);
}
