// What an annotator thinks of an action. It is kept in the comment after it: `$2`, `[%eval 0.2]`.

import { t } from "../text/index.ts";

export interface Glyph {
  name: string;
  /** As it stands in a comment. */
  text: string;
  sign: string;
  readonly meaning: string;
  /** Other texts that are shown alike. */
  spellings: readonly string[];
}

function glyphOf(name: string, text: string, sign: string, spellings: string[] = []): Glyph {
  return {
    name,
    text,
    sign,
    spellings,
    get meaning() {
      return t(`glyph-${name}`);
    },
  };
}

export const MOVE_GLYPHS: readonly Glyph[] = [
  glyphOf("brilliant", "$3", "!!"),
  glyphOf("good", "$1", "!"),
  glyphOf("interesting", "$5", "!?"),
  glyphOf("dubious", "$6", "?!"),
  glyphOf("mistake", "$2", "?"),
  glyphOf("blunder", "$4", "??"),
  glyphOf("forced", "$7", "□"),
];

/** Many fonts lack `⩲` and `⩱`, so those are shown as they are typed. */
export const POSITION_GLYPHS: readonly Glyph[] = [
  glyphOf("white-winning", "$18", "+−", ["+-", "$20"]),
  glyphOf("white-better", "$16", "±", ["+/-"]),
  glyphOf("white-edge", "$14", "+=", ["⩲", "+/="]),
  glyphOf("level", "$10", "=", ["$11", "$12"]),
  glyphOf("unclear", "$13", "∞"),
  glyphOf("black-edge", "$15", "=+", ["⩱", "=/+"]),
  glyphOf("black-better", "$17", "∓", ["-/+"]),
  glyphOf("black-winning", "$19", "−+", ["-+", "$21"]),
];

/** These are shown, but the page does not offer them. A pair of numbers is White's and Black's. */
const OTHER_GLYPHS: readonly Glyph[] = [
  glyphOf("zugzwang", "$22", "⨀", ["$23"]),
  glyphOf("development", "$32", "⟳", ["$33"]),
  glyphOf("initiative", "$36", "↑", ["$37"]),
  glyphOf("attack", "$40", "→", ["$41"]),
  glyphOf("compensation", "$44", "=/∞", ["$45"]),
  glyphOf("counterplay", "$132", "⇆", ["$133"]),
  glyphOf("time-trouble", "$138", "⨁", ["$139"]),
  glyphOf("idea", "$140", "∆"),
  glyphOf("better-choice", "$142", "≥"),
  // The sign is a letter, so only its number counts as a glyph.
  glyphOf("novelty", "$146", "N"),
];

const GLYPHS = [...MOVE_GLYPHS, ...POSITION_GLYPHS, ...OTHER_GLYPHS];

const BY_SPELLING = new Map(
  GLYPHS.flatMap((glyph) =>
    [glyph.text, glyph.sign, ...glyph.spellings]
      .filter((spelling) => /\W/.test(spelling))
      .map((spelling) => [spelling, glyphOf(glyph.name, spelling, glyph.sign)] as const),
  ),
);

/** Any command to a program, such as `[%clk 0:03:00]`. */
const COMMAND = /\[%\w+\s[^[\]]*\]/g;
const SCORE = /\[%eval\s+(#?)([+-]?(?:\d+(?:\.\d*)?|\.\d+))(,\d+)?\s*\]/;

/** A longer line is prose, and is not looked through. */
const MAX_IN_LINE = 8;

export function withoutCommands(comment: string): string {
  return comment.replace(COMMAND, "").trim();
}

/** The engine gives each glyph a line of its own. So in “It costs $2”, there is none. */
function glyphsOfLine(line: string): Glyph[] {
  const words = withoutCommands(line).split(/\s+/, MAX_IN_LINE + 1);
  const glyphs = words.flatMap((word) => BY_SPELLING.get(word) ?? []);
  return glyphs.length === words.length && words.length <= MAX_IN_LINE ? glyphs : [];
}

/** Those that judge the move come first. */
export function glyphsIn(comment: string): Glyph[] {
  const found = comment.split("\n").flatMap(glyphsOfLine);
  if (found.length === 0) return [];
  return GLYPHS.flatMap(({ sign }) => found.find((glyph) => glyph.sign === sign) ?? []);
}

/** The comment with these glyphs in place of its own. */
export function withGlyphs(comment: string, glyphs: readonly Glyph[]): string {
  const rest = comment
    .split("\n")
    .flatMap((line) =>
      glyphsOfLine(line).length === 0 ? line : (line.match(COMMAND)?.join("") ?? []),
    );
  return [...glyphs.map(({ text }) => text), ...rest].join("\n").trim();
}

/** A score from White's side, which is given in hundredths or as the moves to a mate. */
function scoreText(score: number, mate: number | null): string {
  if (mate !== null) return `#${mate}`;
  const rounded = Number((score / 100).toFixed(1));
  return `${rounded > 0 ? "+" : ""}${rounded.toFixed(1)}`;
}

/** The score that a comment gives, as it is shown. */
export function scoreIn(comment: string): string | undefined {
  const [, mateSign, digits, depth] = SCORE.exec(comment) ?? [];
  if (digits === undefined) return undefined;
  // Programs that write a whole number and a depth count in hundredths.
  const isInHundredths = depth !== undefined && !digits.includes(".");
  const number = Number(digits);
  return scoreText(isInHundredths ? number : 100 * number, mateSign ? number : null);
}
