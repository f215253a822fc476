// Files of several games, and studies: in storage, in files and in backups.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Collection, Game } from "../../dist/engine.js";
import { FakeStorage } from "./browser.mjs";
import { load } from "./page.mjs";

const page = await load(
  "app/backup.ts",
  "app/game-list.ts",
  "match/autosave.ts",
  "match/library.ts",
  "study/studies.ts",
  "study/study-file.ts",
);
const { addGame, addGames, GameList, isStudy, readStudy, writeStudy } = page;

const ANNOTATED =
  '[White "Zoë"] [Black "Bo"] [Annotator "Cy"] 1. e4 $1 {[%cal Ge2e4] Best.\n\n[White "Not a tag"]} (1. d4 {Or this.}) e5 1-0';
const POSITION = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1";

/** Studies in a browser of their own, which is then the one that backups use. */
function browser() {
  const [storage, session] = [new FakeStorage(), new FakeStorage()];
  globalThis.localStorage = storage;
  const library = new page.Library(
    () => storage,
    () => session,
  );
  return { storage, library, studies: new page.Studies(library, () => storage) };
}

function withStudy() {
  const made = browser();
  const { studies } = made;
  const id = studies.create("Ann");
  studies.change(id, { title: 'Two "ideas"' });
  addGame(studies, id, Game.open(ANNOTATED));
  studies.addChapter(id, Game.open(POSITION), "A rook");
  addGame(studies, id, Game.open('[Rules "quick"] @a9 @b9'));
  return { ...made, id, file: () => writeStudy(made.library, id, studies.get(id)) };
}

const names = (studies, id) => studies.get(id).chapters.map(({ name }) => name);
const records = (studies, id) =>
  studies.get(id).chapters.map(({ id }) => studies.library.get(id).record);

function edit({ library, studies }, id, index, comment) {
  const autosave = page.Autosave.open(library, studies.get(id).chapters[index].id);
  autosave.match.addLine(autosave.match.history.slice(0, 1), comment);
  autosave.dispose();
}

test("a list is searched by every word, in any tag, whatever the case and accents", () => {
  const list = new GameList(
    new Collection(`
[White "Réti, Richard"] [Black "Bo"] [Event "Spring"] [Date "1924.??.??"] [Round "?"] [Result "1-0"] 1. e4 1-0

[White "Bo"] [Black "Cy"] [Site "Oslo"] 1. e5 *

[White "?"] [Event "Autumn"] 1. d4 *`),
  );
  const found = ["", "reti", "BO", "bo 1924", "oslo", "Bo – Cy", "nobody"].map((query) =>
    list.search(query),
  );
  assert.deepEqual(found, [[0, 1, 2], [0], [0, 1], [0], [1], [1], []]);
  assert.deepEqual(list.describe(0), {
    title: "1. Réti, Richard – Bo",
    detail: "1-0 · Spring · 1924",
  });
  assert.equal(list.describe(2).title, "3. Autumn");
});

test("a game without names is listed and found by its text", () => {
  const list = new GameList(new Collection(`${POSITION}\n7k/8/8/8/8/8/8/Q3K3 b - - id "Queen";`));
  assert.deepEqual(list.describe(0), { title: "1. Unnamed", detail: POSITION });
  assert.deepEqual([list.search("r3k3"), list.search("queen")], [[0], [1]]);
});

test("a study's file opens in another browser as the same study", async () => {
  const { studies, id, file } = withStudy();
  studies.moveChapter(id, studies.get(id).chapters[1].id, -1);
  const games = new Collection(file());
  assert.deepEqual(
    games.entries().map(({ tags }) => [tags.StudyName, tags.ChapterName, tags.Annotator]),
    ["A rook", "Zoë – Bo", "Chapter 3"].map((name) => ['Two "ideas"', name, "Ann"]),
  );
  assert.ok(isStudy(games));

  const other = browser();
  assert.deepEqual(await readStudy(other.studies, games), { id, notes: [] });
  assert.deepEqual(records(other.studies, id), records(studies, id));
  assert.equal(writeStudy(other.library, id, other.studies.get(id)), file());
});

test("an old file of a study undoes nothing, and doubles nothing", async () => {
  const made = withStudy();
  const { studies, library, id } = made;
  const old = new Collection(made.file());
  studies.change(id, { title: "Renamed" });
  studies.renameChapter(id, studies.get(id).chapters[1].id, "Castling");
  studies.moveChapter(id, studies.get(id).chapters[2].id, -1);
  edit(made, id, 0, "[%cal Gd2d4] Second thoughts.");
  const [before, games] = [studies.get(id), records(studies, id)];
  const { notes } = await readStudy(studies, old);
  assert.deepEqual([studies.get(id), records(studies, id)], [before, games]);
  assert.match(notes.join(), /^Game 1 .* set aside\.$/);
  assert.equal(library.entries().length, 3);
});

