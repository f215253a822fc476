// A position with all that is drawn on it: what a diagram, a file and a GIF's frame each show.

import { isWedge } from "../art/index.ts";
import { isOnBoard, readAnnotations } from "../board/annotations.ts";
import type { Scene } from "../board/scene.ts";
import { attempt } from "../common/attempt.ts";
import { type Refuse, refuseOption } from "../common/bad-value.ts";
import { DRAWN_NAMES, type Drawn, drawnIn } from "../common/comment.ts";
import { Catalogue } from "../engine/catalogue.ts";
import type { Diagram, Game } from "../engine/index.ts";
import { readDiagram } from "../engine/index.ts";
import { pathOf, turnBefore } from "../match/lines.ts";
import { treeOf } from "../match/tree.ts";
import { pictureOf } from "../view/picture.ts";
import { annotated, stillOf } from "../view/still.ts";
import type { PictureOptions } from "./api.d.ts";

export interface Still {
  scene: Scene;
  hands: Diagram["hands"];
  catalogue: Catalogue;
  caption: string;
}

/** A game, or the text of a position that need not be possible: a lone piece will do. */
export type Subject = Game | string;

export function wholeOption(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  return refuseOption(name, String(value), { expected: "whole-number", min, max });
}

export function readStill(subject: Subject, options: PictureOptions, refuse = refuseOption): Still {
  if (typeof subject === "string") return ofPosition(subject, options, refuse);
  const [still] = stillsOf(subject, options, options.step, options.step, refuse);
  return still as Still;
}

/** The positions after `first` to `last` actions. Each is the game's end if left out. */
export function* stillsOf(
  game: Game,
  options: PictureOptions,
  first?: number,
  last?: number,
  refuse = refuseOption,
): Generator<Still> {
  const { steps } = treeOf(game);
  const { comments, rules } = game;
  const catalogue = Catalogue.of(rules);
  const end = wholeOption("step", last ?? steps.length, 0, steps.length);
  const start = wholeOption("from", first ?? end, 0, end);
  const shown = game.at(pathOf(steps.slice(0, start)));
  try {
    for (let index = start; index <= end; index++) {
      const step = steps[index - 1];
      if (step && index > start) shown.play(step.action);
      const state = shown.state();
      const lastTurn = turnBefore(steps, index);
      const scene = stillOf({ state, catalogue, lastTurn }, viewOf(options));
      const bare = { scene, catalogue, hands: state.truce ? undefined : state.hands, caption: "" };
      const kept = drawnIn(comments[index] ?? "");
      yield drawnOn(bare, () => [shown.position(), rules], kept, options, refuse);
    }
  } finally {
    shown.free();
  }
}

function checkOneOf(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) refuseOption(name, String(value), { expected: "one-of", choices });
}

function viewOf(options: PictureOptions): Parameters<typeof stillOf>[1] {
  const { look = "auto", coordinates = true, orientation = "white" } = options;
  checkOneOf("look", look, ["auto", "go", "chess"]);
  checkOneOf("orientation", orientation, ["white", "black"]);
  return { look, coordinates, orientation };
}

function ofPosition(position: string, options: PictureOptions, refuse: Refuse): Still {
  const [diagram, rules] = readWithRules(position, options.rules);
  const catalogue = Catalogue.of(rules);
  const view = viewOf(options);
  const phaseLook = diagram.phase === "chess" ? "chess" : "go";
  const look = view.look === "auto" ? phaseLook : view.look;
  const scene = { ...pictureOf(diagram, catalogue), ...view, look, marks: {} };
  const bare = { scene, catalogue, hands: diagram.hands, caption: "" };
  return drawnOn(bare, () => [position, rules], {}, options, refuse);
}

/** The board to show, and the rules that say what its codes stand for. */
function readWithRules(position: string, rules?: string): [Diagram, rules?: string] {
  // Rules that it has no need of cannot spoil a diagram.
  const plain = attempt(() => readDiagram(position));
  const isChess = !plain?.hands && plain?.units.every(({ code }) => !isWedge({ code }));
  if (plain && isChess && !attempt(() => Catalogue.of(rules).isShogi)) return [plain];
  const shown = plain && !isChess ? `${rules ?? ""},set=shogi` : rules;
  return [readDiagram(position, shown), shown];
}

/** An option that cannot be read is refused. What a record draws off the board is passed over. */
function drawnOn(
  still: Still,
  position: () => [text: string, rules: string | undefined],
  kept: Drawn,
  options: PictureOptions,
  refuse: Refuse,
): Still {
  const { size, marks } = still.scene;
  readAnnotations(options, size, refuse);
  const drawn = Object.fromEntries(DRAWN_NAMES.map((name) => [name, options[name] ?? kept[name]]));
  const { crop, caption, ...annotations } = readAnnotations(drawn, size);
  const words = String(options.highlight ?? "")
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const last = words
    .filter((word) => word !== "none")
    .map((word) =>
      isOnBoard(word, size) ? word : refuse("highlight", word, { expected: "squares" }),
    );
  const scene = { ...still.scene, crop, marks: words.length > 0 ? { last } : marks };
  return { ...still, caption, scene: annotated(scene, annotations, position) };
}
