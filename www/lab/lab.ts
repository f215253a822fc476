import type { Remote } from "comlink";
import { wrap } from "comlink";
import * as v from "valibot";
import { Notifier } from "../common/notifier.ts";
import { type RefusalData, refusal, refusalData } from "../common/refusal.mjs";
import { loadEngine } from "../engine/load.ts";
import { Store } from "../storage/store.ts";
import { messageOf, t } from "../text/index.ts";
import { Archive, type ArchivedReport } from "./archive.ts";
import type { Form } from "./fields.ts";
import { fieldsOf, fits, keepForm, loadForm, numberIn, optionsIn } from "./fields.ts";
import type { ReportKeeper } from "./report-keeper.ts";
import ReportWorker from "./report-keeper.ts?worker&inline";
import { Run } from "./run.ts";
import type { Listing, Summary } from "./summary.ts";

/** Which report this tab shows, so that a reload does not bring another tab's. */
const tabStore = new Store("lab", v.object({ key: v.string() }), () => sessionStorage);

const FIRST_PAGE: Listing = { trial: 0, filter: "all", page: 0 };
const REFRESH_MS = 400;
/** A long report is refreshed less often, so that it takes at most this share of the time. */
const REFRESH_SHARE = 0.05;

type Task = (keeper: Remote<ReportKeeper>) => Promise<void>;

