import * as v from "valibot";
import type { BoardInput } from "../board/pointer.ts";
import type { Scene } from "../board/scene.ts";
import { coordinates } from "../board/squares.ts";
import { attempt } from "../common/attempt.ts";
import { UndoStack } from "../common/undo-stack.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { Atoms, Color, Diagram, Held, Refusal, Unit } from "../engine/index.ts";
import { describeRules, fitRules, Game, readDiagram } from "../engine/index.ts";
import { COLORS, isAtom } from "../engine/words.ts";
import { LEVELS } from "../match/opponents.ts";
import { Store } from "../storage/store.ts";
import { named, pictureOf } from "../view/picture.ts";
import { type Armies, armiesOf, changedBoard } from "./fields.ts";

const StateSchema = v.pipe(
  v.object({
    rules: v.string(),
    /** Kept as it was typed, counters included, until the board is touched. */
    text: v.string(),
    /** The last text whose board could be read. */
    board: v.string(),
    movedRooks: v.optional(v.pipe(v.array(v.string()), v.readonly())),
    /** Set while it is just a game's position, which can be had again. */
    isTaken: v.optional(v.boolean()),
  }),
  v.check(({ rules, board }) => attempt(() => readDiagram(board, rules)) !== undefined),
);

type EditorState = v.InferOutput<typeof StateSchema>;

const store = new Store("draft", v.object({ present: StateSchema, past: v.array(StateSchema) }));

/** A stray paste must not take the room that games need. */
const MAX_STORED_LENGTH = 10_000;

/** What the engine makes of a position. */
export type Verdict = { refusal: Refusal } | { isFinished: boolean; leaving: number };

function isKnown(code: string, rules: string): boolean {
  return code === "pile" || Catalogue.of(rules).find(code) !== undefined;
}

function stateOf(game: Game): EditorState {
  return { rules: game.rules, text: game.position(), board: game.position(), isTaken: true };
}

/** A position being set up by hand. It outlasts a reload, and every change can be undone. */
export class Editor implements BoardInput {
  diagram: Diagram;
  verdict: Verdict;
  armies: Armies;
  /** Whether a composed position was found here, in place of the game's. */
  isResumed = false;
  /** A catalogue code, "pile", or "erase". */
  brush = "K";
  color: Color = "white";
  pile: Atoms = { wazirs: 2, ferzes: 1 };
  level: number = LEVELS.default;
  #states: UndoStack<EditorState>;
  /** The stored text that this tab has last seen. */
  #stored: string | undefined;
  #hovered: string | undefined;
  #carried: string | undefined;
  #changed: () => void;

  /** The editor resumes its last visit or, at the first, takes the position of `game`. */
  constructor(game: Game, changed: () => void) {
    const stored = store.read("editor");
    const { present = stateOf(game), past = [] } = stored?.value ?? {};
    this.#stored = stored?.raw;
    this.#states = new UndoStack(present, past);
    this.#changed = changed;
    this.diagram = readDiagram(present.board, present.rules);
    this.armies = armiesOf(present);
    this.verdict = this.#judge();
  }

  get rules(): string {
    return this.#states.present.rules;
  }

  get catalogue(): Catalogue {
    return Catalogue.of(this.rules);
  }

  get text(): string {
    return this.#states.present.text;
  }

  /** Whether the text is a FEN with castling rights for which the rules have no use. */
  get dropsCastling(): boolean {
    const castling = describeRules(this.rules).options.find(({ key }) => key === "castling");
    return this.diagram.castling === true && castling?.value === "no";
  }

  get canUndo(): boolean {
    return this.#states.canUndo;
  }

  get canRedo(): boolean {
    return this.#states.canRedo;
  }

