import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { UndoStack } from "../common/undo-stack.ts";
import { describeNamed, type PieceArt } from "../engine/catalogue.ts";
import type { Credit } from "../engine/credit.ts";
import type { PieceRule, RulesDescription } from "../engine/index.ts";
import { describeRules } from "../engine/index.ts";
import { gameOf } from "../engine/options.ts";
import { Store } from "../storage/store.ts";
import { messageOf } from "../text/index.ts";
import { type Movement, movementOf, ownPiecesOf } from "./own-pieces.ts";

/** The key under which the whole text is typed. No option has it. */
export const TEXT = "";

/** What stands in a field, or in the two of a cost. It stays there whether it can be read or not. */
interface Typed {
  texts: readonly string[];
  error?: string;
  /** Set once the field is left. Until then an error may be only a word half typed. */
  isSettled?: boolean;
}

/** Rules with their title and the author of their costs, each empty until it is typed. */
const DesignSchema = v.object({
  rules: v.string(),
  title: v.optional(v.string(), ""),
  costsBy: v.optional(v.string(), ""),
});

type Design = v.InferOutput<typeof DesignSchema>;

const store = new Store(
  "draft",
  v.object({ ...DesignSchema.entries, text: v.optional(v.string()) }),
);

/** Each place from which the designer opens has a draft of its own, under this id. */
export type DraftId = "designer" | `designer.${string}`;

/** Rules in the making. They are stored until they are a rule set, and every change can be undone. */
export class Draft {
  description: RulesDescription;
  /** Whether it goes on from an earlier visit that was broken off. */
  isResumed = false;
  readonly #id: DraftId;
  readonly #initial: Design;
  /** The design that needs no storing, as it can be had elsewhere. */
  #safe: Design;
  #designs: UndoStack<Design>;
  #typed = new Map<string, Typed>();
  #movements = new Map<string, Movement>();

  constructor(id: DraftId, rules: string, { title = "", costsBy = "" }: Credit = {}) {
    this.#id = id;
    this.#initial = { rules, title, costsBy };
    this.#safe = this.#initial;
    this.#designs = new UndoStack(this.#initial);
    this.description = describeNamed(rules);
    const stored = store.read(id)?.value;
    if (!stored || !attempt(() => describeRules(stored.rules))) return;
    const { text, ...design } = stored;
    this.isResumed = !isSame(design, this.#initial) || text !== undefined;
    this.replace(design.rules, design);
    if (text !== undefined) this.type(TEXT, [text], text);
    this.settle();
  }

  get title(): string {
    return this.#designs.present.title;
  }

  get costsBy(): string {
    return this.#designs.present.costsBy;
  }

  get credit(): Credit {
    return { title: this.title.trim() || undefined, costsBy: this.costsBy.trim() || undefined };
  }

  get canUndo(): boolean {
    return this.#designs.canUndo || this.#errors.length > 0;
  }

  /** Why these rules cannot be used, as far as that is to be shown yet. */
  get error(): string | undefined {
    const typed = this.#errors.find(({ isSettled }) => isSettled);
    return typed?.error ?? this.#conflict;
  }

  /** Rules in the making may contradict each other, and then have no catalogue to ask. */
  movementOf({ betza }: PieceRule): Movement {
    const move = this.#movements.get(betza) ?? movementOf(betza);
    this.#movements.set(betza, move);
    return move;
  }

  artOf(code: string): PieceArt {
    const own = ownPiecesOf(this.description).find((piece) => piece.code === code);
    const isShogi = gameOf(this.description) === "shogi";
    return { code, emblem: own && this.movementOf(own).emblem, isShogi };
  }

  typed(key: string): readonly string[] | undefined {
    return this.#typed.get(key)?.texts;
  }

  errorFor(key: string): string | undefined {
    const typed = this.#typed.get(key);
    const { conflict } = this.description;
    if (typed?.error && typed.isSettled) return typed.error;
    return conflict?.keys?.includes(key) ? this.#conflict : undefined;
  }

  /** Without a credit, the title and the author stay. */
  replace(rules: string, credit: Credit = this): void {
    this.#typed.clear();
    this.#take(rules, credit);
  }

  label(typed: Pick<Design, "title"> | Pick<Design, "costsBy">): void {
    this.#designs.push({ ...this.#designs.present, ...typed }, `labelling ${Object.keys(typed)}`);
    this.#keep();
  }

  choose(key: string, value: string): void {
    this.type(key, [], value, true);
  }

  /** `texts` stand in the option's fields, and mean `value`. */
  type(key: string, texts: readonly string[], value: string, isSettled = false): void {
    const rules = key === TEXT ? value : `${this.description.rules},${key}=${value}`;
    try {
      this.#take(rules, this, isSettled ? undefined : `typing ${key}`);
      if (isSettled) this.#typed.delete(key);
      else this.#typed.set(key, { texts });
    } catch (refusal) {
      this.#typed.set(key, { texts, error: messageOf(refusal), isSettled });
    }
    this.#keep();
  }

  /** A field has been left. */
  settle(): void {
    for (const typed of this.#errors) typed.isSettled = true;
  }

  undo(): void {
    if (this.#errors.length === 0) this.#designs.undo();
    this.isResumed = false;
    const { present } = this.#designs;
    this.replace(present.rules, present);
  }

  /** Goes back to the rules that the designer was opened with. That too can be undone. */
  discard(): void {
    this.isResumed = false;
    this.replace(this.#initial.rules, this.#initial);
  }

  /** Ends the storing of the present design, once it is a rule set. */
  markKept(): void {
    this.#safe = this.#designs.present;
    this.isResumed = false;
    this.#keep();
  }

  get #conflict(): string | undefined {
    const { conflict } = this.description;
    return conflict ? messageOf(conflict, { game: gameOf(this.description) }) : undefined;
  }

  get #errors(): Typed[] {
    return [...this.#typed.values()].filter(({ error }) => error);
  }

  #take(rules: string, { title = "", costsBy = "" }: Credit, run?: string): void {
    // Read twice, so that what is judged is the written form, which is what will be played.
    this.description = describeNamed(describeRules(rules).rules);
    this.#designs.push({ rules: this.description.rules, title, costsBy }, run);
    for (const [key, { error }] of this.#typed) if (!error) this.#typed.delete(key);
    this.#keep();
  }

  #keep(): void {
    const { present } = this.#designs;
    const typed = this.#typed.get(TEXT);
    const text = typed?.error ? typed.texts[0] : undefined;
    if (text === undefined && isSame(present, this.#safe)) store.remove(this.#id);
    else store.write(this.#id, { ...present, text });
  }
}

function isSame(first: Design, second: Design): boolean {
  return (
    first.rules === second.rules && first.title === second.title && first.costsBy === second.costsBy
  );
}
