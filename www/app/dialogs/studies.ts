import { html, nothing, type TemplateResult } from "lit";
import { download } from "../../common/download.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { problem } from "../../panels/fields.ts";
import type { Markup } from "../../panels/parts.ts";
import { button, iconButton } from "../../panels/parts.ts";
import type { Entry } from "../../storage/store.ts";
import type { Study } from "../../study/studies.ts";
import { titleOf } from "../../study/studies.ts";
import { messageOf, t } from "../../text/index.ts";
import type { App } from "../app.ts";
import { studyDialog } from "./study.ts";

function unreadableRow({ id, raw, isNewer }: Entry<Study>): TemplateResult {
  const title = t(isNewer ? "studies-newer" : "studies-damaged");
  return html`<li>
    <button class="choice" disabled><b>${title}</b> <span>${t("studies-loose-chapters")}</span></button>
    ${iconButton("save", t("studies-save-unreadable"), () => download(`gochess-${id}.txt`, raw))}
  </li>`;
}

/** The studies by title, or nothing if there are none. */
export function studyList(app: App): Markup {
  const entries = app.studies.entries();
  if (entries.length === 0) return nothing;
  const title = ({ value }: Entry<Study>): string => (value ? titleOf(value) : "");
  const row = (entry: Entry<Study>): TemplateResult => {
    const study = app.studies.get(entry.id);
    if (!study) return unreadableRow(entry);
    const chapters = t("studies-chapters", { count: study.chapters.length });
    const details = [t("study-heading"), study.author, chapters];
    return html`<li><button class="choice" @click=${() => app.showDialog(studyDialog(app, entry.id))}>
      <b translate="no">${titleOf(study)}</b> <span>${details.filter(Boolean).join(" · ")}</span>
    </button></li>`;
  };
  entries.sort((first, second) => title(first).localeCompare(title(second)));
  return html`<ul class="games" aria-label=${t("studies-title")}>${entries.map(row)}</ul>`;
}

export function studiesDialog(app: App): Dialog {
  let error = "";
  const create = (): void => {
    try {
      app.showDialog(studyDialog(app, app.studies.create(app.settings.name)));
    } catch (refusal) {
      error = messageOf(refusal);
      app.notify();
    }
  };
  return {
    title: t("studies-title"),
    body: () => html`<p>${t("studies-about")}</p>
      ${studyList(app)}${problem(error)}`,
    footer: () => button(t("studies-new"), create, "primary"),
  };
}
