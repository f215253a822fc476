// A study as a file: the records of its chapters, each with tags that say what it belongs to.

import CRC32 from "crc-32";
import { nextTask } from "../common/next-task.ts";
import { refusal } from "../common/refusal.mjs";
import type { Collection } from "../engine/index.ts";
import { Game } from "../engine/index.ts";
import { sideName } from "../engine/words.ts";
import { openGame } from "../match/arrival.ts";
import { ID, recordOf } from "../match/envelope.ts";
import type { Library } from "../match/library.ts";
import { Match } from "../match/match.ts";
import { inEnglish, messageOf, t } from "../text/index.ts";
import type { Chapter, Studies, Study } from "./studies.ts";
import { MAX_CHAPTERS, nameOf, titleOf } from "./studies.ts";

type Tags = Record<string, string>;

/** A chapter's own `Annotator` makes way for the study's author, and waits in this tag. */
const OWN_ANNOTATOR = "ChapterAnnotator";
const STUDY_TAGS = ["StudyName", "ChapterName", "StudyId", "StudyUpdated", OWN_ANNOTATOR];

/** Takes off a game what `writeStudy` has added. */
function unwrapChapter(game: Game, author: string): void {
  const { tags } = game;
  for (const name of STUDY_TAGS) game.setTag(name, null);
  if ((tags.Annotator ?? "") === author) game.setTag("Annotator", tags[OWN_ANNOTATOR] ?? null);
}

function writeChapter(library: Library, id: string, tags: Tags): string {
  const saved = library.get(id);
  if (!saved) throw new Error(t("study-unreadable-chapter"));
  const match = Match.fromData(id, saved);
  let record: string;
  try {
    match.setTag(OWN_ANNOTATOR, match.game.tags.Annotator ?? "");
    for (const [name, value] of Object.entries(tags)) match.setTag(name, value);
    record = recordOf(match);
  } finally {
    match.dispose();
  }
  // Should the file come back after the chapter has changed, it is known to be the older.
  const returning = Game.fromRecord(record);
  unwrapChapter(returning, returning.tags.Annotator ?? "");
  library.noteRecord(id, returning.record());
  returning.free();
  return record;
}

export function writeStudy(library: Library, id: string, study: Study): string {
  const records = study.chapters.map((chapter, index) => {
    const name = inEnglish(() => nameOf(chapter, index));
    try {
      return writeChapter(library, chapter.id, {
        StudyName: inEnglish(() => titleOf(study)),
        ChapterName: name,
        Annotator: study.author,
        StudyId: id,
        StudyUpdated: String(study.updated),
      }).trim();
    } catch (error) {
      const message = `The chapter “${name}” cannot be written. ${inEnglish(() => messageOf(error))}`;
      const args = { number: index + 1, name: nameOf(chapter, index), cause: messageOf(error) };
      throw refusal("bad-chapter", message, args);
    }
  });
  return `${records.join("\n\n")}\n`;
}

/** Whether a file's games are the chapters of one study. */
export function isStudy(games: Collection): boolean {
  if (games.length > MAX_CHAPTERS) return false;
  const titles = new Set(games.entries().map(({ tags }) => tags.StudyName));
  return titles.size === 1 && [...titles].every(Boolean);
}

/** Runs a task on each game of a file. Returns a sentence for each game that it has failed on. */
async function forEachGame(
  games: Collection,
  task: (game: Game, tags: Tags, index: number) => void,
): Promise<string[]> {
  const faults: string[] = [];
  for (const [index, { tags }] of games.entries().entries()) {
    try {
      task(games.open(index), tags, index);
    } catch (error) {
      faults.push(t("study-game-left-out", { number: index + 1, cause: messageOf(error) }));
    }
    await nextTask();
  }
  return faults;
}

/** Another program's file has no id, and is known again by its text. */
function idOf(games: Collection, { StudyId = "" }: Tags): string {
  if (ID.test(StudyId)) return StudyId;
  const texts = Array.from({ length: games.length }, (_, index) => games.text(index));
  return `s${(CRC32.str(texts.join("")) >>> 0).toString(36)}`;
}

/** Saves the study of a file, or merges it with the saved one. `notes` say what gave way. */
export async function readStudy(
  studies: Studies,
  games: Collection,
): Promise<{ id: string; notes: string[] }> {
  const first = games.entries()[0]?.tags ?? {};
  const id = idOf(games, first);
  const author = first.Annotator ?? "";
  const updated = /^\d{1,15}$/.test(first.StudyUpdated ?? "") ? Number(first.StudyUpdated) : 0;
  const heading = { title: first.StudyName ?? "", author, updated };
  const isNew = !studies.get(id);
  // If storage takes no study, this throws before any chapter is saved as a loose game.
  studies.merge(id, { ...heading, chapters: [] });

  const chapters = new Map<string, Chapter>();
  const owners = studies.owners();
  const notes: string[] = [];
  const faults = await forEachGame(games, (game, tags, index) => {
    unwrapChapter(game, author);
    // Whoever copies a chapter by hand, within a file or into another, copies its id too.
    const { MatchId = "" } = tags;
    const isTaken = chapters.has(MatchId) || (owners.get(MatchId) ?? id) !== id;
    if (!ID.test(MatchId) || isTaken) game.setTag("MatchId", `${id}-${index}`);
    const { autosave, setAside = [] } = openGame(studies.library, game);
    const { match } = autosave;
    chapters.set(match.id, { id: match.id, name: tags.ChapterName ?? "" });
    autosave.dispose();
    if (setAside.length > 0) notes.push(t("study-game-merged", { number: index + 1 }));
  });
  if (isNew && chapters.size === 0) {
    studies.remove(id);
    throw refusal("no-chapters", "No chapter of this study can be read.");
  }
  studies.merge(id, { ...heading, chapters: [...chapters.values()] });
  return { id, notes: [...faults, ...notes] };
}

/** A name for a game, from its tags. It is empty if they give none. */
export function nameFromTags(tags: Tags): string {
  const known = (name: string): string =>
    /^[?\s]*$/.test(tags[name] ?? "") ? "" : `${tags[name]}`;
  const [white, black] = [known("White"), known("Black")];
  const players =
    (white || black) && `${white || sideName("white")} – ${black || sideName("black")}`;
  return known("ChapterName") || players || known("Event");
}

/** Takes a game over as a new chapter, which is no longer tied to the match that it came from. */
export function addGame(studies: Studies, id: string, game: Game): void {
  const { tags } = game;
  if (tags.StudyName) unwrapChapter(game, studies.get(id)?.author ?? "");
  for (const name of ["MatchId", "WhiteSeat", "BlackSeat"]) game.setTag(name, null);
  studies.addChapter(id, game, nameFromTags(tags));
}

/** Adds every game of a file to a study. Says which it left out. */
export function addGames(studies: Studies, id: string, games: Collection): Promise<string[]> {
  studies.checkRoom(id, games.length);
  return forEachGame(games, (game) => addGame(studies, id, game));
}
