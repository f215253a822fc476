// Groups and liberties, to choose what to read and to name themes. The engine judges every drop.

import { Reader } from "./reader.mjs";

/** @import { Color, Game, Played } from "../../dist/engine.js" */
/** @typedef {{ color: Color, squares: string[], liberties: string[] }} Group */

const FILES = "abcdefghijklmnopqrs";

export class Stones {
  /** @param {Game} game */
  constructor(game) {
    const { size, units } = game.state();
    this.size = size;
    this.colors = new Map(units.map(({ square, color }) => [square, color]));
  }

  /** @param {string} square */
  beside(square) {
    const file = FILES.indexOf(square.charAt(0));
    const rank = Number(square.slice(1));
    const squares = [];
    if (file > 0) squares.push(`${FILES[file - 1]}${rank}`);
    if (file < this.size - 1) squares.push(`${FILES[file + 1]}${rank}`);
    if (rank > 1) squares.push(`${FILES[file]}${rank - 1}`);
    if (rank < this.size) squares.push(`${FILES[file]}${rank + 1}`);
    return squares;
  }

  /**
   * The groups that have a stone on any of these squares.
   * @param {Iterable<string>} squares
   */
  groups(squares = this.colors.keys()) {
    /** @type {Group[]} */
    const groups = [];
    for (const square of squares) {
      const color = this.colors.get(square);
      if (color && !groups.some((group) => group.squares.includes(square)))
        groups.push(this.#groupAt(square, color));
    }
    return groups;
  }

  /** @param {Played} played */
  play({ placed, captured }) {
    for (const { square, color } of placed) this.colors.set(square, color);
    for (const { square } of captured) this.colors.delete(square);
  }

  /** @param {Played} played */
  undo({ placed, captured }) {
    for (const { square } of placed) this.colors.delete(square);
    for (const { square, color } of captured) this.colors.set(square, color);
  }

  /**
   * @param {string} start
   * @param {Color} color
   */
  #groupAt(start, color) {
    const squares = new Set([start]);
    /** @type {Set<string>} */
    const liberties = new Set();
    for (const square of squares) {
      for (const next of this.beside(square)) {
        const there = this.colors.get(next);
        if (there === color) squares.add(next);
        else if (!there) liberties.add(next);
      }
    }
    return { color, squares: [...squares], liberties: [...liberties] };
  }
}

/** Reads for the capture of any marked stone, where the sides drop one stone a turn. */
export class CaptureReader extends Reader {
  /**
   * @param {Game} game
   * @param {string[]} marks
   * @param {number} [tries]
   */
  constructor(game, marks, tries) {
    super(game, tries);
    this.marks = marks;
    this.stones = new Stones(game);
  }

  /**
   * @override
   * @param {Played} played
   */
  isWon(played) {
    return played.captured.some(({ square }) => this.marks.includes(square));
  }

  /**
   * The defender may always pass, so with no turn to spare only a liberty can win.
   * @override
   * @param {number} turns
   */
  attacks(turns) {
    const weak = this.weakGroups(turns);
    const near = this.onLiberties(weak);
    if (weak.every(({ liberties }) => liberties.length === turns)) return near;
    return [...new Set([...near, ...this.game.legalActions()])];
  }

  /** @override */
  defences() {
    const near = this.onLiberties(this.stones.groups(this.marks));
    return [...new Set([...near, ...this.game.legalActions()])];
  }

  /**
   * @override
   * @template Seen
   * @param {string} action
   * @param {(played: Played) => Seen} look
   * @returns {Seen}
   */
  after(action, look) {
    return super.after(action, (played) => {
      this.stones.play(played);
      try {
        return look(played);
      } finally {
        this.stones.undo(played);
      }
    });
  }

  /**
   * The legal drops on the liberties of some groups.
   * @param {Group[]} groups
   */
  onLiberties(groups) {
    const squares = new Set(groups.flatMap(({ liberties }) => liberties));
    return [...squares].map((square) => `@${square}`).filter((drop) => !this.game.whyIllegal(drop));
  }

  /**
   * The marked groups that so many stones could surround.
   * @param {number} turns
   */
  weakGroups(turns) {
    return this.stones.groups(this.marks).filter(({ liberties }) => liberties.length <= turns);
  }
}

/** Reads only the drops that a player would look at first. It is quick, and proves nothing. */
export class HastyReader extends CaptureReader {
  /**
   * @override
   * @param {number} turns
   */
  attacks(turns) {
    return this.onLiberties(this.weakGroups(turns));
  }

  /** @override */
  defences() {
    const marked = this.stones.groups(this.marks);
    const beside = marked.flatMap(({ squares }) =>
      squares.flatMap((one) => this.stones.beside(one)),
    );
    const weak = this.stones.groups(beside).filter(({ liberties }) => liberties.length <= 2);
    return [...this.onLiberties([...marked, ...weak]), "pass"];
  }
}
