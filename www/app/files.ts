// Whatever comes from a file or the clipboard.

import { attempt } from "../common/attempt.ts";
import { nextTask } from "../common/next-task.ts";
import { Collection, identify } from "../engine/index.ts";
import { splitLink } from "../match/drawn-link.ts";
import { envelopeOfAddress, isFromFriend } from "../match/envelope.ts";
import type { Dialog } from "../panels/dialog.ts";
import { isStudy, readStudy } from "../study/study-file.ts";
import { language, messageOf, paragraph, t } from "../text/index.ts";
import type { App } from "./app.ts";
import { BACKUP_FORMAT, restoreBackup } from "./backup.ts";
import { gameListDialog } from "./dialogs/game-list.ts";
import { sgfDialog } from "./dialogs/sgf.ts";
import { studyDialog } from "./dialogs/study.ts";
import { GameList } from "./game-list.ts";
import { bytesOf, jsonFormatOf, textOf } from "./read-file.ts";

const HEAD_BYTES = 300;

/** What a paste or a drop holds. A word processor adds a picture of its text, which is passed over. */
export function contentOf(transfer: DataTransfer | null): File | string | undefined {
  const files = [...(transfer?.files ?? [])];
  const text = transfer?.getData("text/plain").trim();
  return files.find(({ type }) => !type.startsWith("image/")) ?? (text || files[0]);
}

/** Opens anything that the page or the engine can read. If it throws, the open game is untouched. */
export async function openAnything(app: App, source: File | string): Promise<void> {
  const file = typeof source === "string" ? new File([source], t("open-pasted")) : source;
  const head = await textOf(file.slice(0, HEAD_BYTES));
  const format = await jsonFormatOf(file, head);
  if (format === "gochess-playtest") {
    app.go("lab");
    app.screens.lab.openReport(file);
  } else if (typeof source === "string" && isFromFriend(head)) {
    await app.openFromFriend(source);
  } else if (format === BACKUP_FORMAT) {
    const text = await restoreBackup(app.library, await textOf(file));
    app.go();
    app.tell(paragraph(text, t("backup-where")));
  } else if (/^\W*rules\W+nodes\W+level\b/.test(head)) {
    throw new Error(t("open-playtest-csv"));
  } else {
    await openGames(app, typeof source === "string" ? source : await bytesOf(file));
  }
}

/** Opens a file's study, its only game, or else the list of its games. */
async function openGames(app: App, content: Uint8Array | string): Promise<void> {
  const games = new Collection(content, app.match.game.rules, language);
  try {
    // Each reading of a very large file takes a while.
    await nextTask();
    if (isStudy(games)) await openStudy(app, games);
    else if (games.length === 1) await openGame(app, games, 0);
    else showList(app, games);
  } finally {
    if (app.lastFile?.games !== games) games.free();
  }
}

/** The list takes the games over, until the next list takes its place. */
function showList(app: App, games: Collection, warning?: string): void {
  const open = (index: number): Promise<void> => openGame(app, games, index, dialog);
  const dialog = gameListDialog(app, new GameList(games), open, warning);
  app.lastFile?.games.free();
  app.lastFile = { games, dialog };
  app.showDialog(dialog);
}

/** A study that cannot be kept can still be read, game by game. */
async function openStudy(app: App, games: Collection): Promise<void> {
  try {
    const { id, notes } = await readStudy(app.studies, games);
    const [first] = app.studies.get(id)?.chapters ?? [];
    // A damaged chapter must not hide its study.
    if (first) attempt(() => app.openChapter(first.id));
    app.showDialog(studyDialog(app, id, notes));
  } catch (error) {
    showList(app, games, messageOf(error));
  }
}

/** `list` is the dialog in which the game was chosen. */
async function openGame(app: App, games: Collection, index: number, list?: Dialog): Promise<void> {
  if (games.format === "sgf") {
    const dialog = await sgfDialog(app, games.text(index));
    app.showDialog({ ...dialog, close: () => app.showDialog(list) });
    return;
  }
  const game = games.open(index);
  const text = games.text(index);
  // Reading a very long game and showing it each take a while.
  await nextTask();
  if (games.format === "link") {
    const link = game.link() + splitLink(text)[1];
    game.free();
    app.openLink(envelopeOfAddress(text) ? text : link);
  } else {
    const { castling, nullMoves } = attempt(() => identify(text)) ?? {};
    app.openGame(game, undefined, () => {
      if (castling) app.tell(t("castling-dropped"));
      if (nullMoves) app.tell(t("open-null-moves"));
    });
  }
}
