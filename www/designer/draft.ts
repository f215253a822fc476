import * as v from "valibot";
import { attempt } from "../common/attempt.ts";
import { messageOf } from "../common/text.ts";
import { UndoStack } from "../common/undo-stack.ts";
import type { PieceArt } from "../engine/catalogue.ts";
import type { PieceRule, RulesDescription } from "../engine/index.ts";
import { describeRules } from "../engine/index.ts";
import { Store } from "../storage/store.ts";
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

const store = new Store("draft", v.object({ rules: v.string(), text: v.optional(v.string()) }));

/** Rules in the making. They are kept until they are used, and every change can be undone. */
export class Draft {
  description: RulesDescription;
  /** Whether it goes on from an earlier visit that was broken off. */
  isResumed = false;
  #rules: UndoStack<string>;
  #typed = new Map<string, Typed>();
  #movements = new Map<string, Movement>();

  constructor(initial: string) {
    this.#rules = new UndoStack(initial);
    this.description = describeRules(initial);
    const { rules, text } = store.read("designer")?.value ?? {};
    if (rules === undefined || !attempt(() => describeRules(rules))) return;
    this.isResumed = rules !== initial || text !== undefined;
    this.replace(rules);
    if (text !== undefined) this.type(TEXT, [text], text);
    this.settle();
  }

  get canUndo(): boolean {
    return this.#rules.canUndo || this.#errors.length > 0;
  }

  /** Why these rules cannot be used, as far as that is to be shown yet. */
  get error(): string | undefined {
    const typed = this.#errors.find(({ isSettled }) => isSettled);
    return typed?.error ?? this.description.conflict?.message;
  }

  /** Rules in the making may contradict each other, and then have no catalogue to ask. */
  movementOf({ betza }: PieceRule): Movement {
    const move = this.#movements.get(betza) ?? movementOf(betza);
    this.#movements.set(betza, move);
    return move;
  }

  artOf(code: string): PieceArt {
    const own = ownPiecesOf(this.description).find((piece) => piece.code === code);
    const isShogi = this.description.options.some(({ value }) => value === "shogi");
    return { code, emblem: own && this.movementOf(own).emblem, isShogi };
  }

  typed(key: string): readonly string[] | undefined {
    return this.#typed.get(key)?.texts;
  }

  errorFor(key: string): string | undefined {
    const typed = this.#typed.get(key);
    const { conflict } = this.description;
    if (typed?.error && typed.isSettled) return typed.error;
    return conflict?.keys?.includes(key) ? conflict.message : undefined;
  }

  replace(rules: string): void {
    this.#typed.clear();
    this.#take(rules);
  }

  choose(key: string, value: string): void {
    this.type(key, [], value, true);
  }

  /** `texts` stand in the option's fields, and mean `value`. */
  type(key: string, texts: readonly string[], value: string, isSettled = false): void {
    const rules = key === TEXT ? value : `${this.description.rules},${key}=${value}`;
    try {
      this.#take(rules, isSettled ? undefined : `typing ${key}`);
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
    if (this.#errors.length === 0) this.#rules.undo();
    this.isResumed = false;
    this.replace(this.#rules.present);
  }

  /** Goes back to the rules that the designer was opened with. That too can be undone. */
  discard(): void {
    this.isResumed = false;
    this.replace(this.#rules.past[0] ?? this.#rules.present);
  }

  /** The rules, if they can be used. They are then no longer a draft. */
  finish(): string | undefined {
    this.settle();
    if (this.error) return undefined;
    store.remove("designer");
    return this.description.rules;
  }

  get #errors(): Typed[] {
    return [...this.#typed.values()].filter(({ error }) => error);
  }

  #take(rules: string, run?: string): void {
    // Read twice, so that what is judged is the written form, which is what will be played.
    this.description = describeRules(describeRules(rules).rules);
    this.#rules.push(this.description.rules, run);
    for (const [key, { error }] of this.#typed) if (!error) this.#typed.delete(key);
    this.#keep();
  }

  #keep(): void {
    const { present, past } = this.#rules;
    const typed = this.#typed.get(TEXT);
    const text = typed?.error ? typed.texts[0] : undefined;
    if (text === undefined && present === (past[0] ?? present)) store.remove("designer");
    else store.write("designer", { rules: present, text });
  }
}