  get scene(): Omit<Scene, "coordinates" | "orientation"> {
    const { diagram, verdict, catalogue } = this;
    const square = this.#carried ? undefined : this.#hovered;
    const unit = diagram.units.find((existing) => existing.square === square);
    return {
      ...pictureOf(diagram, catalogue),
      look: diagram.phase === "chess" ? "chess" : "go",
      marks: {
        checker: "refusal" in verdict ? this.#squaresAtFault(verdict.refusal) : [],
        doomed: unit && this.brush === "erase" ? [unit.square] : [],
      },
      ghosts:
        square && !unit && this.brush !== "erase" ? [named(this.#painted(square), catalogue)] : [],
      carried: this.#carried,
      label: unit && { square: unit.square, title: catalogue.unitName(unit), cue: "" },
    };
  }

  /** No one piece is at fault in a camp that is too full, so all of that side's are marked. */
  #squaresAtFault({ code, args, squares }: Refusal): readonly string[] | undefined {
    if (code !== "camp-overfull") return squares;
    return this.diagram.units
      .filter((unit) => unit.color === args.color && !isAtom(unit.code) && unit.code !== "pile")
      .map(({ square }) => square);
  }

  /** Every piece that could be in each hand, with how many are. */
  get hands(): Held[] | undefined {
    const { catalogue, diagram } = this;
    if (!catalogue.isShogi || diagram.phase !== "chess") return undefined;
    const isPromoted = (code: string): boolean =>
      catalogue.kinds.some(({ promotesTo }) => promotesTo === code);
    const codes = catalogue.kinds
      .map(({ code }) => code)
      .filter((code) => !isAtom(code) && code !== "K" && !isPromoted(code));
    const count = (color: Color, code: string): number =>
      diagram.hands?.find((held) => held.color === color && held.code === code)?.count ?? 0;
    return COLORS.flatMap((color) =>
      codes.map((code) => ({ color, code, count: count(color, code) })),
    );
  }

  /** Adds one to a hand or, with the eraser, takes one from it. */
  changeHand({ color, code }: Held): void {
    const change = (held: Held): Held =>
      held.color === color && held.code === code
        ? { ...held, count: held.count + (this.brush === "erase" ? -1 : 1) }
        : held;
    this.edit({ hands: this.hands?.map(change) });
  }

  /** Takes a game's position, unless a composed one is on the board. */
  visit(game: Game): void {
    this.#catchUp();
    this.#update();
    const { isTaken, text, board } = this.#states.present;
    const isBlank = this.diagram.units.length === 0 && text === board;
    if (isTaken || isBlank) this.take(game);
    else this.isResumed = true;
  }

  /** Takes a game's position. Undo leads back to what was composed before. */
  take(game: Game): void {
    this.#push(stateOf(game), "taking");
  }

  /** Lets a side's pawns promote to a kind, or no longer. */
  togglePromotion(color: Color, code: string): void {
    const army = this.armies[color];
    const toggled = army.includes(code) ? army.filter((other) => other !== code) : [...army, code];
    this.#pushBoard(this.diagram, this.rules, { ...this.armies, [color]: toggled });
  }

  pick(changes: Partial<Pick<Editor, "brush" | "color" | "pile" | "level">>): void {
    Object.assign(this, changes);
    this.#changed();
  }

  edit(changes: Partial<Diagram>, rules = this.rules): void {
    const diagram = { ...this.diagram, ...changes };
    diagram.units = diagram.units.filter(
      ({ square }) => Math.max(...coordinates(square)) < diagram.size,
    );
    if (diagram.phase !== "chess" || !Catalogue.of(rules).isShogi) diagram.hands = [];
    diagram.hands = diagram.hands?.filter(({ code, count }) => count > 0 && isKnown(code, rules));
    const isFitted = rules !== this.rules || diagram.size === this.diagram.size;
    const fitted = isFitted ? rules : fitRules(rules, diagram);
    this.#pushBoard(diagram, fitted);
  }

  /** The board takes the rules' size and a phase that they have, and loses the pieces that they lack. */
  setRules(rules: string): void {
    const game = attempt(() => new Game(rules));
    if (!game) return;
    const { size, phases, phase: first } = game.state();
    game.free();
    const { phase } = this.diagram;
    const units = this.diagram.units.filter(({ code }) => isKnown(code, rules));
    this.edit(
      { size, units, phase: phases.includes(phase) ? phase : (phases.at(-1) ?? first) },
      rules,
    );
  }

  /** A typed or pasted position brings its own size and phase. Typing is undone as one step. */
  setText(text: string, isTyped = false): void {
    const diagram = attempt(() => readDiagram(text, this.rules));
    const game = diagram && attempt(() => Game.open(text, this.rules));
    // A board that cannot be played may still be of the other set.
    const sets = [this.rules, "", "set=shogi"];
    const fitting = sets.find((rules) =>
      [...(diagram?.units ?? []), ...(diagram?.hands ?? [])].every(({ code }) =>
        isKnown(code, rules),
      ),
    );
    const rules =
      game?.rules ?? (diagram && attempt(() => fitRules(fitting ?? this.rules, diagram)));
    const board = diagram && fitting !== undefined ? text : this.#states.present.board;
    game?.free();
    this.#push({ rules: rules ?? this.rules, text, board }, isTyped ? "typing" : undefined);
  }

  undo(): void {
    this.#states.undo();
    this.#update();
  }

  redo(): void {
    this.#states.redo();
    this.#update();
  }

  hover(square: string | undefined): void {
    this.#hovered = square;
    this.#changed();
  }

  /** Clicking a unit with its own brush takes it off again. */
  click(square: string): void {
    const painted = this.#painted(square);
    const others = this.#without(square);
    const existing = this.diagram.units.find((unit) => unit.square === square);
    const erases =
      this.brush === "erase" ||
      (existing?.code === painted.code &&
        this.catalogue.unitName(existing) === this.catalogue.unitName(painted));
    this.edit({ units: erases ? others : [...others, painted] });
  }

  canDrag(square: string): boolean {
    return this.diagram.units.some((unit) => unit.square === square);
  }

  startDrag(square: string): void {
    this.#carried = square;
    this.#changed();
  }

  /** A unit dragged off the board is gone. */
  endDrag(square: string | undefined): void {
    const unit = this.diagram.units.find((existing) => existing.square === this.#carried);
    const others = this.#without(this.#carried, square);
    this.#carried = undefined;
    this.#hovered = square;
    this.edit({ units: unit && square ? [...others, { ...unit, square }] : others });
  }

  cancelDrag(): void {
    this.#carried = undefined;
    this.#changed();
  }

  #painted(square: string): Unit {
    return { square, color: this.color, code: this.brush, ...this.pile };
  }

  #without(...squares: (string | undefined)[]): Unit[] {
    return this.diagram.units.filter(({ square }) => !squares.includes(square));
  }

