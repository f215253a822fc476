import { html, type TemplateResult } from "lit";
import type { Dialog } from "../panels/dialog.ts";
import { t } from "../text/index.ts";
import type { App } from "./app.ts";
import { aboutDialog } from "./dialogs/about.ts";
import { formationsDialog } from "./dialogs/formations.ts";
import { myGamesDialog } from "./dialogs/my-games.ts";
import { playFriend } from "./dialogs/new-game.ts";
import { notesDialog } from "./dialogs/notes.ts";
import { openDialog } from "./dialogs/open.ts";
import { pictureDialog } from "./dialogs/picture.ts";
import { playersDialog } from "./dialogs/players.ts";
import { rulesInForceDialog } from "./dialogs/rules-in-force.ts";
import { settingsDialog } from "./dialogs/settings.ts";
import { studiesDialog } from "./dialogs/studies.ts";

/** Labels and headings are messages' ids. */
type Item = [label: string, open: () => void];
type Group = [heading: string, items: Item[]];

function groupsOf(app: App): Group[] {
  const { lastFile } = app;
  const show = (dialog: (app: App) => Dialog) => (): void => app.showDialog(dialog(app));
  const withGame = (...items: Item[]): Item[] => (app.hasGame ? items : []);
  const edit = (): void => {
    app.screens.editor.visit();
    app.go("editor");
  };
  const thisGame = withGame(
    ["menu-review", () => app.current.startReview()],
    ["menu-rules", show(rulesInForceDialog)],
    ["menu-players", show(() => playersDialog(app, app.match))],
    ["menu-notes", show(() => notesDialog(app, app.view))],
    ["menu-picture", show(pictureDialog)],
    ["menu-formations", show(() => formationsDialog(app, app.view))],
  );
  const games: Item[] = [
    ["menu-play-friend", () => playFriend(app)],
    ["menu-my-games", show(myGamesDialog)],
    ["menu-open", show(openDialog)],
    ["menu-studies", show(studiesDialog)],
  ];
  if (lastFile) games.push(["menu-last-file", show(() => lastFile.dialog)]);
  const learning: Item[] = [
    ["menu-how-to-play", show(aboutDialog)],
    ["menu-lessons", () => app.go("learn")],
  ];
  const tools: Item[] = [
    ["menu-editor", edit],
    ["menu-lab", () => app.go("lab")],
    ...withGame(["menu-keyboard", () => app.view.set({ showsKeys: true })]),
    ["menu-settings", show(settingsDialog)],
  ];
  return [
    ["menu-group-this-game", thisGame],
    ["menu-group-games", games],
    ["menu-group-learn", learning],
    ["menu-group-tools", tools],
  ];
}

export function menuView(app: App): TemplateResult {
  const item = ([label, open]: Item): TemplateResult =>
    html`<button popovertarget="menu" popovertargetaction="hide" @click=${open}>${t(label)}</button>`;
  const group = ([heading, items]: Group): TemplateResult =>
    html`<div role="group" aria-labelledby=${heading}><h2 id=${heading}>${t(heading)}</h2>${items.map(item)}</div>`;
  const groups = groupsOf(app).filter(([, items]) => items.length > 0);
  return html`<nav id="menu" popover>${groups.map(group)}</nav>`;
}

/** Hangs the menu under its button, which comes just before it. */
export function placeMenu(event: Event): void {
  const opener = event.currentTarget as HTMLElement;
  const { style } = opener.nextElementSibling as HTMLElement;
  const { bottom, right } = opener.getBoundingClientRect();
  style.setProperty("--top", `${bottom + 4}px`);
  style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
}
