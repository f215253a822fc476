// Reads the attributes of <go-chess>. Whatever cannot be read is an error that names it.

import { isWedge } from "../art/index.ts";
import type { Scene } from "../board/scene.ts";
import { coordinates } from "../board/squares.ts";
import { attempt } from "../common/attempt.ts";
import { Catalogue, type Kind } from "../engine/catalogue.ts";
import type { Color, Diagram } from "../engine/index.ts";
import { Game, readDiagram } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import { LEVELS, resolveStyle, STYLE_NAMES } from "../match/opponents.ts";
import type { Seats } from "../match/seats.ts";
import { against, computerSeat, isSeat, ONE_SCREEN } from "../match/seats.ts";
import type { Stands } from "../panels/stands.ts";
import type { Aids } from "../view/aids.ts";
import { AIDS, USUAL_AIDS } from "../view/aids.ts";
import { pictureOf } from "../view/picture.ts";
import type { Appearance } from "../view/scene.ts";

/** A change to one of these starts afresh. */
export const CONTENT_ATTRIBUTES = [
  "mode",
  "rules",
  "position",
  "link",
  "record",
  "opponent",
  "level",
  "computer-style",
  "side",
  "pieces",
] as const;
/** These change only what is on show. */
export const VIEW_ATTRIBUTES = [
  "orientation",
  "step",
  "look",
  "coordinates",
  "theme",
  "highlight",
  "aids",
  "sound",
] as const;

export type AttributeName = (typeof CONTENT_ATTRIBUTES)[number] | (typeof VIEW_ATTRIBUTES)[number];
export type Attributes = Partial<Record<AttributeName, string | null>>;

function refuse(name: AttributeName, value: string, expected: string): never {
  const message = `The attribute ${name} must be ${expected}, not “${value.slice(0, 40)}”.`;
  throw Object.assign(new Error(message), { code: "bad-attribute" });
}

function text(attributes: Attributes, name: AttributeName): string | undefined {
  return String(attributes[name] ?? "").trim() || undefined;
}

function words(attributes: Attributes, name: AttributeName): string[] {
  return (
    text(attributes, name)
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? []
  );
}

function oneOf<Word extends string>(
  attributes: Attributes,
  name: AttributeName,
  choices: readonly Word[],
): Word | undefined {
  const value = text(attributes, name)?.toLowerCase();
  if (value === undefined) return undefined;
  return (
    choices.find((choice) => choice === value) ??
    refuse(name, value, `one of ${choices.join(", ")}`)
  );
}

function wholeNumber(attributes: Attributes, name: AttributeName): number | undefined {
  const value = text(attributes, name);
  if (value === undefined) return undefined;
  return /^\d+$/.test(value) ? Number(value) : refuse(name, value, "a whole number");
}

export function readMode(attributes: Attributes): "play" | "viewer" | "diagram" | "catalogue" {
  return oneOf(attributes, "mode", ["play", "viewer", "diagram", "catalogue"]) ?? "play";
}

export interface ViewOptions extends Appearance {
  theme: "auto" | "light" | "dark";
  orientation: Color | undefined;
  step: number | undefined;
}

export function readView(attributes: Attributes): ViewOptions {
  return {
    look: oneOf(attributes, "look", ["auto", "go", "chess"]) ?? "auto",
    coordinates: oneOf(attributes, "coordinates", ["yes", "no"]) !== "no",
    theme: oneOf(attributes, "theme", ["auto", "light", "dark"]) ?? "auto",
    orientation: oneOf(attributes, "orientation", COLORS),
    step: wholeNumber(attributes, "step"),
    sound: oneOf(attributes, "sound", ["yes", "no"]) === "yes",
    ...readAids(attributes),
  };
}

function readAids(attributes: Attributes): Aids {
  const wanted = words(attributes, "aids").map((aids) =>
    oneOf({ aids }, "aids", [...AIDS, "none"]),
  );
  if (wanted.length === 0) return { ...USUAL_AIDS, handover: false };
  return Object.fromEntries(AIDS.map((aid) => [aid, wanted.includes(aid)])) as Aids;
}

