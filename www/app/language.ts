// The full page's language: the one in the settings, or else the browser's.

import { loadLanguage } from "../common/load-language.ts";
import { hasLanguage, type Language, language, locale, useLanguage } from "../text/index.ts";
import { preferredLanguage } from "../text/languages.ts";
import type { Settings } from "./settings.ts";

export function wantedLanguage(settings: Settings): Language {
  return settings.language === "auto" ? preferredLanguage(navigator.languages) : settings.language;
}

let latest: Language | undefined;

/** Loads a language and has the page speak it, unless it cannot be had or another is asked for meanwhile. */
export async function switchLanguage(
  wanted: Language,
): Promise<"switched" | "failed" | "outdated"> {
  latest = wanted;
  await loadLanguage(wanted);
  if (latest !== wanted) return "outdated";
  if (hasLanguage(wanted)) useLanguage(wanted);
  document.documentElement.lang = locale;
  return language === wanted ? "switched" : "failed";
}
