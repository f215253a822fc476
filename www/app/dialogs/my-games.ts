import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../common/download.ts";
import { Match } from "../../match/match.ts";
import type { SavedMatch } from "../../match/saved-match.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { fileButton, problem } from "../../panels/fields.ts";
import { button, iconButton } from "../../panels/parts.ts";
import type { Entry } from "../../storage/store.ts";
import { messageOf, paragraph, t } from "../../text/index.ts";
import type { App } from "../app.ts";
import { downloadBackup, restoreBackup } from "../backup.ts";
import { downloadRecord } from "../downloads.ts";
import { knownSummaryOf, summaryOf, timeLeftIn } from "../game-summary.ts";
import { isApple } from "../persistence.ts";
import { textOf } from "../read-file.ts";
import { setAsideDialog } from "./set-aside.ts";
import { studyList } from "./studies.ts";

const PAGE = 20;
/** Describing a game replays it, so a render describes only so many as fit into this time. */
const SLICE_MS = 100;

export function myGamesDialog(app: App): Dialog {
  const { library, persistence } = app;
  const form = { shown: PAGE, deleting: "", told: "", error: "" };
  const set = (changes: Partial<typeof form>): void => {
    Object.assign(form, changes);
    app.notify();
  };

  const save = ({ id, raw, value }: Entry<SavedMatch>, opens = false): void => {
    if (!value || !opens) {
      download(`gochess-${id}.txt`, value?.record ?? raw);
      return;
    }
    const match = Match.fromData(id, value);
    downloadRecord(library, match);
    match.dispose();
  };
  const showSetAside = (id: string): void => {
    app.resume(id);
    if (app.match.id === id) app.showDialog(setAsideDialog(app, app.match));
  };
  const row = (entry: Entry<SavedMatch>, deadline: number): TemplateResult => {
    const { id, value } = entry;
    const summary = performance.now() < deadline ? summaryOf(entry) : knownSummaryOf(entry);
    const { title = "…", detail = "", when, opens } = summary ?? {};
    const timeLeft = summary && timeLeftIn(summary);
    return html`<li>
      <button class="choice" aria-pressed=${id === app.match.id} ?disabled=${!opens} @click=${() => app.resume(id)}>
        <b>${title}</b> <span>${detail}${timeLeft ? html` · ${timeLeft}` : nothing}${when ? html` · <time translate="no">${when}</time>` : nothing}</span>
        ${library.isUnsaved(id) ? html`<span class="unsaved">${t("my-games-unsaved")}</span>` : nothing}
      </button>
      ${opens && value?.setAside.length ? button(t("my-games-set-aside", { count: value.setAside.length }), () => showSetAside(id), "quiet") : nothing}
      ${
        id === form.deleting
          ? html`${button(t("my-games-delete"), () => app.deleteGame(id))}${button(t("my-games-keep"), () => set({ deleting: "" }), "quiet")}`
          : html`${iconButton("save", t("my-games-save"), () => save(entry, opens))}${iconButton("bin", t("my-games-ask-delete"), () => set({ deleting: id }))}`
      }
    </li>`;
  };
  const restore = async ([file]: File[]): Promise<void> => {
    try {
      if (file) set({ told: await restoreBackup(library, await textOf(file)), error: "" });
    } catch (error) {
      set({ told: "", error: messageOf(error) });
    }
  };

  return {
    title: t("my-games-title"),
    body() {
      const chapters = app.studies.owners();
      const { awaited, others } = app.savedGames;
      const all = [...awaited, ...others.filter(({ id }) => !chapters.has(id))];
      const entries = all.slice(0, Math.max(form.shown, awaited.length));
      const deadline = performance.now() + SLICE_MS;
      const rows = entries.map((entry) => row(entry, deadline));
      if (!entries.every(knownSummaryOf)) setTimeout(() => app.notify());
      return html`
        ${studyList(app)}
        ${
          all.length > 0
            ? html`<ul class="games">${repeat(
                entries,
                ({ id }) => id,
                (_, index) => rows[index],
              )}</ul>`
            : html`<p>${t(chapters.size > 0 ? "my-games-no-others" : "my-games-none")}</p>`
        }
        ${all.length > entries.length ? button(t("list-show-more"), () => set({ shown: entries.length + PAGE })) : nothing}
        <p class="note">${paragraph(t("my-games-note"), t(persistence.isPersistent ? "my-games-persistent" : "my-games-not-persistent"), isApple() && t("safari-note"), t("my-games-backup-note"))}</p>
        ${persistence.canAsk ? html`<div>${button(t("my-games-persist"), () => persistence.ask(), "quiet")}</div>` : nothing}`;
    },
    footer:
      () => html`${problem(form.error)}${form.told ? html`<p class="alert" role="status">${form.told}</p>` : nothing}
      ${fileButton(t("my-games-restore"), restore, { accept: ".json" })}${button(t("my-games-back-up"), () => downloadBackup(library), "primary")}`,
  };
}
