import * as v from "valibot";
import { emblemOf } from "../art/index.ts";
import { UndoStack } from "../common/undo-stack.ts";
import type { PieceArt } from "../engine/catalogue.ts";
import type { Refusal, RulesDescription } from "../engine/index.ts";
import { writeBetza } from "../engine/index.ts";
import { Store } from "../storage/store.ts";
import { messageOf, t } from "../text/index.ts";
import { gallery } from "./gallery.ts";
import type { Movement, OwnPiece } from "./own-pieces.ts";
import { codeError, movementOf, ownPiecesOf, suggestCode, withPiece } from "./own-pieces.ts";

/** The fields as typed. The code and the cost are suggested for as long as they are missing. */
const FieldsSchema = v.object({
  betza: v.string(),
  name: v.string(),
  code: v.optional(v.string()),
  cost: v.optional(v.tuple([v.string(), v.string()])),
  /** Set while the name is that of a starting point, and may give way to another's. */
  isNameGiven: v.optional(v.boolean()),
});

type Fields = v.InferOutput<typeof FieldsSchema>;

type Grid = Pick<Movement, "leaps" | "rest">;

const NO_GRID: Grid = { leaps: [], rest: "" };

const store = new Store("draft", v.object({ replaces: v.string(), fields: FieldsSchema }));

/** An own piece in the making. It is kept until it is saved or cancelled, and every change can be undone. */
export class PieceDraft {
  /** What the last Betza text that could be read means. */
  move: Movement | undefined;
  /** Why the present Betza text cannot be read. */
  refusal: Refusal | undefined;
  grid = NO_GRID;
  code = "";
  /** What is wrong with the name, the code or the cost. */
  error: string | undefined;
  /** The rules with this piece in them, once it is complete. */
  rules: string | undefined;
  /** Whether it goes on from an earlier visit that was broken off. */
  isResumed = false;
  readonly #id: string;
  readonly #before: RulesDescription;
  readonly #old: OwnPiece | undefined;
  readonly #initial: Fields;
  readonly #fields: UndoStack<Fields>;
  /** The grid may write a text that is too long to be read back, on its way to a shorter one. */
  readonly #drawn = new Map([["", NO_GRID]]);

  constructor(before: RulesDescription, old?: OwnPiece) {
    this.#before = before;
    this.#old = old;
    this.#initial = old
      ? {
          betza: old.betza,
          name: old.name === old.code ? "" : old.name,
          code: old.code,
          cost: [String(old.wazirs), String(old.ferzes)],
        }
      : { betza: "", name: "" };
    this.#fields = new UndoStack(this.#initial);
    const stored = store.all().find(({ value }) => value?.replaces === this.#identity);
    // Each piece has a draft of its own, so that a look at one does not cost another.
    this.#id = stored?.id ?? `piece.${this.#identity}`;
    const kept = stored?.value;
    if (kept) this.#fields.push(kept.fields);
    this.isResumed = this.canUndo;
    this.#judge();
  }

  get fields(): Fields {
    return this.#fields.present;
  }

  get cost(): [wazirs: string, ferzes: string] {
    const { wazirs = "", ferzes = "" } = this.move?.cost ?? {};
    return this.fields.cost ?? [String(wazirs), String(ferzes)];
  }

  get art(): PieceArt {
    return { code: this.code, emblem: this.move?.emblem ?? emblemOf([]) };
  }

  get canUndo(): boolean {
    return this.#fields.canUndo;
  }

  get canRedo(): boolean {
    return this.#fields.canRedo;
  }

  /** What is typed into one field in a row is undone together. */
  type<Key extends keyof Fields>(key: Key, value: Fields[Key]): void {
    this.#change({ [key]: value, ...(key === "name" && { isNameGiven: false }) }, key);
  }

  draw(grid: Grid): void {
    const betza = writeBetza(grid.leaps, grid.rest);
    this.#drawn.set(betza, grid);
    this.#change({ betza });
  }

  /** A name that the player has chosen stays. */
  startFrom(name: string, betza: string): void {
    const isChosen = this.fields.name !== "" && !this.fields.isNameGiven;
    this.#change({ betza, cost: undefined, ...(!isChosen && { name, isNameGiven: true }) });
  }

  useSuggestedCost(): void {
    this.#change({ cost: undefined });
  }

  undo(): void {
    this.#fields.undo();
    this.#update();
  }

  redo(): void {
    this.#fields.redo();
    this.#update();
  }

  /** Goes back to the piece that the form was opened with. That too can be undone. */
  discard(): void {
    this.isResumed = false;
    this.#fields.push(this.#initial);
    this.#update();
  }

  /** Removes the stored draft, once the piece is saved or cancelled. */
  finish(): void {
    store.remove(this.#id);
  }

  /** Other rules may have another piece under the same code. */
  get #identity(): string {
    return this.#old ? `${this.#old.code}=${this.#old.betza}` : "";
  }

  #change(changes: Partial<Fields>, run?: string): void {
    this.#fields.push({ ...this.fields, ...changes }, run);
    this.#update();
  }

  #update(): void {
    if (this.fields === this.#initial) {
      this.isResumed = false;
      this.finish();
    } else store.write(this.#id, { replaces: this.#identity, fields: this.fields });
    this.#judge();
  }

  #judge(): void {
    const betza = this.fields.betza.trim();
    const name = this.fields.name.trim();
    const others = ownPiecesOf(this.#before).filter(({ code }) => code !== this.#old?.code);
    const galleryCode = gallery().find((known) => known.name === name)?.code;
    this.code = this.fields.code || suggestCode(name, others, galleryCode);
    this.#read(betza);

    this.rules = undefined;
    // A comma or an equals sign would end the name in the rules' text, and begin another option.
    this.error = /[,=]/.test(name) ? t("designer-bad-name") : codeError(this.code, others);
    if (this.error || this.refusal || !this.move) return;
    const [wazirs = 0, ferzes = 0] = this.cost.map(Number);
    try {
      const piece = { code: this.code, name, betza, wazirs, ferzes };
      this.rules = withPiece(this.#before, piece, this.#old);
    } catch (refusal) {
      this.error = messageOf(refusal);
    }
  }

  #read(betza: string): void {
    this.refusal = undefined;
    try {
      if (betza !== this.move?.betza) this.move = betza ? movementOf(betza) : undefined;
      this.grid = this.move ?? NO_GRID;
    } catch (refusal) {
      this.refusal = refusal as Refusal;
      this.grid = this.#drawn.get(betza) ?? this.grid;
    }
  }
}
