// A browser without a page: storage, tabs with a history, and a worker that answers when told to.

import { Game } from "../../dist/engine.js";
import { load } from "./page.mjs";

export const page = await load(
  ...["arrival", "autosave", "envelope", "library", "match", "players", "seats"].map(
    (name) => `match/${name}.ts`,
  ),
  ...["clock", "drawn-link", "put-back", "shared-drawings", "time-control", "timekeeper"].map(
    (name) => `match/${name}.ts`,
  ),
  ...["arrival-news", "drawing-editor", "open-match"].map((name) => `app/${name}.ts`),
  ...["cores", "merge-parts", "search-team"].map((name) => `engine/${name}.ts`),
  "review/review.ts",
  "view/view.ts",
  "view/commands.ts",
  "view/prompt.ts",
  "view/questions.ts",
  "view/still.ts",
  "board/motion.ts",
  "panels/rule-changes.ts",
);

const { Autosave, Library, Match, View, openAddress } = page;

export const SITE = "https://example.org/gochess/";

/** As in `Storage`, its own keys are the entries. */
export class FakeStorage {
  #isFull = false;

  setFull(isFull) {
    this.#isFull = isFull;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    if (this.#isFull && value.length > (this.getItem(key)?.length ?? 0))
      throw new DOMException("", "QuotaExceededError");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Keeps each question until the test has it answered. */
export class FakeWorker {
  static asked = [];

  postMessage(question) {
    if (!question) return;
    const { id, link, options } = question;
    const reply = (data) => this.onmessage({ data: { id, ...data } });
    const answer = (isFinished = true) => {
      const game = Game.fromLink(link);
      // The first legal action, so that tests do not depend on the computer's taste.
      const [action] = game.legalActions();
      const advice = { ...game.search({ nodes: 300, seed: 1 }), action };
      reply({ progress: { advice, spent: isFinished ? 1 : 0.5, isFinished } });
    };
    FakeWorker.asked.push({ options, answer, reply, worker: this });
  }

  terminate() {
    this.isEnded = true;
  }
}

globalThis.Worker = FakeWorker;

/** Later versions of Node tell the machine's cores, on which no test may depend. */
export const device = { hardwareConcurrency: 1 };
Object.defineProperty(globalThis, "navigator", { value: device });

/** What the page does with a match and its address, and no more. */
export class Tab {
  #session = new FakeStorage();
  #history = [{ url: SITE }];

  constructor(storage = new FakeStorage()) {
    this.storage = storage;
    this.#load();
  }

  get match() {
    return this.autosave.match;
  }

  get url() {
    return this.#history.at(-1).url;
  }

  get entries() {
    return this.library.entries().map(({ id, value }) => ({ id, ...value }));
  }

  get line() {
    return this.match.history.map(({ action }) => action);
  }

  start(rules, seats) {
    this.#history.push({});
    this.show(new Autosave(this.library, new Match(new Game(rules), seats)));
    this.autosave.save();
    return this;
  }

  play(actions) {
    for (const action of actions.split(" ")) this.view.play(action);
    return this;
  }

  show(autosave, isBlank = false) {
    this.view?.dispose();
    this.autosave?.dispose();
    [this.autosave, this.view] = [autosave, new View(autosave.match)];
    const note = () => {
      const { id, seats } = autosave.match;
      Object.assign(this.#history.at(-1), { url: autosave.addressOn(SITE), own: { id, seats } });
    };
    autosave.match.subscribe(note);
    if (isBlank) Object.assign(this.#history.at(-1), { url: SITE, own: undefined });
    else note();
  }

  async visit(url) {
    this.#history.push({ url });
    this.#load();
  }

  async reload() {
    this.#load();
  }

  async back() {
    if (this.#history.length > 1) this.#history.pop();
    this.#load();
  }

  async startByLink() {
    this.start("size=9,drops=single,stones=none", { white: "link", black: "human" });
  }

  async drop(square) {
    this.view.input.click(square, false);
  }

  async comment(text) {
    this.match.addLine(this.view.cursor.path, this.view.cursor.comment + text);
  }

  async deleteShown() {
    this.library.delete(this.match.id);
    this.#showBlank();
  }

  async fill() {
    this.storage.setFull(true);
  }

  async makeRoom() {
    this.storage.setFull(false);
    this.library.refresh();
  }

  async look() {
    this.library.refresh();
    const { url, line, entries, match } = this;
    return { url, line, entries, id: match.id, turn: match.game.turn, isAtEnd: true };
  }

  #showBlank() {
    this.show(new Autosave(this.library, new Match(new Game(), page.ONE_SCREEN)), true);
  }

  #load() {
    const { url, own } = this.#history.at(-1);
    this.library = new Library(
      () => this.storage,
      () => this.#session,
    );
    if (url === SITE) return this.#showBlank();
    this.arrival = openAddress(this.library, url, own);
    this.show(this.arrival.autosave);
  }
}
