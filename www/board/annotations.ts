// Arrows, rings, labels, a reach, a crop and a caption: from text, and back.

import type { Expectation } from "../common/bad-value.ts";
import { DRAWN_NAMES, type Drawn, type DrawnName } from "../common/comment.ts";
import type { Brush, Inscription, Shape } from "./scene.ts";
import { coordinates } from "./squares.ts";

export interface Annotations {
  shapes: readonly Shape[];
  inscriptions: readonly Inscription[];
  /** The square of the unit whose moves are shown. */
  reach: string | undefined;
  crop: readonly [string, string] | undefined;
  caption: string;
}

export const MAX_CAPTION_LENGTH = 300;
export const MAX_LABEL_LENGTH = 3;
const MAX_LIST_LENGTH = 5000;

/** In texts a brush is its initial. */
export const BRUSHES: readonly Brush[] = ["green", "red", "blue", "yellow"];

/** What parts the items of a list, in plain or full-width signs. No label can hold these. */
export const SEPARATORS = /[\s,;，；]+/g;

const SQUARE = "([a-s]\\d\\d?)";
/** The pattern of one item of each list. Its groups are a brush, a square, and a square or a text. */
const ITEMS = {
  arrows: { pattern: `([grby]?)${SQUARE}[-–>]?${SQUARE}`, expectation: { expected: "arrows" } },
  marks: { pattern: `([grby]?)${SQUARE}`, expectation: { expected: "squares" } },
  labels: {
    pattern: `()${SQUARE}[:=](.{1,${MAX_LABEL_LENGTH}})`,
    expectation: { expected: "labels", max: MAX_LABEL_LENGTH },
  },
  reach: { pattern: `()${SQUARE}`, expectation: { expected: "square" } },
  crop: { pattern: `()${SQUARE}[-–:\\s,]*${SQUARE}`, expectation: { expected: "corners" } },
} as const;

export function isOnBoard(square: string, size: number): boolean {
  return (
    /^[a-s]\d+$/.test(square) && coordinates(square).every((index) => index >= 0 && index < size)
  );
}

interface Item {
  from: string;
  to: string;
  brush: Brush;
  /** The text of a label. */
  text: string;
}

/** Full-width signs become plain ones, except in the label's own text, where `…` would become three. */
function plainLabel(word: string): string {
  const [, head = word, label = ""] = /^(.*?[:=：＝])(.*)$/su.exec(word) ?? [];
  return head.normalize("NFKC") + label.normalize("NFC");
}

/** A word that does not fit its pattern gives squares that are on no board. */
function readItem(name: keyof typeof ITEMS, word: string): Item {
  const pattern = new RegExp(`^${ITEMS[name].pattern}$`, "iu");
  const [, initial = "", first = "", last = first] =
    pattern.exec(name === "labels" ? plainLabel(word) : word.normalize("NFKC")) ?? [];
  const from = first.toLowerCase();
  const to = name === "labels" ? from : last.toLowerCase();
  const brush = BRUSHES.find((known) => known.startsWith(initial.toLowerCase())) ?? "green";
  return { from, to, brush, text: last };
}

/** What cannot be read goes to `refuse`, and is passed over if that returns. */
export function readAnnotations(
  drawn: Drawn,
  size: number,
  refuse?: (name: DrawnName, value: string, expectation: Expectation) => void,
): Annotations {
  const texts: Drawn = {};
  for (const name of DRAWN_NAMES) {
    const text = String(drawn[name] ?? "").trim();
    const max = name === "caption" ? MAX_CAPTION_LENGTH : MAX_LIST_LENGTH;
    if (text.length > max) refuse?.(name, text, { expected: "short-text", max });
    else texts[name] = text;
  }
  const items = (name: keyof typeof ITEMS): Item[] => {
    const text = texts[name] ?? "";
    const words = name === "crop" || name === "reach" ? [text] : text.split(SEPARATORS);
    return words.filter(Boolean).flatMap((word) => {
      const item = readItem(name, word);
      if (isOnBoard(item.from, size) && isOnBoard(item.to, size)) return item;
      refuse?.(name, word, ITEMS[name].expectation);
      return [];
    });
  };
  const [part] = items("crop");
  const shapes = [...items("marks"), ...items("arrows")];
  return {
    shapes: shapes.map(({ from, to, brush }) => ({ from, to, brush })),
    inscriptions: items("labels").map(({ from, text }) => ({ square: from, text })),
    reach: items("reach")[0]?.from,
    crop: part && [part.from, part.to],
    caption: texts.caption?.replace(/\s+/g, " ") ?? "",
  };
}

export function writeAnnotations(annotations: Annotations): Record<DrawnName, string> {
  const { shapes, inscriptions, reach = "", crop, caption } = annotations;
  const isRing = ({ from, to = from }: Shape): boolean => from === to;
  const written = (shape: Shape): string =>
    (shape.brush ?? "blue").charAt(0).toUpperCase() + shape.from + (isRing(shape) ? "" : shape.to);
  return {
    arrows: shapes
      .filter((shape) => !isRing(shape))
      .map(written)
      .join(),
    marks: shapes.filter(isRing).map(written).join(),
    labels: inscriptions.map(({ square, text }) => `${square}:${text}`).join(),
    reach,
    crop: crop?.join("-") ?? "",
    caption,
  };
}
