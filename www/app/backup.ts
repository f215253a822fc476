// One file with all that a player would miss: games, studies, rule sets, formations and lessons.

import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { download } from "../common/download.ts";
import { nextTask } from "../common/next-task.ts";
import { counted } from "../common/text.ts";
import { ruleStore } from "../designer/rule-sets.ts";
import { progressStore } from "../learn/progress.ts";
import type { Library, Restored } from "../match/library.ts";
import type { Entry } from "../storage/store.ts";
import { Studies } from "../study/studies.ts";
import { listed } from "../text/index.ts";
import { formationStore } from "./formations.ts";

export const BACKUP_FORMAT = "gochess-backup";
const VERSION = 1;

/** Each entry's id and its text, as it was stored, readable or not. */
const Entries = v.array(v.tuple([v.string(), v.string()]));

const Heading = v.looseObject({ format: v.literal(BACKUP_FORMAT), version: v.number() });
const Contents = v.object({
  games: Entries,
  rules: Entries,
  learned: Entries,
  formations: v.optional(Entries, []),
  studies: v.optional(Entries, []),
});

export function downloadBackup(library: Library): void {
  download(`gochess-backup-${new Date().toISOString().slice(0, 10)}.json`, writeBackup(library));
}

export function writeBackup(library: Library): string {
  const texts = (entries: readonly Entry<object>[]): string[][] =>
    entries.map(({ id, raw }) => [id, raw]);
  return JSON.stringify({
    format: BACKUP_FORMAT,
    version: VERSION,
    games: library.backUp(),
    rules: texts(ruleStore.all()),
    learned: texts(progressStore.all()),
    formations: texts(formationStore.all()),
    studies: texts(new Studies(library).entries()),
  });
}

/** Adds a backup to what is here, and says what it did. Nothing that is here is lost. */
export async function restoreBackup(library: Library, text: string): Promise<string> {
  const backup = attempt(() => v.parse(Heading, JSON.parse(text)));
  if (backup && backup.version > VERSION)
    throw new Error("This backup comes from a later version. Update goChess to open it.");
  const contents = v.safeParse(Contents, backup);
  if (!contents.success) throw new Error("This is not a goChess backup, or it is damaged.");

  const { games, rules, learned, formations, studies } = contents.output;
  const outcomes: Restored[] = [];
  for (const [id, raw] of games) {
    outcomes.push(library.restore(id, raw));
    // Merging a game replays it, and there may be thousands.
    await nextTask();
  }
  const restored = outcomes.filter((outcome) => outcome !== "refused").length;
  const clashes = [
    ...rules.filter(([name, raw]) => (ruleStore.read(name)?.raw ?? raw) !== raw),
    ...formations.filter(([name, raw]) => (formationStore.read(name)?.raw ?? raw) !== raw),
  ].map(([name]) => name);
  const ruleSets = rules.filter(([name, raw]) => ruleStore.restore(name, raw)).length;
  const plans = formations.filter(([name, raw]) => formationStore.restore(name, raw)).length;
  const kept = studies.filter(([id, raw]) => new Studies(library).restore(id, raw)).length;
  for (const [id, raw] of learned) if (!progressStore.read(id)) progressStore.writeRaw(id, raw);
  library.refresh();

  const done = listed([
    counted(restored, "game"),
    counted(ruleSets, "rule set"),
    ...(plans > 0 ? [counted(plans, "formation")] : []),
    ...(kept > 0 ? [counted(kept, "study", "studies")] : []),
  ]);
  const total = games.length + rules.length + formations.length + studies.length;
  const left = total - restored - ruleSets - plans - kept;
  if (left === 0) return [`Restored ${done}.`, ...mergesInWords(outcomes, clashes)].join(" ");
  throw new Error(`Restored ${done}, but storage would not take ${left} more. Keep the file.`);
}

/** `clashes` are the names under which something else was here already. */
function mergesInWords(outcomes: readonly Restored[], clashes: readonly string[]): string[] {
  const aside = outcomes.filter((outcome) => outcome === "set-aside").length;
  const merges = aside + outcomes.filter((outcome) => outcome === "merged").length;
  return [
    merges > 0 && `${counted(merges, "game was", "games were")} merged with the version here.`,
    aside > 0 && `In ${counted(aside, "game")}, older details are set aside, and can be put back.`,
    ...clashes.map((name) => `“${name}” was taken, so the backup’s is marked “(restored)”.`),
  ].filter((sentence) => sentence !== false);
}
