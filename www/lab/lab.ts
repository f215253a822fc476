import type { Remote } from "comlink";
import { wrap } from "comlink";
import { get, set } from "idb-keyval";
import { Notifier } from "../common/notifier.ts";
import { type RefusalData, refusal, refusalData } from "../common/refusal.mjs";
import { messageOf } from "../common/text.ts";
import { loadEngine } from "../engine/load.ts";
import type { Form } from "./fields.ts";
import { fieldsOf, fits, keepForm, loadForm, numberIn, optionsIn } from "./fields.ts";
import type { Ledger } from "./ledger.ts";
import LedgerWorker from "./ledger.ts?worker&inline";
import { Run } from "./run.ts";
import type { Listing, Summary } from "./summary.ts";

/** A report is too large for `localStorage`, and is kept in IndexedDB. */
const REPORT_KEY = "gochess.report";
const FIRST_PAGE: Listing = { trial: 0, filter: "", page: 0 };
const REFRESH_MS = 400;
/** A long report is refreshed less often, so that it takes at most this share of the time. */
const REFRESH_SHARE = 0.05;

type Task = (ledger: Remote<Ledger>) => Promise<void>;

/** The lab: its form, its report, and the run that adds to it. Both outlast a reload. No DOM. */
export class Lab extends Notifier {
  form: Form = loadForm();
  listing = FIRST_PAGE;
  /** Missing until there is a game to report. */
  summary: Summary | undefined;
  /** The report that the present one has replaced. */
  previous: Blob | undefined;
  run: Run | undefined;
  isKept = true;
  problem = "";
  #ledger: Promise<Remote<Ledger>> | undefined;
  #queue = Promise.resolve();
  #stops = 0;
  #waitedFor = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    this.#perform(async (ledger) => {
      const kept: unknown = await get(REPORT_KEY).catch(() => {});
      if (!(kept instanceof Blob)) return;
      // If it cannot be read, it is still there to be saved.
      this.previous = kept;
      await this.#read(ledger, [new File([kept], "The last report")]);
      this.previous = undefined;
    });
  }

  /** Whether a report is being read, or a run prepared or finished. */
  get isBusy(): boolean {
    return this.#waitedFor > 0;
  }

  /** Whether the form asks for other games than the report has. */
  get differs(): boolean {
    return this.summary !== undefined && !fits(this.form, this.summary);
  }

  fill(changes: Partial<Form>): void {
    this.form = { ...this.form, ...changes };
    this.problem = "";
    keepForm(this.form);
    this.notify();
  }

  fillFromReport(): void {
    if (this.summary) this.fill(fieldsOf(this.summary));
  }

  list(changes: Partial<Listing>): void {
    this.listing = { ...this.listing, page: 0, ...changes };
    this.#enqueue((ledger) => this.#summarise(ledger));
  }

  /** Begins a new report. If the form is refused, the old one stays. */
  start(): void {
    this.#play((ledger) => this.#replace(ledger, () => ledger.begin(optionsIn(this.form))));
  }

  /** Plays games that the report lacks. */
  playMore(): void {
    if (!this.differs) this.#play(async () => {});
  }

  stop(): void {
    const { run } = this;
    this.#stops++;
    run?.stop();
    clearTimeout(this.#timer);
    this.run = undefined;
    if (run) this.#perform((ledger) => this.#keep(ledger), this.problem);
  }

  /** Replaces the report with these, merged. If any is refused, the old one stays. */
  open(files: readonly File[]): void {
    if (files.length === 0) return;
    this.stop();
    this.#perform(async (ledger) => {
      await this.#replace(ledger, () => this.#read(ledger, files));
      await this.#keep(ledger);
      this.fillFromReport();
    });
  }

  restorePrevious(): void {
    if (this.previous) this.open([new File([this.previous], "The previous report")]);
  }

  export(form: "json" | "csv", save: (file: Blob) => void): void {
    this.#enqueue(async (ledger) => save(await ledger.file(form)));
  }

  #play(prepare: Task): void {
    this.stop();
    const { form } = this;
    const stops = this.#stops;
    this.#perform(async (ledger) => {
      const games = numberIn(form, "games");
      const seed = numberIn(form, "seed");
      await prepare(ledger);
      const indices = await ledger.missing(seed, games);
      if (stops !== this.#stops) return;
      const end = (failure?: RefusalData): void => {
        this.problem = failure ? `The playtest stopped. ${failure.message}` : "";
        this.stop();
      };
      this.run = new Run(optionsIn(form), seed, indices, {
        played: ({ index, links }) =>
          void ledger.add(seed, index, links).catch((error) => end(refusalData(error))),
        ended: end,
      });
      this.#refreshIn(REFRESH_MS);
    });
  }

  async #replace(ledger: Remote<Ledger>, change: () => Promise<void>): Promise<void> {
    const before = this.summary ? await ledger.file("json") : this.previous;
    await change();
    this.previous = before;
    this.listing = FIRST_PAGE;
    await this.#summarise(ledger);
  }

  async #read(ledger: Remote<Ledger>, files: readonly File[]): Promise<void> {
    const read = async (file: File) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    });
    await ledger.open(await Promise.all(files.map(read)));
    await this.#summarise(ledger);
  }

  async #summarise(ledger: Remote<Ledger>): Promise<void> {
    const summary = await ledger.summary(this.listing);
    const hasGames = summary.trials.length > 0 && summary.trials.every(({ games }) => games > 0);
    this.summary = hasGames ? summary : undefined;
  }

  async #keep(ledger: Remote<Ledger>): Promise<void> {
    await this.#summarise(ledger);
    if (!this.summary) return;
    try {
      await set(REPORT_KEY, await ledger.file("json"));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }

  #refreshIn(ms: number): void {
    const { run } = this;
    const refresh: Task = async (ledger) => {
      const start = performance.now();
      await this.#keep(ledger);
      const spent = performance.now() - start;
      if (this.run === run) this.#refreshIn(Math.max(REFRESH_MS, spent / REFRESH_SHARE));
    };
    this.#timer = setTimeout(() => this.#enqueue(refresh), ms);
  }

  /** Runs a task for which the page waits. */
  #perform(task: Task, problem = ""): void {
    this.problem = problem;
    this.#waitedFor++;
    this.notify();
    void this.#enqueue(task).then(() => {
      this.#waitedFor--;
      this.notify();
    });
  }

  /** Tasks take their turns, so that none sees the report half changed. */
  #enqueue(task: Task): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      try {
        this.#ledger ??= startLedger();
        await task(await this.#ledger.catch((error) => this.#forgetLedger(error)));
      } catch (error) {
        this.problem = messageOf(error);
      }
      this.notify();
    });
    return this.#queue;
  }

  /** The next task tries again. */
  #forgetLedger(error: unknown): never {
    this.#ledger = undefined;
    throw error;
  }
}

async function startLedger(): Promise<Remote<Ledger>> {
  const module = await loadEngine();
  const worker = new LedgerWorker();
  const ledger = wrap<Ledger>(worker);
  await new Promise((loaded, failed) => {
    worker.onerror = () =>
      failed(refusal("worker-not-started", "The lab’s background thread could not be started."));
    ledger.load(module).then(loaded, failed);
  });
  return ledger;
}
