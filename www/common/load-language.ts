// Where a translation comes from. The scripts for other people's pages have embed/languages.ts.

import { FILES, PACKED } from "virtual:translations";
import { addLanguage, hasLanguage, type Language } from "../text/index.ts";
import { unpack } from "./unpack.ts";

/** For a script that carries them all. */
export function unpackLanguage(language: Language): void {
  if (hasLanguage(language)) return;
  const sources = JSON.parse(new TextDecoder().decode(unpack(PACKED)));
  addLanguage(language, sources[language]);
}

/** The site has a file for each. If that cannot be had, `hasLanguage` goes on saying no. */
async function fetchLanguage(language: Language): Promise<void> {
  if (hasLanguage(language)) return;
  try {
    const response = await fetch(FILES[language] ?? "");
    if (response.ok) addLanguage(language, await response.text());
  } catch {
    // The network is down, and the next call tries again.
  }
}

export async function loadLanguage(language: Language): Promise<void> {
  if (import.meta.env.MODE === "site") await fetchLanguage(language);
  else unpackLanguage(language);
}
