// One file with all that a player would miss: games, seats, studies, rule sets, formations and progress.

import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { download } from "../common/download.ts";
import { nextTask } from "../common/next-task.ts";
import { ruleStore } from "../designer/rule-sets.ts";
import { beatenEntries, beatenStore, restoreResult, resultEntries } from "../ladder/results.ts";
import { progressStore } from "../learn/progress.ts";
import type { Library, Restored } from "../match/library.ts";
import { attemptEntries, attemptStore } from "../puzzles/attempts.ts";
import { personalStore } from "../puzzles/personal.ts";
import { type Entry, RESTORED_MARK, type Store } from "../storage/store.ts";
import { Studies } from "../study/studies.ts";
import { listed, paragraph, t } from "../text/index.ts";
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
  seats: v.optional(Entries, []),
  formations: v.optional(Entries, []),
  studies: v.optional(Entries, []),
  results: v.optional(Entries, []),
  beaten: v.optional(Entries, []),
  attempts: v.optional(Entries, []),
  puzzles: v.optional(Entries, []),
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
    seats: texts(library.pairings()),
    rules: texts(ruleStore.all()),
    learned: texts(progressStore.all()),
    formations: texts(formationStore.all()),
    studies: texts(new Studies(library).entries()),
    results: texts(resultEntries()),
    beaten: texts(beatenEntries()),
    attempts: texts(attemptEntries()),
    puzzles: texts(personalStore.all()),
  });
}

/** Adds a backup to what is here, and says what it did. Nothing that is here is lost. */
export async function restoreBackup(library: Library, text: string): Promise<string> {
  const backup = attempt(() => v.parse(Heading, JSON.parse(text)));
  if (backup && backup.version > VERSION) throw new Error(t("backup-newer"));
  const contents = v.safeParse(Contents, backup);
  if (!contents.success) throw new Error(t("backup-damaged"));

  const { games, rules, learned, formations, studies, results, beaten } = contents.output;
  const { seats, attempts, puzzles } = contents.output;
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
  const logged = results.filter(([id, raw]) => restoreResult(id, raw)).length;
  const refusedMarks = addMissing(progressStore, learned) + addMissing(beatenStore, beaten);
  const refusedSeats = seats.filter(([id, raw]) => library.restorePairing(id, raw)).length;
  const tried = attempts.length - addMissing(attemptStore, attempts);
  const personal = puzzles.length - addMissing(personalStore, puzzles);
  library.refresh();

  const things = listed([
    t("backup-games", { count: restored }),
    t("backup-rule-sets", { count: ruleSets }),
    ...(plans > 0 ? [t("backup-formations", { count: plans })] : []),
    ...(kept > 0 ? [t("backup-studies", { count: kept })] : []),
    ...(logged > 0 ? [t("backup-results", { count: logged })] : []),
    ...(tried > 0 ? [t("puzzle-backup-attempts", { count: tried })] : []),
    ...(personal > 0 ? [t("puzzle-backup-personal", { count: personal })] : []),
  ]);
  const total = [games, rules, formations, studies, results, attempts, puzzles].flat().length;
  const left =
    total -
    restored -
    ruleSets -
    plans -
    kept -
    logged -
    tried -
    personal +
    refusedMarks +
    refusedSeats;
  if (left === 0)
    return paragraph(t("backup-restored", { things }), ...mergesInWords(outcomes, clashes));
  throw new Error(t("backup-restored-part", { things, left }));
}

/** Takes in entries that never change once written. Returns how many storage has refused. */
function addMissing(store: Store<object>, entries: readonly [string, string][]): number {
  return entries.filter(([id, raw]) => !store.read(id) && store.writeRaw(id, raw)).length;
}

/** `clashes` are the names under which something else was here already. */
function mergesInWords(outcomes: readonly Restored[], clashes: readonly string[]): string[] {
  const aside = outcomes.filter((outcome) => outcome === "set-aside").length;
  const merges = aside + outcomes.filter((outcome) => outcome === "merged").length;
  return [
    merges > 0 && t("backup-merged", { count: merges }),
    aside > 0 && t("backup-set-aside", { count: aside }),
    ...clashes.map((name) => t("backup-name-taken", { name, mark: RESTORED_MARK })),
  ].filter((sentence) => sentence !== false);
}
