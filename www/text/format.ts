// Turns a message's id and arguments into text. No sentence is put together anywhere else.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { ENGLISH } from "./english.ts";
import { PSEUDO_LOCALE, pseudoLocalize } from "./pseudo.ts";

export type Args = Record<string, FluentVariable>;

const isPseudo = globalThis.navigator?.language === PSEUDO_LOCALE;

/** The language of the text, for `Intl`. */
export const locale = "en-GB";

const bundle = new FluentBundle(locale, {
  // The marks that isolate an argument would end up in files and on the clipboard.
  useIsolating: false,
  transform: isPseudo ? pseudoLocalize : undefined,
});
bundle.addResource(new FluentResource(ENGLISH));

/** `id` names a message or, after a dot, one of its attributes. */
function patternOf(id: string): Parameters<FluentBundle["formatPattern"]>[0] | undefined {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  return (attribute ? message?.attributes[attribute] : message?.value) ?? undefined;
}

export function hasMessage(id: string): boolean {
  return patternOf(id) !== undefined;
}

/** A message as text. It throws if the message, or an argument of it, is missing. */
export function t(id: string, args?: Args): string {
  const pattern = patternOf(id);
  if (pattern === undefined) throw new ReferenceError(id);
  return bundle.formatPattern(pattern, args);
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
export function listed(items: readonly string[], type?: Intl.ListFormatType): string {
  const parts = new Intl.ListFormat(locale, { type }).formatToParts(items);
  const shown = ({ type, value }: (typeof parts)[number]): string =>
    isPseudo && type === "literal" ? pseudoLocalize(value) : value;
  return parts.map(shown).join("");
}
