import { download } from "../common/download.ts";
import { recordOf } from "../match/envelope.ts";
import type { Library } from "../match/library.ts";
import type { Match } from "../match/match.ts";
import { t } from "../text/index.ts";

export function fileName({ game }: Match, ending: string): string {
  return `gochess-${(game.tags.Date ?? "game").replace(/\W+/g, "-")}.${ending}`;
}

export function downloadRecord(library: Library, match: Match): void {
  const record = recordOf(match);
  library.noteRecord(match.id, record);
  download(fileName(match, "gochess"), record);
}

/** A link's download goes past the service worker, and so would fail offline. */
export async function downloadOfflineFile(): Promise<void> {
  const response = await fetch("gochess.html");
  if (!response.ok) throw new Error(t("share-site-answered", { status: response.status }));
  download("gochess.html", await response.blob());
}
