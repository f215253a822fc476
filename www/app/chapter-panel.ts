import { html, nothing } from "lit";
import { menu } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, iconButton } from "../panels/parts.ts";
import { nameOf, titleOf } from "../study/studies.ts";
import { messageOf, t } from "../text/index.ts";
import type { App } from "./app.ts";
import { notesDialog } from "./dialogs/notes.ts";
import { pictureDialog } from "./dialogs/picture.ts";
import { studyDialog } from "./dialogs/study.ts";

/** Beside a chapter's board: its study, the other chapters, and the ways to annotate it. */
export function chapterPanel(app: App): Markup {
  const { studies, match } = app;
  const id = studies.owners().get(match.id);
  const study = id === undefined ? undefined : studies.get(id);
  if (id === undefined || !study?.chapters.some((chapter) => chapter.id === match.id))
    return nothing;
  const choices = study.chapters.map(
    (chapter, index) => [chapter.id, `${index + 1}. ${nameOf(chapter, index)}`] as const,
  );
  const open = (chapterId: string): void => {
    try {
      app.openChapter(chapterId);
    } catch (error) {
      app.tell(t("study-damaged-chapter", { cause: messageOf(error) }), true);
    }
  };
  return html`<section class="panel chapter" slot="news" aria-label=${t("study-heading")}>
    <b translate="no">${titleOf(study)}</b>
    <div class="buttons">
      ${menu(t("chapter-menu"), choices, match.id, open)}
      ${button(t("study-comment"), () => app.showDialog(notesDialog(app, app.view)), "quiet")}
      ${button(t("study-draw"), () => app.showDialog(pictureDialog(app)), "quiet")}
      ${iconButton("edit", t("study-edit"), () => app.showDialog(studyDialog(app, id)))}
    </div>
  </section>`;
}
