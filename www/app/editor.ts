import type { BoardInput } from "../board/pointer.ts";
import type { Atoms, Color, Diagram, Refusal, Unit } from "../engine/index.ts";
import { describeRules, Game, readDiagram, writeDiagram } from "../engine/index.ts";
import type { Scene } from "../state/scene.ts";
import { coordinates } from "../state/squares.ts";
import { unitName } from "../state/words.ts";

/** A position being set up by hand. The engine judges it after every change. */
export class Editor implements BoardInput {
  rules: string;
  diagram: Diagram;
  /** Kept as it was typed, counters included, until the board is touched. */
  text: string;
  refusal: Refusal | undefined;
  /** Set if the position is possible, but the game is over in it. */
  isFinished = false;
  /** A catalogue code, "pile", or "erase". */
  brush = "K";
  color: Color = "white";
  pile: Atoms = { wazirs: 2, ferzes: 1 };
  #hovered: string | undefined;
  #carried: string | undefined;
  #changed: () => void;

  constructor(rules: string, position: string, changed: () => void) {
    this.rules = rules;
    this.text = position;
    this.diagram = readDiagram(position);
    this.#changed = changed;
    this.#judge();
  }

  get scene(): Omit<Scene, "coordinates" | "orientation"> {
    const { size, units, phase } = this.diagram;
    const square = this.#carried ? undefined : this.#hovered;
    const unit = units.find((standing) => standing.square === square);
    return {
      size,
      units,
      look: phase === "chess" ? "chess" : "go",
      marks: {
        checker: this.refusal?.squares,
        doomed: unit && this.brush === "erase" ? [unit.square] : [],
      },
      ghosts: square && !unit && this.brush !== "erase" ? [this.#painted(square)] : [],
      carried: this.#carried,
      label: unit && { square: unit.square, title: unitName(unit), cue: "" },
    };
  }

  pick(changes: Partial<Pick<Editor, "brush" | "color" | "pile">>): void {
    Object.assign(this, changes);
    this.#changed();
  }

  edit(changes: Partial<Diagram>): void {
    const diagram = { ...this.diagram, ...changes, castling: false };
    diagram.units = diagram.units.filter(
      ({ square }) => Math.max(...coordinates(square)) < diagram.size,
    );
    this.#attempt(() => {
      this.text = writeDiagram(diagram);
      this.diagram = diagram;
    });
  }

  /** The board takes the rules' size, and a phase that they have. */
  setRules(rules: string): void {
    this.#attempt(() => {
      const description = describeRules(rules);
      const value = (key: string): string | undefined =>
        description.options.find((option) => option.key === key)?.value;
      const { phase } = this.diagram;
      this.rules = description.rules;
      this.edit({
        size: Number(value("size")),
        phase:
          value("schedule") === "together" ? "together" : phase === "together" ? "chess" : phase,
      });
    });
  }

  /** A typed or pasted position brings its own size. */
  setText(text: string): void {
    this.text = text;
    this.#attempt(() => {
      const sizeBefore = this.diagram.size;
      this.diagram = readDiagram(text);
      if (this.diagram.size !== sizeBefore)
        this.rules = describeRules(`${this.rules},size=${this.diagram.size}`).rules;
      const fitted = Game.open(text, this.rules);
      this.rules = fitted.rules;
      fitted.free();
    });
  }

  hover(square: string | undefined): void {
    this.#hovered = square;
    this.#changed();
  }

  /** Clicking a unit with its own brush takes it off again. */
  click(square: string): void {
    const [painted, others] = [this.#painted(square), this.#without(square)];
    const standing = this.diagram.units.find((unit) => unit.square === square);
    const erases =
      this.brush === "erase" ||
      (standing !== undefined && unitName(standing) === unitName(painted));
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
    const unit = this.diagram.units.find((standing) => standing.square === this.#carried);
    const others = this.#without(this.#carried, square);
    [this.#carried, this.#hovered] = [undefined, square];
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

  #judge(): void {
    this.#attempt(() => {});
  }

  #attempt(change: () => void): void {
    try {
      change();
      const game = new Game(this.rules, this.text);
      [this.refusal, this.isFinished] = [undefined, game.outcome !== null];
      game.free();
    } catch (refusal) {
      this.refusal = refusal as Refusal;
    }
    this.#changed();
  }
}
