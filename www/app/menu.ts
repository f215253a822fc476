import { html, nothing, type TemplateResult } from "lit";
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
type Item = [label: string, open: () => void, popup?: "dialog"];
type Group = [heading: string, items: Item[]];

function groupsOf(app: App): Group[] {
  const { lastFile } = app;
  const show = (label: string, dialog: (app: App) => Dialog): Item => [
    label,
    () => app.showDialog(dialog(app)),
    "dialog",
  ];
  const withGame = (...items: Item[]): Item[] => (app.hasGame ? items : []);
  const edit = (): void => {
    app.screens.editor.visit();
    app.go("editor");
  };
  const thisGame = withGame(
    ["menu-review", () => app.current.startReview()],
    show("menu-rules", rulesInForceDialog),
    show("menu-players", () => playersDialog(app, app.match)),
    show("menu-notes", () => notesDialog(app, app.view)),
    show("menu-picture", pictureDialog),
    show("menu-formations", () => formationsDialog(app, app.view)),
  );
  const games: Item[] = [
    ["ladder-title", () => app.go("ladder")],
    ["menu-play-friend", () => playFriend(app), "dialog"],
    show("menu-my-games", myGamesDialog),
    show("menu-open", openDialog),
    show("menu-studies", studiesDialog),
  ];
  if (lastFile) games.push(show("menu-last-file", () => lastFile.dialog));
  const learning: Item[] = [
    show("menu-how-to-play", aboutDialog),
    ["menu-lessons", () => app.go("learn")],
    ["puzzle-title", () => app.go("puzzles")],
    ["progress-title", () => app.go("progress")],
  ];
  const tools: Item[] = [
    ["menu-analysis", () => (app.hasGame ? app.current.startAnalysis() : app.go("analysis"))],
    ["menu-editor", edit],
    ["menu-lab", () => app.go("lab")],
    ...withGame(["menu-keyboard", () => app.view.set({ showsKeys: true })]),
    show("menu-settings", settingsDialog),
  ];
  return [
    ["menu-group-this-game", thisGame],
    ["menu-group-games", games],
    ["menu-group-learn", learning],
    ["menu-group-tools", tools],
  ];
}

export function menuView(app: App): TemplateResult {
  const item = ([label, open, popup]: Item): TemplateResult =>
    html`<button popovertarget="menu" popovertargetaction="hide" aria-haspopup=${popup ?? nothing} @click=${open}>${t(label)}</button>`;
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