  #pushBoard(diagram: Diagram, rules: string, armies?: Armies): void {
    const changed = changedBoard(this.#states.present, diagram, rules, armies);
    this.#push({ ...changed, text: changed.board });
  }

  /** Puts what another tab has composed meanwhile among the steps that Undo leads back to. */
  #catchUp(): void {
    const { raw, value } = store.read("editor") ?? {};
    if (raw !== this.#stored && value && !value.present.isTaken) this.#states.push(value.present);
    this.#stored = raw;
  }

  #push(state: EditorState, run?: string): void {
    this.#catchUp();
    this.#states.push(state, run);
    this.#update();
  }

  #update(): void {
    const { present, past } = this.#states;
    this.diagram = readDiagram(present.board, present.rules);
    this.armies = armiesOf(present);
    this.isResumed = false;
    this.verdict = this.#judge();
    if (this.brush !== "erase" && !isKnown(this.brush, this.rules)) this.brush = "K";
    const isSmall = ({ text, board }: EditorState): boolean =>
      text.length + board.length < MAX_STORED_LENGTH;
    if (isSmall(present)) store.write("editor", { present, past: past.filter(isSmall) });
    this.#stored = store.read("editor")?.raw;
    this.#changed();
  }

  #judge(): Verdict {
    try {
      const game = new Game(this.rules, this.text);
      const { outcome, units } = game.state();
      game.free();
      return { isFinished: outcome !== null, leaving: this.diagram.units.length - units.length };
    } catch (refusal) {
      return { refusal: refusal as Refusal };
    }
  }
}
