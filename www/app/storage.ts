// One localStorage key for each thing kept, so that tabs and damage touch one thing at a time.

const PREFIX = "gochess.";
const VERSION = 1;

export type Stored = Record<string, unknown>;

export interface Entry {
  id: string;
  raw: string;
  /** Missing if the entry is damaged, or from a later version. */
  value: Stored | undefined;
  isNewer: boolean;
}

/** Everything of one sort. Reading never throws; writing returns why it failed. */
export class Shelf {
  #prefix: string;

  constructor(name: string) {
    this.#prefix = `${PREFIX}${name}.`;
  }

  read(id: string): Entry | undefined {
    const raw = attempt(() => localStorage.getItem(this.#prefix + id));
    if (typeof raw !== "string") return undefined;
    const parsed = attempt(() => JSON.parse(raw) as Stored | null);
    const version = Number(parsed?.version);
    return {
      id,
      raw,
      value: parsed && version === VERSION ? parsed : undefined,
      isNewer: version > VERSION,
    };
  }

  all(): Entry[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    return ids.flatMap((id) => this.read(id) ?? []);
  }

  write(id: string, value: object): string | undefined {
    try {
      localStorage.setItem(this.#prefix + id, JSON.stringify({ version: VERSION, ...value }));
      return undefined;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "this browser’s storage is full" : "this browser blocks storage";
    }
  }

  remove(id: string): void {
    attempt(() => localStorage.removeItem(this.#prefix + id));
  }
}

function attempt<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
