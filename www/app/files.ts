// Games coming from files and the clipboard, and going to them.

import { Renderer } from "../board/renderer.ts";
import { DEFAULT_COLORS } from "../board/surface.ts";
import { Game, identify } from "../engine/index.ts";
import type { Scene } from "../state/scene.ts";
import { ONE_SCREEN } from "../state/seats.ts";
import type { App } from "./app.ts";
import { sgfDialog } from "./dialogs/sgf.ts";

/** Above every limit of the engine's readers, so that they can name theirs. */
const LARGEST_FILE = 64 * 2 ** 20;
const PICTURE_PIXELS = 1200;

export const CASTLING_NOTE =
  "goChess has no castling, so the castling rights in that FEN were dropped.";

/** Opens a link, a record, an SGF file, a position or a FEN. If it throws, the open game is untouched. */
export async function openAnything(app: App, source: File | string): Promise<void> {
  if (typeof source !== "string" && source.size > LARGEST_FILE)
    throw new Error("That file is far too large to be a game.");
  const content = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
  const { kind, moves, castling } = identify(content);
  if (kind === "sgf") {
    app.set({ dialog: sgfDialog(app, content, moves ?? 0) });
    return;
  }
  const game = Game.open(content, kind === "position" ? app.table.session.game.rules : undefined);
  if (kind === "link") {
    app.openLink(game.link());
    game.free();
  } else {
    app.openGame(game, ONE_SCREEN, castling ? { text: CASTLING_NOTE } : undefined);
  }
}

export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    typeof content === "string"
      ? new Blob([content], { type: "application/octet-stream" })
      : content,
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function fileName(game: Game, ending: string): string {
  return `gochess-${(game.tags.Date ?? "game").replace(/\W+/g, "-")}.${ending}`;
}

export function downloadPicture(name: string, scene: Scene): void {
  const renderer = new Renderer(document.createElement("canvas"), () => DEFAULT_COLORS);
  renderer.show(scene);
  renderer.stop();
  renderer.resize(PICTURE_PIXELS);
  renderer.canvas.toBlob((blob) => blob && download(name, blob));
}
