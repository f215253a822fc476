// The presets in the page's words. `preset` is the name that leads a rules text, such as "starter".

import { t } from "../text/index.ts";

export function presetName(preset: string): string {
  return t(`preset-${preset}`);
}

/** What it is like to play, in a sentence. */
export function presetSentence(preset: string): string {
  return t(`preset-${preset}.about`);
}
