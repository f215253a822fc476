import { html, type TemplateResult } from "lit";
import { costNote } from "../../engine/credit.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { howToPlay } from "../../panels/how-to-play.ts";
import { button } from "../../panels/parts.ts";
import { paragraph, t, tParts } from "../../text/index.ts";
import type { App } from "../app.ts";
import { IS_SITE } from "../snippets.ts";
import { rulesInForceDialog } from "./rules-in-force.ts";

let carriedNotices: string | undefined;

/** The site has the licence notices as a file. The single file carries them in an element. */
function noticesUrl(): string {
  if (IS_SITE) return "notices.txt";
  const text = document.getElementById("notices")?.textContent ?? "";
  carriedNotices ??= URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  return carriedNotices;
}

export function aboutDialog(app: App): Dialog {
  const catalogue = app.catalogueInPlay;
  const link = (): TemplateResult =>
    html`<a href=${noticesUrl()} target="_blank">${t("about-licences-link")}</a>`;
  const footer = (): TemplateResult =>
    button(t("about-rules"), () => app.showDialog(rulesInForceDialog(app)));
  return {
    title: t("about-title"),
    body: () => html`
      ${howToPlay(catalogue)}
      <p class="note">${paragraph(t("about-credit"), costNote(catalogue.pieceRules))}</p>
      <p class="note">${t("about-translations")}</p>
      <p class="note">${tParts("about-licences", { link: link() })}</p>`,
    ...(app.hasGame && { footer }),
  };
}
