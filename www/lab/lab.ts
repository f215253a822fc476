import type { PlaytestOptions, PlaytestReport } from "../engine/index.ts";
import { describeRules, Game, Playtest } from "../engine/index.ts";
import { Notifier } from "../state/notifier.ts";
import { ONE_SCREEN } from "../state/seats.ts";
import { Table } from "../state/table.ts";
import { messageOf } from "../state/words.ts";
import { Run } from "./run.ts";

/** The fields as they were typed. They are judged when a run starts. */
export interface Form {
  rules: string;
  vs: string | undefined;
  games: string;
  seed: string;
  nodes: string;
  level: string;
  challengerLevel: string;
  challengerBuilds: string;
}

/** Which games the list shows. */
export interface Listing {
  trial: number;
  filter: string;
  page: number;
}

export const RANGES = { games: [1, 100_000], seed: [0, 2 ** 32 - 1] } as const;

const FIRST_PAGE: Listing = { trial: 0, filter: "", page: 0 };
const REFRESH_MS = 400;
/** A long report is refreshed less often, so that it takes at most this share of the time. */
const REFRESH_SHARE = 0.05;

/** The lab: its form, its report, the run that adds to it, and the game on its board. No DOM. */
export class Lab extends Notifier {
  form: Form = {
    rules: describeRules("quick").rules,
    vs: undefined,
    games: "100",
    seed: "1",
    nodes: "2000",
    level: "8",
    challengerLevel: "",
    challengerBuilds: "",
  };
  listing = FIRST_PAGE;
  report: PlaytestReport | undefined;
  run: Run | undefined;
  problem = "";
  /** The game that is open on the board. */
  viewing: { title: string; table: Table } | undefined;
  #playtest: Playtest | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  fill(changes: Partial<Form>): void {
    this.form = { ...this.form, ...changes };
    this.problem = "";
    this.notify();
  }

  list(changes: Partial<Listing>): void {
    this.listing = { ...this.listing, page: 0, ...changes };
    this.notify();
  }

  /** Begins a new report. If the form is refused, the old one stays. */
  start(): void {
    this.#attempt(() => {
      const { rules, vs, nodes, level, challengerLevel, challengerBuilds } = this.form;
      const [games, seed] = [this.#number("games"), this.#number("seed")];
      const playtest = new Playtest({
        rules,
        vs,
        nodes: Number(nodes),
        level: Number(level),
        challengerLevel: challengerLevel ? Number(challengerLevel) : null,
        challengerBuilds: challengerBuilds.trim() || null,
      });
      this.#adopt(playtest);
      this.#play(playtest, games, seed);
    });
  }

  /** Plays games that the report lacks, under the report's own options. */
  playMore(): void {
    this.#attempt(() => {
      if (this.#playtest) this.#play(this.#playtest, this.#number("games"), this.#number("seed"));
    });
  }

  stop(): void {
    this.run?.stop();
    this.run = undefined;
    this.#refresh();
  }

  /** Replaces the report with these, merged. If any is refused, the old one stays. */
  async open(files: readonly File[]): Promise<void> {
    let merged: Playtest | undefined;
    for (const file of files) {
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        if (merged) merged.merge(bytes);
        else merged = Playtest.fromReport(bytes);
      } catch (error) {
        merged?.free();
        this.problem = `${file.name}: ${messageOf(error)}`;
        return this.notify();
      }
    }
    if (merged) this.#attempt(() => this.#adopt(merged));
  }

  exported(form: "json" | "csv"): string {
    return (
      (form === "csv" ? this.#playtest?.csv() : JSON.stringify(this.#playtest?.report())) ?? ""
    );
  }

  /** Opens a game on the board or, without one, returns to the report. */
  view(game?: { title: string; link: string }): void {
    this.viewing?.table.dispose();
    this.viewing = game && {
      title: game.title,
      table: new Table(Game.fromLink(game.link), ONE_SCREEN),
    };
    this.viewing?.table.set({ showsResult: false, tab: "moves" });
    this.viewing?.table.start();
    this.notify();
  }

  #attempt(action: () => void): void {
    this.problem = "";
    try {
      action();
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.notify();
  }

  #number(key: keyof typeof RANGES): number {
    const [text, [least, most]] = [this.form[key], RANGES[key]];
    const number = Number(text);
    if (text !== "" && Number.isInteger(number) && number >= least && number <= most) return number;
    throw new Error(`“${key}” must be a whole number from ${least} to ${most}.`);
  }

  #adopt(playtest: Playtest): void {
    this.#playtest?.free();
    this.#playtest = playtest;
    this.listing = FIRST_PAGE;
    this.stop();
  }

  #play(playtest: Playtest, games: number, seed: number): void {
    this.stop();
    const [first, second] = this.report?.trials ?? [];
    if (!first) return;
    const { rules, nodes, level, challengerLevel, challengerBuilds } = first;
    const options: PlaytestOptions = {
      rules,
      vs: second?.rules,
      nodes,
      level,
      challengerLevel,
      challengerBuilds,
    };
    const known = new Set(
      first.games.filter((game) => game.seed === seed).map(({ index }) => index),
    );
    const indices: number[] = [];
    for (let index = 0; indices.length < games; index++) if (!known.has(index)) indices.push(index);

    this.run = new Run(options, seed, indices, {
      played: ({ index, links }) => playtest.add(seed, index, links),
      ended: (failure) => {
        this.problem = failure ? `The playtest stopped. ${failure}` : "";
        this.stop();
      },
    });
    this.#refresh();
  }

  #refresh(): void {
    const start = performance.now();
    this.report = this.#playtest?.report();
    this.notify();
    clearTimeout(this.#timer);
    const delay = Math.max(REFRESH_MS, (performance.now() - start) / REFRESH_SHARE);
    if (this.run) this.#timer = setTimeout(() => this.#refresh(), delay);
  }
}
