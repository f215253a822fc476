import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../common/download.ts";
import { Collection, Game } from "../../engine/index.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { field, fileButton, problem } from "../../panels/fields.ts";
import { button, fieldText, iconButton } from "../../panels/parts.ts";
import type { Chapter, Study } from "../../study/studies.ts";
import { nameOf, titleOf } from "../../study/studies.ts";
import { addGame, addGames, writeStudy } from "../../study/study-file.ts";
import { language, messageOf, t } from "../../text/index.ts";
import type { App } from "../app.ts";
import { bytesOf } from "../read-file.ts";
import { studyPage } from "../study-page.ts";
import { setAsideDialog } from "./set-aside.ts";

const MAX_NAME_LENGTH = 200;

function fileName(study: Study, ending: string): string {
  const words = titleOf(study).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["study"];
  return `${words.join("-").slice(0, 60)}.${ending}`;
}

/** The position on show, with its comment and drawings. */
function positionOnShow({ match, view: { cursor } }: App): Game {
  const game = new Game(match.game.rules, cursor.shown.position());
  game.setComment(0, cursor.comment);
  return game;
}

/** Every change is saved at once. `notes` tell of the file that has brought the study. */
export function studyDialog(app: App, id: string, notes: readonly string[] = []): Dialog {
  const { studies } = app;
  let faults = notes;
  /** The id of the chapter, or of the study, that is about to be deleted. */
  let deleting = "";

  const attempt = async (task: () => unknown): Promise<void> => {
    faults = [];
    deleting = "";
    try {
      await task();
    } catch (refusal) {
      faults = [messageOf(refusal)];
    }
    app.notify();
  };
  const doing = (task: () => unknown) => (): void => void attempt(task);
  const askToDelete = (doomed: string) => (): void => {
    deleting = doomed;
    app.notify();
  };
  const textField = (
    label: string,
    value: string,
    placeholder: string,
    write: (text: string) => void,
  ): TemplateResult =>
    html`<input aria-label=${label} placeholder=${placeholder} maxlength=${MAX_NAME_LENGTH} .value=${live(value)}
      @input=${(event: Event) => attempt(() => write(fieldText(event)))}>`;

  const addFile = async (file: File): Promise<void> => {
    const games = new Collection(await bytesOf(file), app.match.game.rules, language);
    try {
      faults = await addGames(studies, id, games);
    } finally {
      games.free();
    }
  };
  const deleteStudy = ({ chapters }: Study): void => {
    for (const chapter of chapters) app.deleteGame(chapter.id);
    studies.remove(id);
    app.showDialog(undefined);
  };
  const savePage = async (study: Study): Promise<void> => {
    const page = await studyPage(titleOf(study), writeStudy(app.library, id, study));
    download(fileName(study, "html"), page);
  };

  const row = (chapter: Chapter, index: number, count: number): TemplateResult => {
    const number = index + 1;
    const move = (places: number) => doing(() => studies.moveChapter(id, chapter.id, places));
    const rename = (name: string): void => studies.renameChapter(id, chapter.id, name);
    const setAside = app.library.get(chapter.id)?.setAside.length ?? 0;
    const showSetAside = (): void => {
      app.openChapter(chapter.id);
      if (app.match.id === chapter.id) app.showDialog(setAsideDialog(app, app.match));
    };
    const tools =
      chapter.id === deleting
        ? [
            button(
              t("study-confirm-delete"),
              doing(() => app.deleteGame(chapter.id)),
            ),
            button(t("study-keep"), askToDelete(""), "quiet"),
          ]
        : [
            setAside > 0
              ? button(t("study-set-aside", { count: setAside }), doing(showSetAside), "quiet")
              : nothing,
            button(
              t("study-open-chapter"),
              doing(() => app.openChapter(chapter.id)),
            ),
            iconButton("raise", t("study-raise-chapter", { number }), move(-1), index > 0),
            iconButton("lower", t("study-lower-chapter", { number }), move(1), number < count),
            iconButton("bin", t("study-delete-chapter", { number }), askToDelete(chapter.id)),
          ];
    return html`<li aria-current=${chapter.id === app.match.id}>
      ${textField(t("study-chapter-name", { number }), chapter.name, nameOf({ ...chapter, name: "" }, index), rename)}
      <span class="buttons">${tools}</span>
      ${app.library.isUnsaved(chapter.id) ? problem(t("study-unsaved-chapter")) : nothing}
    </li>`;
  };

  return {
    title: t("study-heading"),
    body() {
      const study = studies.get(id);
      if (!study) return html`<p>${t("error-no-study")}</p>`;
      const { title, author, chapters } = study;
      return html`
        ${field(
          t("study-title"),
          textField(t("study-title"), title, t("study-untitled"), (title) =>
            studies.change(id, { title }),
          ),
        )}
        ${field(
          t("study-author"),
          textField(t("study-author"), author, "", (author) => studies.change(id, { author })),
        )}
        <h3>${t("study-chapters")}</h3>
        <ol class="games chapters">${repeat(
          chapters,
          (chapter) => chapter.id,
          (chapter, index) => row(chapter, index, chapters.length),
        )}</ol>
        <div class="buttons">
          ${button(
            t("study-add-game"),
            doing(() => addGame(studies, id, app.match.game.clone())),
          )}
          ${button(
            t("study-add-position"),
            doing(() => studies.addChapter(id, positionOnShow(app), "")),
          )}
          ${fileButton(t("study-add-file"), ([file]) => file && attempt(() => addFile(file)))}
        </div>
        <p class="note">${t("study-about-chapters")}</p>
        ${faults.map(problem)}`;
    },
    footer() {
      const study = studies.get(id);
      if (!study) return button(t("study-done"), () => app.showDialog(undefined), "primary");
      const { length } = study.chapters;
      if (deleting === id)
        return html`<span>${t("study-delete-question", { count: length })}</span>
          ${button(
            t("study-confirm-delete"),
            doing(() => deleteStudy(study)),
          )}${button(t("study-keep"), askToDelete(""), "primary")}`;
      const saveRecord = (): void =>
        download(fileName(study, "gochess"), writeStudy(app.library, id, study));
      return html`${iconButton("bin", t("study-delete"), askToDelete(id))}
        ${button(t("study-save-record"), doing(saveRecord), "", length > 0)}
        ${button(
          t("study-save-page"),
          doing(() => savePage(study)),
          "primary",
          length > 0,
        )}`;
    },
  };
}
