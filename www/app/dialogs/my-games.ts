import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../common/download.ts";
import { capitalized, counted } from "../../common/text.ts";
import { nameOfRules } from "../../designer/rule-sets.ts";
import { Game } from "../../engine/index.ts";
import { COLORS, recordedVerdict, verdict } from "../../engine/words.ts";
import { Match, playerName } from "../../match/match.ts";
import type { SavedMatch } from "../../match/saved-match.ts";
import type { Dialog } from "../../panels/dialog.ts";
import { fileButton, problem } from "../../panels/fields.ts";
import { button, iconButton } from "../../panels/parts.ts";
import type { Entry } from "../../storage/store.ts";
import { messageOf } from "../../text/index.ts";
import type { App } from "../app.ts";
import { downloadBackup, restoreBackup } from "../backup.ts";
import { downloadRecord } from "../downloads.ts";
import { SAFARI_NOTE } from "../persistence.ts";
import { textOf } from "../read-file.ts";
import { setAsideDialog } from "./set-aside.ts";
import { studyList } from "./studies.ts";

const PAGE = 20;
/** Describing a game replays it, so a render describes only so many as fit into this time. */
const SLICE_MS = 100;

interface Description {
  title: string;
  detail: string;
  opens?: boolean;
}

function describe({ value, isNewer }: Entry<SavedMatch>): Description {
  if (isNewer)
    return { title: "A game from a later version", detail: "Update goChess to open it." };
  const title = "A damaged game";
  if (!value) return { title, detail: "It cannot be read, but you can save what is left of it." };
  try {
    const game = Game.fromRecord(value.record);
    const { outcome, turn, rules, tags, comments } = game;
    game.free();
    const names = COLORS.map((color) => playerName(color, value.seats, tags));
    const result = outcome ? verdict(outcome) : recordedVerdict(tags);
    const status = result?.headline ?? `${capitalized(turn)} to play`;
    const style = { dateStyle: "medium", timeStyle: "short" } as const;
    const when = new Date(value.updated).toLocaleString(undefined, style);
    const detail = `${status} · ${counted(comments.length - 1, "action")} · ${when}`;
    return {
      title: `${tags.RulesTitle ?? nameOfRules(rules)}: ${names.join(" – ")}`,
      detail,
      opens: true,
    };
  } catch (error) {
    return { title, detail: messageOf(error) };
  }
}

export function myGamesDialog(app: App): Dialog {
  const { library, persistence } = app;
  const form = { shown: PAGE, deleting: "", told: "", error: "" };
  const described = new Map<string, { raw: string; description: Description }>();
  const set = (changes: Partial<typeof form>): void => {
    Object.assign(form, changes);
    app.notify();
  };

  const descriptionOf = (entry: Entry<SavedMatch>, deadline: number): Description | undefined => {
    const { id, raw } = entry;
    if (described.get(id)?.raw !== raw && performance.now() < deadline)
      described.set(id, { raw, description: describe(entry) });
    return described.get(id)?.description;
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
    const { title = "…", detail = "", opens } = descriptionOf(entry, deadline) ?? {};
    return html`<li>
      <button class="choice" aria-pressed=${id === app.match.id} ?disabled=${!opens} @click=${() => app.resume(id)}>
        <b>${title}</b> <span>${detail}</span>
        ${library.isUnsaved(id) ? html`<span class="unsaved">Not saved: it lasts only as long as this tab.</span>` : nothing}
      </button>
      ${opens && value?.setAside.length ? button(`${value.setAside.length} set aside`, () => showSetAside(id), "quiet") : nothing}
      ${
        id === form.deleting
          ? html`${button("Delete", () => app.deleteGame(id))}${button("Keep", () => set({ deleting: "" }), "quiet")}`
          : html`${iconButton("save", "Save as a file", () => save(entry, opens))}${iconButton("bin", "Delete…", () => set({ deleting: id }))}`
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
    title: "My games",
    body() {
      const chapters = app.studies.owners();
      const all = library.entries().filter(({ id }) => !chapters.has(id));
      const entries = all.slice(0, form.shown);
      const deadline = performance.now() + SLICE_MS;
      const rows = entries.map((entry) => row(entry, deadline));
      if (entries.some(({ id, raw }) => described.get(id)?.raw !== raw))
        setTimeout(() => app.notify());
      return html`
        ${studyList(app)}
        ${
          all.length > 0
            ? html`<ul class="games">${repeat(
                entries,
                ({ id }) => id,
                (_, index) => rows[index],
              )}</ul>`
            : html`<p>No ${chapters.size > 0 ? "other " : ""}games yet.</p>`
        }
        ${all.length > form.shown ? button("Show more", () => set({ shown: form.shown + PAGE })) : nothing}
        <p class="note">Games save themselves after every change, in this browser only.
          ${persistence.isPersistent ? "It has agreed to keep them when it runs short of room." : "It may clear them when it runs short of room."}
          ${SAFARI_NOTE} A backup holds all your games, studies, rule sets, formations and lessons.</p>
        ${persistence.canAsk ? html`<div>${button("Ask the browser to keep them", () => persistence.ask(), "quiet")}</div>` : nothing}`;
    },
    footer:
      () => html`${problem(form.error)}${form.told ? html`<p class="alert" role="status">${form.told}</p>` : nothing}
      ${fileButton("Restore a backup…", restore, { accept: ".json" })}${button("Back up all", () => downloadBackup(library), "primary")}`,
  };
}