export function readSeats(attributes: Attributes): Seats {
  const side = oneOf(attributes, "side", ["white", "black", "none"]) ?? "white";
  const written = text(attributes, "level") ?? String(LEVELS.usual);
  const levels = written.split(/[\s,]+/).map(Number);
  const [level = LEVELS.usual, second = level] = levels;
  const most = side === "none" ? 2 : 1;
  if (!levels.every(isSeat) || levels.length > most)
    refuse("level", written, `${LEVELS.least} to ${LEVELS.most}`);
  const styles = words(attributes, "computer-style").map((word) =>
    oneOf({ "computer-style": word }, "computer-style", [...STYLE_NAMES, "random" as const]),
  );
  if (styles.length > most)
    refuse("computer-style", styles.join(" "), "one style for each computer");
  const [style = "classic", secondStyle = style] = styles;
  const first = computerSeat(level, resolveStyle(style));
  if (oneOf(attributes, "opponent", ["human", "computer"]) !== "computer") return ONE_SCREEN;
  if (side !== "none") return against(first, side);
  return { white: first, black: computerSeat(second, resolveStyle(secondStyle)) };
}

export function readGame(attributes: Attributes): Game {
  const [link, record, rules, position] = (["link", "record", "rules", "position"] as const).map(
    (name) => text(attributes, name),
  );
  if (link) return Game.fromLink(link);
  if (record) return Game.fromRecord(record);
  // Without rules, a position brings its own size.
  return position && !rules ? Game.open(position) : new Game(rules, position);
}

export function readCatalogue(attributes: Attributes): { entries: Kind[]; catalogue: Catalogue } {
  const catalogue = Catalogue.of(text(attributes, "rules"));
  const wanted = words(attributes, "pieces").map(
    (code) =>
      catalogue.kinds.find((entry) => entry.code === code.toUpperCase()) ??
      refuse("pieces", code, "a list of pieces’ codes"),
  );
  const entries = wanted.length > 0 ? wanted : catalogue.kinds.filter(({ max }) => max !== 0);
  return { entries, catalogue };
}

/** A still picture. Its position need not be possible: a lone piece will do. */
export function readScene(
  attributes: Attributes,
  view: ViewOptions,
): { scene: Scene; stands: Stands } {
  const [diagram, rules] = readStill(attributes, view.step);
  const [catalogue, orientation] = [Catalogue.of(rules), view.orientation ?? "white"];
  const { size, phase } = diagram;
  const highlighted = words(attributes, "highlight").map((word) => {
    const square = word.toLowerCase();
    const isOnBoard =
      /^[a-s]\d+$/.test(square) && coordinates(square).every((index) => index >= 0 && index < size);
    return isOnBoard ? square : refuse("highlight", word, "a list of squares on the board");
  });
  const scene: Scene = {
    ...pictureOf(diagram, catalogue),
    orientation,
    look: view.look === "auto" ? (phase === "chess" ? "chess" : "go") : view.look,
    coordinates: view.coordinates,
    marks: { last: highlighted },
  };
  return { scene, stands: { hands: diagram.hands, catalogue, orientation } };
}

/** The board to show, and the rules that say what its codes stand for. */
function readStill(attributes: Attributes, step: number | undefined): [Diagram, rules?: string] {
  const [position, rules] = [text(attributes, "position"), text(attributes, "rules")];
  if (position && !text(attributes, "link") && !text(attributes, "record")) {
    // Rules that it has no need of cannot spoil a diagram.
    const plain = attempt(() => readDiagram(position));
    const isChess = !plain?.hands && plain?.units.every(({ code }) => !isWedge({ code }));
    if (plain && isChess && !attempt(() => Catalogue.of(rules).isShogi)) return [plain];
    const shown = plain && !isChess ? `${rules ?? ""},set=shogi` : rules;
    return [readDiagram(position, shown), shown];
  }
  const game = readGame(attributes);
  for (let length = game.history().length; length > (step ?? length); length--) game.undo();
  const still: [Diagram, string] = [readDiagram(game.position(), game.rules), game.rules];
  game.free();
  return still;
}
