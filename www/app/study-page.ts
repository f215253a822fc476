// A study as one HTML page, which needs no other file.

import { refusal } from "../common/refusal.mjs";
import { language, locale, t } from "../text/index.ts";
import { escaped, IS_SITE } from "./snippets.ts";

/** A script can find itself only while it first runs. */
const OWN_SCRIPT = document.currentScript;

/**
 * A script that defines `<go-chess>`, with its licence notices. The single file has no go-chess.js
 * beside it, so it gives its own script, which does that job on a page that has the element.
 */
async function embedScript(): Promise<string> {
  if (!IS_SITE) {
    const notices = document.getElementById("notices")?.textContent ?? "";
    return `${OWN_SCRIPT?.textContent}\n/*! ${notices.replaceAll("*/", "* /")}*/`;
  }
  const files = language === "en" ? ["go-chess.js"] : ["go-chess.js", `go-chess.${language}.js`];
  return (await Promise.all(files.map(fetchScript))).join(";\n");
}

async function fetchScript(file: string): Promise<string> {
  const response = await fetch(file).catch(() => undefined);
  // Some hosts answer for a missing file with a page.
  const script = response?.ok ? await response.text() : "";
  if (/^\s*[^\s<]/.test(script)) return script;
  const message = `A web page needs the file ${file}, which this site did not give. Check your network, and try again.`;
  throw refusal("no-script", message, { status: response?.status ?? null });
}

/** Neither a tag nor a comment of HTML may begin within a script. In its strings, this is a `<`. */
function inert(script: string): string {
  return script.replace(/<(\/script|script|!--)/gi, "\\x3c$1");
}

export async function studyPage(title: string, record: string): Promise<string> {
  const script = await embedScript();
  return `<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>body { max-width: clamp(720px, 100dvh + 260px, 1200px); margin: 0 auto; padding: 8px; }</style>
</head>
<body>
<noscript>${escaped(t("study-needs-script"))}</noscript>
<main><go-chess mode="study" hide="full-page" record="${escaped(record)}"></go-chess></main>
<script>${inert(script)}</script>
</body>
</html>
`;
}
