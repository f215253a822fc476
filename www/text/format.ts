// Turns a message's id and arguments into text. No sentence is put together anywhere else.

import type { FluentBundle, FluentVariable } from "@fluent/bundle";
import { bundleOf, patternOf } from "./bundle.ts";
import { ENGLISH } from "./english.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import { PSEUDO_LOCALE, pseudoLocalize } from "./pseudo.ts";

export type Args = Record<string, FluentVariable>;

const isPseudo = globalThis.navigator?.language === PSEUDO_LOCALE;

const english = bundleOf(LANGUAGES.en.locale, ENGLISH, isPseudo ? pseudoLocalize : undefined);
const bundles = new Map<Language, FluentBundle>([["en", english]]);

/** The language in which text is being made. */
export let language: Language = "en";

/** The same, for `Intl` and the attribute `lang`. */
export let locale: string = LANGUAGES.en.locale;

/** `source` is the text of its Fluent files. */
export function addLanguage(added: Language, source: string): void {
  bundles.set(added, bundleOf(LANGUAGES[added].locale, source));
}

export function hasLanguage(wanted: Language): boolean {
  return bundles.has(wanted);
}

/** Makes all further text in this language or, unless it has been added, in English. */
export function useLanguage(wanted: Language): void {
  language = hasLanguage(wanted) ? wanted : "en";
  locale = LANGUAGES[language].locale;
}

/** For words that go into a record, which is the same whoever saves it. */
export function inEnglish<T>(make: () => T): T {
  const before = language;
  useLanguage("en");
  try {
    return make();
  } finally {
    useLanguage(before);
  }
}

/** Keeps what `make` returns, for as long as the language stays the same. */
export function perLanguage<T>(make: () => T): () => T {
  let kept: { language: Language; value: T } | undefined;
  return () => {
    if (kept?.language !== language) kept = { language, value: make() };
    return kept.value;
  };
}

export function hasMessage(id: string): boolean {
  return patternOf(english, id) !== undefined;
}

/** Nothing if the translation lacks the message, or has a fault in it. */
function translated(id: string, args?: Args): string | undefined {
  const bundle = bundles.get(language);
  const pattern = bundle && patternOf(bundle, id);
  const faults: Error[] = [];
  const text = pattern && bundle.formatPattern(pattern, args, faults);
  return faults.length === 0 ? text : undefined;
}

function original(id: string, args?: Args): string {
  const pattern = patternOf(english, id);
  if (pattern === undefined) throw new ReferenceError(id);
  return english.formatPattern(pattern, args);
}

/** A message as text. It throws if English too lacks the message, or an argument for it. */
export function t(id: string, args?: Args): string {
  return translated(id, args) ?? original(id, args);
}

/** A noncharacter, which Unicode keeps for a program's own use. */
const SLOT = "\ufdd0";

/** A message in parts, with each of `slots`, such as a link, where its argument stands. */
export function tParts<T>(id: string, slots: Record<string, T>, args?: Args): (string | T)[] {
  const markers = Object.keys(slots).map((name) => [name, SLOT + name + SLOT]);
  const text = t(id, { ...args, ...Object.fromEntries(markers) });
  return text.split(SLOT).map((part, index) => (index % 2 === 1 ? (slots[part] ?? part) : part));
}

/** "Rook, Bishop and Knight". */
export function listed(
  items: readonly string[],
  type?: Exclude<Intl.ListFormatType, "unit">,
): string {
  const parts = new Intl.ListFormat(locale, { type }).formatToParts(items);
  const shown = ({ type, value }: (typeof parts)[number]): string =>
    isPseudo && language === "en" && type === "literal" ? pseudoLocalize(value) : value;
  return parts.map(shown).join("");
}

/** "Fork, Pin": items that make no sentence, and have no "and". */
export function enumerated(...items: readonly (string | false | undefined)[]): string {
  return items.filter(Boolean).join(t("list-comma"));
}

/** The marks of Chinese and Japanese, which bring their own space. */
const FULL_WIDTH_END = /[。！？：）」』]$/;

/** Sentences one after another. Any that is not there is left out. */
export function paragraph(...sentences: readonly (string | false | undefined)[]): string {
  const spaced = (text: string, next: string): string =>
    text === "" || FULL_WIDTH_END.test(text) ? text + next : `${text} ${next}`;
  return sentences.flatMap((sentence) => sentence || []).reduce(spaced, "");
}
