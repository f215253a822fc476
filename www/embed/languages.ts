// An embed's language. Its script has room for English only, so each other is a script beside it.

import { attributeAround } from "../common/lang.ts";
import { loadLanguage } from "../common/load-language.ts";
import { Notifier } from "../common/notifier.ts";
import { addLanguage, hasLanguage, type Language, languageOf } from "../text/index.ts";

/** A script can find itself only while it first runs. */
const OWN_SCRIPT = document.currentScript;
/** The single file's script also serves as an embed's, and carries every language. */
const CARRIES_ALL = import.meta.env.MODE !== "embed" && import.meta.env.MODE !== "viewer";
/** A board waits no longer for its language. It is then shown in English until that arrives. */
const PATIENCE_MS = 3000;

const arrivals = new Notifier();
const requests = new Map<Language, Promise<unknown>>();

// A language's script hands over its text in an event, so that it leaves no global behind.
document.addEventListener("gochess-language", (event) => {
  const { detail } = event as CustomEvent<{ language: Language; source: string }>;
  addLanguage(detail.language, detail.source);
  arrivals.notify();
});

/** Unlike `fetch`, a script element works from `file://`, and from another site without CORS. */
function runScriptOf(language: Language): Promise<unknown> {
  if (!(OWN_SCRIPT instanceof HTMLScriptElement && OWN_SCRIPT.src)) return Promise.resolve();
  const script = document.createElement("script");
  const hasEnded = new Promise((end) => {
    script.src = new URL(`go-chess.${language}.js`, OWN_SCRIPT.src).href;
    script.nonce = OWN_SCRIPT.nonce;
    script.addEventListener("load", end);
    script.addEventListener("error", end);
    setTimeout(end, PATIENCE_MS);
    document.head.append(script);
  });
  // Trusted Types may forbid it.
  return hasEnded.catch(() => {}).finally(() => script.remove());
}

function wantedBy(element: Element): Language {
  return languageOf(attributeAround(element, "lang") ?? "") ?? "en";
}

/** Asks once for the language that an element should speak. It never rejects. */
export async function requestLanguage(element: Element): Promise<void> {
  const language = wantedBy(element);
  if (hasLanguage(language)) return;
  if (!requests.has(language))
    requests.set(language, CARRIES_ALL ? loadLanguage(language) : runScriptOf(language));
  await requests.get(language);
}

/** The language that an element should speak, if it is here, and otherwise English. */
export function spokenBy(element: Element): Language {
  const language = wantedBy(element);
  return hasLanguage(language) ? language : "en";
}

/** Tells whenever an element's language may have changed. Returns the function that stops that. */
export function watchLanguage(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  for (const root of [document, element.getRootNode()])
    observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
  const unsubscribe = arrivals.subscribe(changed);
  return () => {
    observer.disconnect();
    unsubscribe();
  };
}