test("a newer file brings its changes, and a chapter that only this browser has stays", async () => {
  const home = withStudy();
  const { id } = home;
  const away = browser();
  await readStudy(away.studies, new Collection(home.file()));
  away.studies.addChapter(id, Game.open(POSITION), "Only here");
  const { updated } = away.studies.get(id);
  home.studies.merge(id, { ...home.studies.get(id), title: "Later", updated: updated + 1 });
  edit(home, id, 0, "Later words.");
  await readStudy(away.studies, new Collection(home.file()));
  assert.equal(away.studies.get(id).title, "Later");
  assert.deepEqual(names(away.studies, id), ["Zoë – Bo", "A rook", "Chapter 3", "Only here"]);
  assert.match(records(away.studies, id)[0], /Later words/);
});

test("another program's study opens once, without the chapter that cannot be read", async () => {
  const { studies, library } = browser();
  const chapter = (name, rest) => `[StudyName "S"]\n[ChapterName "${name}"]\n${rest} *\n\n`;
  const text =
    chapter("One", "1. e4") +
    chapter("Two", "1. e5") +
    chapter("Three", `[FEN "${POSITION}"]`) +
    chapter("One", "1. e4");
  await readStudy(studies, new Collection(text));
  const { id, notes } = await readStudy(studies, new Collection(text));
  assert.deepEqual(names(studies, id), ["One", "Three", "One"]);
  assert.match(notes.join(), /^Game 2 of the file was left out\. Line 7.*e5/);
  assert.deepEqual([studies.entries().length, library.entries().length], [1, 3]);
  assert.ok(!isStudy(new Collection(`${text}[StudyName "T"] 1. d4 *`)));
});

test("a study that is copied by hand shares no chapter with the first", async () => {
  const { studies, library, id, file } = withStudy();
  await readStudy(studies, new Collection(file().replaceAll(id, "copy")));
  assert.deepEqual(records(studies, "copy"), records(studies, id));
  assert.equal(library.entries().length, 6);
});

test("a study without a readable chapter is refused, and not kept", async () => {
  const { studies } = browser();
  await assert.rejects(readStudy(studies, new Collection('[StudyName "S"] 1. e5 *')), {
    code: "no-chapters",
  });
  assert.deepEqual(studies.entries(), []);
});

test("the games of a file are added as copies, up to the limit", async () => {
  const { studies, library, id, file } = withStudy();
  assert.deepEqual(await addGames(studies, id, new Collection(file())), []);
  assert.deepEqual(records(studies, id).slice(3), records(studies, id).slice(0, 3));
  assert.equal(library.entries().length, 6);
  const many = new Collection(`${POSITION}\n`.repeat(195));
  assert.throws(() => addGames(studies, id, many), {
    code: "too-many-chapters",
    args: { limit: 200, count: 201 },
  });
});

test("full storage refuses a chapter or a study by name, and leaves no loose game", async () => {
  const { storage, studies, library, id, file } = withStudy();
  const games = new Collection(file());
  storage.setFull(true);
  const refused = { code: "not-saved", message: /storage is full/ };
  assert.throws(() => addGame(studies, id, new Game()), refused);
  assert.deepEqual([names(studies, id).length, library.entries().length], [3, 3]);
  const other = browser();
  other.storage.setFull(true);
  await assert.rejects(readStudy(other.studies, games), refused);
  assert.equal(other.library.entries().length, 0);
});

test("a backup holds studies, and an old one brings back only what was deleted", async () => {
  const { storage, studies, library, id } = withStudy();
  storage.setItem("gochess.study.later", '{"version":2}');
  const [backup, before] = [page.writeBackup(library), records(studies, id)];
  library.delete(studies.get(id).chapters[0].id);
  studies.change(id, { title: "Renamed" });
  await page.restoreBackup(library, backup);
  assert.equal(studies.get(id).title, "Renamed");
  assert.deepEqual(names(studies, id), ["A rook", "", "Zoë – Bo"]);

  const other = browser();
  assert.match(await page.restoreBackup(other.library, backup), /3 games, .* and 2 studies\./);
  assert.deepEqual(records(other.studies, id), before);
  assert.equal(other.storage.getItem("gochess.study.later"), '{"version":2}');
});
