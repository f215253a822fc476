// The languages that have catalogues. Each key is also the name of its folder.

/** `name` is the language's own for itself. `locale` is for `Intl` and the attribute `lang`. */
export const LANGUAGES = {
  de: { name: "Deutsch", locale: "de" },
  en: { name: "English", locale: "en-GB" },
  es: { name: "Español", locale: "es" },
  fr: { name: "Français", locale: "fr" },
  pt: { name: "Português", locale: "pt-BR" },
  ru: { name: "Русский", locale: "ru" },
  ja: { name: "日本語", locale: "ja" },
  zh: { name: "简体中文", locale: "zh-Hans" },
  ko: { name: "한국어", locale: "ko" },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = /* @__PURE__ */ Object.keys(LANGUAGES) as Language[];

/** The language of a tag such as "pt-PT", whatever its region or script, if it is one of ours. */
export function languageOf(tag: string): Language | undefined {
  const [code] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGE_CODES.find((language) => language === code);
}

/** The first of a browser's preferences that is one of ours, or else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(languageOf).find(Boolean) ?? "en";
}