/** The lab: its form, its report, and the run that adds to it. Both outlast a reload. No DOM. */
export class Lab extends Notifier {
  form: Form = loadForm();
  listing = FIRST_PAGE;
  /** Missing until there is a game to report. */
  summary: Summary | undefined;
  /** The reports that were deleted in this tab, the latest last. */
  readonly deleted: ArchivedReport[] = [];
  run: Run | undefined;
  problem = "";
  #archive = new Archive();
  #archived: readonly ArchivedReport[] = [];
  /** The entry of the archive that holds the report on show, or its first so many games. */
  #entry: { key: string; games: number } | undefined;
  #keeper: Promise<Remote<ReportKeeper>> | undefined;
  #queue = Promise.resolve();
  #stops = 0;
  #waitedFor = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    this.#perform(async (keeper) => {
      await this.#listArchive();
      const key = tabStore.read("report")?.value?.key;
      const last = this.#archived.find((report) => report.key === key) ?? this.#archived[0];
      // If it cannot be read, it is still in the list, to be saved.
      if (last) await this.#readArchived(keeper, last);
    });
  }

  /** The reports that are kept besides the one on show, the latest first. */
  get others(): ArchivedReport[] {
    return this.#archived.filter(({ key }) => key !== this.#entry?.key);
  }

  /** Whether every report would outlast a reload. */
  get isKept(): boolean {
    return !this.#archive.hasUnstored;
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
    this.#enqueue((keeper) => this.#summarise(keeper));
  }

  /** Begins a new report. If the form is refused, the old one stays on show. */
  start(): void {
    this.#play(async (keeper) => {
      await keeper.begin(optionsIn(this.form));
      await this.#showOther(keeper);
    });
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
    if (run) this.#perform((keeper) => this.#keep(keeper), this.problem);
  }

  /** Shows these reports, merged. If any is refused, the old one stays on show. */
  open(files: readonly File[]): void {
    if (files.length === 0) return;
    this.stop();
    this.#perform(async (keeper) => {
      await this.#read(keeper, files);
      await this.#keep(keeper);
      this.fillFromReport();
    });
  }

  reopen({ key }: ArchivedReport): void {
    this.stop();
    this.#perform(async (keeper) => {
      const report = await this.#archive.read(key);
      await this.#listArchive();
      if (!report) throw new Error(t("lab-report-changed"));
      await this.#readArchived(keeper, report);
      this.fillFromReport();
    });
  }

  delete(report: ArchivedReport): void {
    this.#enqueue(async () => {
      // The browser may let go of a stored file with its entry.
      const file = new Blob([await report.file.arrayBuffer()]);
      await this.#archive.remove(report.key);
      this.deleted.push({ ...report, file });
      await this.#listArchive();
    });
  }

  undelete(): void {
    this.#enqueue(async () => {
      const report = this.deleted.pop();
      if (report) await this.#archive.add(report);
      await this.#listArchive();
    });
  }

  /** Catches up with what other tabs have stored. */
  refresh(): void {
    this.#enqueue(() => this.#listArchive());
  }

  export(form: "json" | "csv", save: (file: Blob) => void): void {
    this.#enqueue(async (keeper) => save(await keeper.file(form)));
  }

  #play(prepare: Task): void {
    this.stop();
    const { form } = this;
    const stops = this.#stops;
    this.#perform(async (keeper) => {
      const games = numberIn(form, "games");
      const seed = numberIn(form, "seed");
      await prepare(keeper);
      const indices = await keeper.missing(seed, games);
      if (stops !== this.#stops) return;
      const end = (failure?: RefusalData): void => {
        this.problem = failure ? t("lab-stopped", { cause: messageOf(failure) }) : "";
        this.stop();
      };
      this.run = new Run(optionsIn(form), seed, indices, {
        played: ({ index, links }) =>
          void keeper.add(seed, index, links).catch((error) => end(refusalData(error))),
        ended: end,
      });
      this.#refreshIn(REFRESH_MS);
    });
  }

  /** Follows the keeper to another report. The one before stays in the archive. */
  async #showOther(keeper: Remote<ReportKeeper>): Promise<void> {
    this.#entry = undefined;
    this.listing = FIRST_PAGE;
    await this.#summarise(keeper);
    await this.#listArchive();
  }

  async #listArchive(): Promise<void> {
    this.#archived = await this.#archive.list();
  }

  async #read(keeper: Remote<ReportKeeper>, files: readonly File[]): Promise<void> {
    const read = async (file: File) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    });
    const refused = await keeper.open(await Promise.all(files.map(read)));
    if (refused)
      throw new Error(t("lab-bad-file", { file: refused.name, cause: messageOf(refused.error) }));
    await this.#showOther(keeper);
  }

  async #readArchived(keeper: Remote<ReportKeeper>, { key, file }: ArchivedReport): Promise<void> {
    await this.#read(keeper, [new File([file], t("lab-stored-report"))]);
    this.#noteEntry(key);
  }

  get #games(): number {
    return this.summary?.trials[0]?.games ?? 0;
  }

  #noteEntry(key: string): void {
    this.#entry = { key, games: this.#games };
    tabStore.write("report", { key });
  }

  async #summarise(keeper: Remote<ReportKeeper>): Promise<void> {
    const summary = await keeper.summary(this.listing);
    const hasGames = summary.trials.length > 0 && summary.trials.every(({ games }) => games > 0);
    this.summary = hasGames ? summary : undefined;
  }

  async #keep(keeper: Remote<ReportKeeper>): Promise<void> {
    await this.#summarise(keeper);
    if (!this.summary || this.#games === this.#entry?.games) return;
    const { sweep, trials } = this.summary;
    const contents = {
      file: await keeper.file("json"),
      saved: Date.now(),
      rules: trials.slice(0, sweep ? 1 : undefined).map(({ rules }) => rules),
      sweep: sweep?.over,
      games: this.#games,
    };
    const key = await this.#archive.add(contents, this.#entry?.key);
    await this.#listArchive();
    this.#noteEntry(key);
  }

  #refreshIn(ms: number): void {
    const { run } = this;
    const refresh: Task = async (keeper) => {
      const start = performance.now();
      await this.#keep(keeper);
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
        this.#keeper ??= startReportKeeper();
        await task(await this.#keeper.catch((error) => this.#forgetKeeper(error)));
      } catch (error) {
        this.problem = messageOf(error);
      }
      this.notify();
    });
    return this.#queue;
  }

  /** The next task tries again. */
  #forgetKeeper(error: unknown): never {
    this.#keeper = undefined;
    throw error;
  }
}

async function startReportKeeper(): Promise<Remote<ReportKeeper>> {
  const module = await loadEngine();
  const worker = new ReportWorker();
  const keeper = wrap<ReportKeeper>(worker);
  await new Promise((loaded, failed) => {
    worker.onerror = () =>
      failed(refusal("worker-not-started", "A background thread could not be started."));
    keeper.load(module).then(loaded, failed);
  });
  return keeper;
}
