// Reads the attributes of <go-chess>. Whatever cannot be read is an error that names it.

import { attempt } from "../common/attempt.ts";
import { refuseAttribute } from "../common/bad-value.ts";
import { DRAWN_NAMES } from "../common/comment.ts";
import { Catalogue, type Kind } from "../engine/catalogue.ts";
import type { Credit } from "../engine/credit.ts";
import type { Color } from "../engine/index.ts";
import { Game, identify } from "../engine/index.ts";
import { COLORS } from "../engine/words.ts";
import { type Line, pathOf } from "../match/lines.ts";
import { LEVELS, resolveStyle, STYLE_NAMES } from "../match/opponents.ts";
import type { Seats } from "../match/seats.ts";
import { against, computerSeat, isSeat, ONE_SCREEN } from "../match/seats.ts";
import { treeOf } from "../match/tree.ts";
import { openSubject } from "../picture/index.ts";
import { chartedKinds } from "../picture/kinds.ts";
import { readStill, type Still, type Subject } from "../picture/still.ts";
import type { Aids } from "../view/aids.ts";
import { AIDS, DEFAULT_AIDS } from "../view/aids.ts";
import type { Appearance } from "../view/scene.ts";
import { lineOfStep } from "../view/step.ts";

/** A change to one of these attributes loads the content afresh. */
export const CONTENT_ATTRIBUTES = [
  "mode",
  "rules",
  "rules-title",
  "costs-by",
  "position",
  "link",
  "record",
  "chapter",
  "opponent",
  "level",
  "computer-style",
  "side",
  "pieces",
] as const;
/** These attributes change only how the content is shown. */
export const VIEW_ATTRIBUTES = [
  "orientation",
  "step",
  "look",
  "coordinates",
  "theme",
  "highlight",
  "aids",
  "sound",
  "hide",
  "site",
  "fills",
  ...DRAWN_NAMES,
] as const;

/** What a visitor is offered besides the game. */
const OFFERS = ["new-game", "side", "level", "help", "pieces", "full-page"] as const;

const MODES = ["play", "viewer", "study", "puzzle", "diagram", "catalogue"] as const;

export type Mode = (typeof MODES)[number];
export type AttributeName = (typeof CONTENT_ATTRIBUTES)[number] | (typeof VIEW_ATTRIBUTES)[number];
export type Attributes = Partial<Record<AttributeName, string | null>>;

export function text(attributes: Attributes, name: AttributeName): string | undefined {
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
    refuseAttribute(name, value, { expected: "one-of", choices })
  );
}

export function wholeNumber(attributes: Attributes, name: AttributeName): number | undefined {
  const value = text(attributes, name);
  if (value === undefined) return undefined;
  return /^\d+$/.test(value)
    ? Number(value)
    : refuseAttribute(name, value, { expected: "whole-number", min: 0, max: null });
}

export function readMode(attributes: Attributes): Mode {
  return oneOf(attributes, "mode", MODES) ?? "play";
}

export interface ViewOptions extends Appearance {
  theme: "auto" | "light" | "dark";
  orientation: Color | undefined;
  step: string | undefined;
  offers: readonly (typeof OFFERS)[number][];
  /** The address of the full page, which only the author can know. */
  site: string | undefined;
  /** Whether the element takes the whole window, as in an iframe. */
  fills: boolean;
}

export function readView(attributes: Attributes): ViewOptions {
  return {
    look: oneOf(attributes, "look", ["auto", "go", "chess"]) ?? "auto",
    coordinates: oneOf(attributes, "coordinates", ["yes", "no"]) !== "no",
    theme: oneOf(attributes, "theme", ["auto", "light", "dark"]) ?? "auto",
    orientation: oneOf(attributes, "orientation", COLORS),
    step: text(attributes, "step"),
    sound: oneOf(attributes, "sound", ["yes", "no"]) === "yes",
    ...readAids(attributes),
    offers: readOffers(attributes),
    site: readSite(attributes),
    fills: oneOf(attributes, "fills", ["yes", "no"]) === "yes",
  };
}

function readOffers(attributes: Attributes): ViewOptions["offers"] {
  const hidden = words(attributes, "hide").map((hide) =>
    oneOf({ hide }, "hide", [...OFFERS, "all"]),
  );
  return hidden.includes("all") ? [] : OFFERS.filter((offer) => !hidden.includes(offer));
}

