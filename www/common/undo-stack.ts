const MAX_STEPS = 50;

/** A value with those that it had before. */
export class UndoStack<Value> {
  /** The oldest first. */
  past: readonly Value[];
  present: Value;
  #future: Value[] = [];
  #run: string | undefined;

  constructor(present: Value, past: readonly Value[] = []) {
    this.present = present;
    this.past = past;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Successive values of one `run`, such as typing in one field, are undone together. */
  push(value: Value, run?: string): void {
    if (JSON.stringify(value) === JSON.stringify(this.present)) return;
    if (!run || run !== this.#run) this.past = [...this.past, this.present].slice(-MAX_STEPS);
    this.present = value;
    this.#future = [];
    this.#run = run;
  }

  undo(): void {
    const value = this.past.at(-1);
    if (value === undefined) return;
    this.#future.push(this.present);
    this.past = this.past.slice(0, -1);
    this.present = value;
    this.#run = undefined;
  }

  redo(): void {
    const value = this.#future.pop();
    if (value === undefined) return;
    this.past = [...this.past, this.present];
    this.present = value;
    this.#run = undefined;
  }
}
