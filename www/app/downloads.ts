import { Renderer } from "../board/renderer.ts";
import type { Scene } from "../board/scene.ts";
import { DEFAULT_COLORS } from "../board/surface.ts";
import { download } from "../common/download.ts";
import { recordOf } from "../match/envelope.ts";
import type { Match } from "../match/match.ts";

const PICTURE_PIXELS = 1200;

function fileName({ game }: Match, ending: string): string {
  return `gochess-${(game.tags.Date ?? "game").replace(/\W+/g, "-")}.${ending}`;
}

export function downloadRecord(match: Match): void {
  download(fileName(match, "gochess"), recordOf(match));
}

export function downloadPicture(match: Match, scene: Scene): void {
  const renderer = new Renderer(document.createElement("canvas"), () => DEFAULT_COLORS);
  const name = fileName(match, "png");
  renderer.show(scene);
  renderer.stop();
  renderer.resize(PICTURE_PIXELS);
  renderer.canvas.toBlob((blob) => blob && download(name, blob));
}

/** A link's download goes past the service worker, and so would fail offline. */
export async function downloadOfflineFile(): Promise<void> {
  const response = await fetch("gochess.html");
  if (!response.ok) throw new Error(`The site answered ${response.status}.`);
  download("gochess.html", await response.blob());
}
