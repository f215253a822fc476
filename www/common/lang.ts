// Two boards on one page may differ in language, and they share the code that makes text.

import { type Language, useLanguage } from "../text/index.ts";

/** An attribute of this element, or of the nearest around it, in or outside of any shadow root. */
export function attributeAround(element: Element, name: string): string | undefined {
  const near = element.closest(`[${name}]`)?.getAttribute(name);
  const root = element.getRootNode();
  return near ?? (root instanceof ShadowRoot ? attributeAround(root.host, name) : undefined);
}

/** For an element that is about to render. An embed marks its language; the full page has but one. */
export function useLanguageOf(element: Element): void {
  const language = attributeAround(element, "data-gochess-language");
  if (language) useLanguage(language as Language);
}
