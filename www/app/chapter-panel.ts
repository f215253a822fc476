import { html, nothing } from "lit";
import { menu } from "../panels/fields.ts";
import type { Markup } from "../panels/parts.ts";
import { button, iconButton } from "../panels/parts.ts";
import { nameOf, titleOf } from "../study/studies.ts";
import { messageOf } from "../text/index.ts";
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
      app.tell(`That chapter is damaged. ${messageOf(error)}`, true);
    }
  };
  return html`<section class="panel chapter" slot="news" aria-label="Study">
    <b>${titleOf(study)}</b>
    <div class="buttons">
      ${menu("Chapter", choices, match.id, open)}
      ${button("Comment", () => app.showDialog(notesDialog(app, app.view)))}
      ${button("Draw", () => app.showDialog(pictureDialog(app)))}
      ${iconButton("edit", "Edit study", () => app.showDialog(studyDialog(app, id)))}
    </div>
  </section>`;
}