function readSite(attributes: Attributes): string | undefined {
  const site = text(attributes, "site");
  if (!site) return undefined;
  const url = attempt(() => new URL(site, document.baseURI));
  if (url && /^(https?|file):$/.test(url.protocol)) return url.href.replace(/#.*/, "");
  return refuseAttribute("site", site, { expected: "address" });
}

function readAids(attributes: Attributes): Aids {
  const wanted = words(attributes, "aids").map((aids) =>
    oneOf({ aids }, "aids", [...AIDS, "none"]),
  );
  if (wanted.length === 0) return { ...DEFAULT_AIDS, handover: false };
  return Object.fromEntries(AIDS.map((aid) => [aid, wanted.includes(aid)])) as Aids;
}

export function readSeats(attributes: Attributes): Seats {
  const side = oneOf(attributes, "side", ["white", "black", "none"]) ?? "white";
  const written = text(attributes, "level") ?? String(LEVELS.default);
  const levels = written.split(/[\s,]+/).map(Number);
  const [level = LEVELS.default, second = level] = levels;
  const max = side === "none" ? 2 : 1;
  if (!levels.every(isSeat) || levels.length > max)
    refuseAttribute("level", written, {
      expected: "whole-number",
      min: LEVELS.min,
      max: LEVELS.max,
    });
  const styles = words(attributes, "computer-style").map((word) =>
    oneOf({ "computer-style": word }, "computer-style", [...STYLE_NAMES, "random" as const]),
  );
  if (styles.length > max)
    refuseAttribute("computer-style", styles.join(" "), { expected: "styles" });
  const [style = "classic", secondStyle = style] = styles;
  const first = computerSeat(level, resolveStyle(style));
  if (oneOf(attributes, "opponent", ["human", "computer"]) !== "computer") return ONE_SCREEN;
  if (side !== "none") return against(first, side);
  return { white: first, black: computerSeat(second, resolveStyle(secondStyle)) };
}

/** Any of the three attributes takes any text that the page opens. */
function readSubject(attributes: Attributes): Subject {
  const rules = text(attributes, "rules");
  const name = (["link", "record", "position"] as const).find((name) => text(attributes, name));
  const source = name && text(attributes, name);
  if (!source) return new Game(rules);
  const format = attempt(() => identify(source).kind);
  if (format) {
    const subject = openSubject(source, rules);
    // A bare position stays text, so that a diagram shows just what its author wrote.
    if (typeof subject === "string" || format !== "position" || subject.comments.length > 1)
      return subject;
    subject.free();
    return source;
  }
  // A text such as `pass pass` does not show its format, so the attribute's name tells it.
  if (name === "position") return source;
  return name === "link" ? Game.fromLink(source) : Game.fromRecord(source);
}

export function readGame(attributes: Attributes): Game {
  const subject = readSubject(attributes);
  if (typeof subject !== "string") return subject;
  // An author's rules hold as they are written, where `Game.open` would fit them to the position.
  const rules = text(attributes, "rules");
  return rules ? new Game(rules, subject) : Game.open(subject);
}

export function readStep(game: Game, history: Line, step: string): Line {
  return (
    attempt(() => lineOfStep(game, history, step)) ??
    refuseAttribute("step", step, { expected: "step" })
  );
}

export function readCredit(attributes: Attributes): Credit {
  return { title: text(attributes, "rules-title"), costsBy: text(attributes, "costs-by") };
}

export function readCatalogue(attributes: Attributes): {
  entries: Kind[];
  catalogue: Catalogue;
  credit: Credit;
} {
  const catalogue = Catalogue.of(text(attributes, "rules"));
  return {
    entries: chartedKinds(catalogue, text(attributes, "pieces"), refuseAttribute),
    catalogue,
    credit: readCredit(attributes),
  };
}

export function readDiagram(attributes: Attributes, view: ViewOptions): Still {
  const options = {
    ...Object.fromEntries(DRAWN_NAMES.map((name) => [name, attributes[name] ?? undefined])),
    look: view.look,
    coordinates: view.coordinates,
    orientation: view.orientation,
    rules: text(attributes, "rules"),
    highlight: text(attributes, "highlight") ?? "none",
  };
  const subject = readSubject(attributes);
  if (typeof subject === "string") return readStill(subject, options, refuseAttribute);
  try {
    if (view.step === undefined) return readStill(subject, options, refuseAttribute);
    const line = readStep(subject, treeOf(subject).steps, view.step);
    subject.followLine(pathOf(line));
    return readStill(subject, { ...options, step: line.length }, refuseAttribute);
  } finally {
    subject.free();
  }
}
