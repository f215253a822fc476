// HTML for an author to paste into a page.

/** The single file has no site around it, wherever it is opened from. */
export const IS_SITE = import.meta.env.MODE === "site";

export const siteUrl = (): string => (IS_SITE ? new URL(".", location.href).href : "");

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;" };

/** To one line of ASCII: the field drops line ends, and the author's page may be in any encoding. */
export const escaped = (text: string): string =>
  text.replace(/[&"<]|[^ -~]/gu, (sign) => ENTITIES[sign] ?? `&#${sign.codePointAt(0)};`);

/** Empty attributes are left out. */
export function scriptSnippet(script: string, attributes: Record<string, string>): string {
  const written = Object.entries(attributes)
    .filter(([, text]) => text)
    .map(([name, text]) => ` ${name}="${escaped(text)}"`);
  return `<script src="${siteUrl()}${script}"></script><go-chess${written.join("")}></go-chess>`;
}

/** The page inside fits itself to whatever size the frame gets. */
export function frameSnippet(attributes: Record<string, string>, link: string): string {
  const query = new URLSearchParams(Object.entries(attributes).filter(([, text]) => text));
  const url = escaped(`${siteUrl()}embed.html?${query}#${link}`);
  return `<iframe src="${url}" title="goChess" width="860" height="620" style="border:0;max-width:100%"></iframe>`;
}
