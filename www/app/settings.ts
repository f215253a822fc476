import * as v from "valibot";
import { Store } from "../storage/store.ts";
import { LANGUAGE_CODES, type Language } from "../text/index.ts";
import { DEFAULT_AIDS } from "../view/aids.ts";

const flag = (fallback: boolean): v.GenericSchema<unknown, boolean> =>
  v.fallback(v.boolean(), fallback);

/** The settings that have alternatives. The first of each is its default. */
export const CHOICES = {
  theme: ["auto", "light", "dark"],
  board: ["wood", "green", "blue"],
  look: ["auto", "go", "chess"],
  pieces: ["pictures", "letters"],
  wedges: ["kanji", "moves"],
} as const;

const choice = <Value extends string>(
  values: readonly [Value, ...Value[]],
): v.GenericSchema<unknown, Value> => v.fallback(v.picklist(values), values[0]);

/** A field that is missing or cannot be read has its default. */
const SettingsSchema = v.object({
  language: choice<"auto" | Language>(["auto", ...LANGUAGE_CODES]),
  theme: choice(CHOICES.theme),
  board: choice(CHOICES.board),
  look: choice(CHOICES.look),
  pieces: choice(CHOICES.pieces),
  wedges: choice(CHOICES.wedges),
  tags: flag(true),
  coordinates: flag(true),
  evaluation: flag(false),
  sound: flag(true),
  attacked: flag(DEFAULT_AIDS.attacked),
  hanging: flag(DEFAULT_AIDS.hanging),
  atari: flag(DEFAULT_AIDS.atari),
  checks: flag(DEFAULT_AIDS.checks),
  handover: flag(DEFAULT_AIDS.handover),
  forecast: flag(DEFAULT_AIDS.forecast),
  name: v.fallback(v.string(), ""),
  relays: v.fallback(v.string(), ""),
  ice: v.fallback(v.string(), ""),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export type Switch = Exclude<
  keyof Settings,
  keyof typeof CHOICES | "language" | "name" | "relays" | "ice"
>;

const store = new Store("settings", SettingsSchema);

function load(): Settings {
  return store.read("page")?.value ?? v.parse(SettingsSchema, {});
}

/** The settings in force. Those that storage refuses hold for this visit. */
export class SavedSettings {
  values = load();
  #isSaved = true;

  /** Catches up with other tabs. */
  refresh(): void {
    if (this.#isSaved) this.values = load();
  }

  /** Returns why the change could not be saved, if so. */
  change(changes: Partial<Settings>): string | undefined {
    this.values = { ...this.values, ...changes };
    const failure = store.write("page", this.values);
    this.#isSaved = !failure;
    return failure;
  }
}
