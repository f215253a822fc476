// A playtest with all its games. It lives in a worker, as a report may take a minute to read.

import { expose } from "comlink";
import { initSync, Playtest } from "../../build/wasm/gochess.js";
import { type RefusalData, refusalData } from "../common/refusal.mjs";
import type { PlaytestOptions, PlaytestReport } from "../engine/index.ts";
import type { Listing, Summary } from "./summary.ts";
import { summaryOf } from "./summary.ts";

let playtest: Playtest | undefined;
let known: PlaytestReport | undefined;

function adopt(next: Playtest): void {
  playtest?.free();
  playtest = next;
  known = undefined;
}

function report(): PlaytestReport | undefined {
  known ??= playtest?.report();
  return known;
}

/** Comlink passes on only the message of a thrown `Error`, but all of a plain object. */
function throwingData<Result>(task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    throw refusalData(error);
  }
}

const keeper = {
  load(module: WebAssembly.Module): void {
    initSync({ module });
  },

  begin(options: PlaytestOptions): void {
    adopt(throwingData(() => new Playtest(options)));
  },

  /** Replaces the playtest with these reports, merged, or else returns the one that is refused. */
  open(
    reports: readonly { name: string; bytes: Uint8Array }[],
  ): { name: string; error: RefusalData } | undefined {
    let merged: Playtest | undefined;
    for (const { name, bytes } of reports) {
      try {
        if (merged) merged.merge(bytes);
        else merged = Playtest.fromReport(bytes);
      } catch (error) {
        merged?.free();
        return { name, error: refusalData(error) };
      }
    }
    if (merged) adopt(merged);
    return undefined;
  },

  add(seed: number, index: number, links: string[]): void {
    throwingData(() => playtest?.add(seed, index, links));
    known = undefined;
  },

  /** The first `count` games of a seed that have not been played. */
  missing(seed: number, count: number): number[] {
    const games = report()?.trials[0]?.games ?? [];
    const played = new Set(games.filter((game) => game.seed === seed).map(({ index }) => index));
    const indices: number[] = [];
    for (let index = 0; indices.length < count; index++)
      if (!played.has(index)) indices.push(index);
    return indices;
  },

  summary(listing: Listing): Summary {
    return summaryOf(report() ?? { trials: [] }, listing);
  },

  file(form: "json" | "csv"): Blob {
    return new Blob([(form === "csv" ? playtest?.csv() : JSON.stringify(report())) ?? ""]);
  },
};

export type ReportKeeper = typeof keeper;

expose(keeper);
