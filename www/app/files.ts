// Whatever comes from a file or the clipboard.

import { nextTask } from "../common/next-task.ts";
import { fileText, Game, identify } from "../engine/index.ts";
import { CASTLING_NOTE } from "../engine/words.ts";
import { splitLink } from "../match/drawn-link.ts";
import { envelopeOfAddress, isInvitation } from "../match/envelope.ts";
import type { App } from "./app.ts";
import { BACKUP_FORMAT, restoreBackup } from "./backup.ts";
import { sgfDialog } from "./dialogs/sgf.ts";
import { bytesOf, jsonFormatOf, MAX_FILE_BYTES, textOf } from "./read-file.ts";

const HEAD_BYTES = 300;
const NULL_MOVES_NOTE = "A side line has a null move. From there on it is kept as a comment.";

/** What a paste or a drop holds. A word processor adds a picture of its text, which is passed over. */
export function contentOf(transfer: DataTransfer | null): File | string | undefined {
  const files = [...(transfer?.files ?? [])];
  const text = transfer?.getData("text/plain").trim();
  return files.find(({ type }) => !type.startsWith("image/")) ?? (text || files[0]);
}

/** Opens anything that the page or the engine can read. If it throws, the open game is untouched. */
export async function openAnything(app: App, source: File | string): Promise<void> {
  const file = typeof source === "string" ? new File([source], "The pasted text") : source;
  const head = await textOf(file.slice(0, HEAD_BYTES));
  const format = await jsonFormatOf(file, head);
  if (format === "gochess-playtest") {
    app.go("lab");
    app.screens.lab.openReport(file);
  } else if (file.size > MAX_FILE_BYTES) {
    throw new Error("That file is far too large to be a game.");
  } else if (typeof source === "string" && isInvitation(head)) {
    app.openInvitation(source);
  } else if (format === BACKUP_FORMAT) {
    const text = await restoreBackup(app.library, await textOf(file));
    app.go();
    app.tell(`${text} The games are under My games.`);
  } else if (/^\W*rules\W+nodes\W+level\b/.test(head)) {
    throw new Error(
      "That is a playtest saved as CSV, for a spreadsheet. To see its report again, open the one saved as JSON.",
    );
  } else {
    await openGame(app, typeof source === "string" ? source : await bytesOf(file));
  }
}

async function openGame(app: App, content: Uint8Array | string): Promise<void> {
  const { kind, castling, nullMoves } = identify(content);
  if (kind === "sgf") {
    await nextTask();
    app.showDialog(await sgfDialog(app, content));
    return;
  }
  const game = Game.open(content, kind === "position" ? app.match.game.rules : undefined);
  // Reading a very long game and showing it each take a while.
  await nextTask();
  if (kind === "link") {
    const text = typeof content === "string" ? content : fileText(content);
    const link = game.link() + splitLink(text)[1];
    game.free();
    app.openLink(envelopeOfAddress(text) ? text : link);
  } else {
    app.openGame(game, undefined, () => {
      if (castling) app.tell(CASTLING_NOTE);
      if (nullMoves) app.tell(NULL_MOVES_NOTE);
    });
  }
}
