// What an annotator thinks of an action. It is kept in the comment after it: `$2`, `[%eval 0.2]`.

export interface Glyph {
  /** As it stands in a comment. */
  text: string;
  sign: string;
  meaning: string;
  /** Other texts that are shown alike. */
  spellings?: readonly string[];
}

export const MOVE_GLYPHS: readonly Glyph[] = [
  { text: "$3", sign: "!!", meaning: "An outstanding move" },
  { text: "$1", sign: "!", meaning: "A strong move" },
  { text: "$5", sign: "!?", meaning: "A move worth trying" },
  { text: "$6", sign: "?!", meaning: "A doubtful move" },
  { text: "$2", sign: "?", meaning: "A mistake" },
  { text: "$4", sign: "??", meaning: "A blunder" },
  { text: "$7", sign: "□", meaning: "Nothing else will do" },
];

/** Many fonts lack `⩲` and `⩱`, so those are shown as they are typed. */
export const POSITION_GLYPHS: readonly Glyph[] = [
  { text: "$18", sign: "+−", meaning: "White should win", spellings: ["+-", "$20"] },
  { text: "$16", sign: "±", meaning: "White stands clearly better", spellings: ["+/-"] },
  { text: "$14", sign: "+=", meaning: "White stands a little better", spellings: ["⩲", "+/="] },
  { text: "$10", sign: "=", meaning: "The game is level", spellings: ["$11", "$12"] },
  { text: "$13", sign: "∞", meaning: "The game is hard to judge" },
  { text: "$15", sign: "=+", meaning: "Black stands a little better", spellings: ["⩱", "=/+"] },
  { text: "$17", sign: "∓", meaning: "Black stands clearly better", spellings: ["-/+"] },
  { text: "$19", sign: "−+", meaning: "Black should win", spellings: ["-+", "$21"] },
];

/** These are shown, but the page does not offer them. A pair of numbers is White's and Black's. */
const OTHER_GLYPHS: readonly Glyph[] = [
  { text: "$22", sign: "⨀", meaning: "Zugzwang", spellings: ["$23"] },
  { text: "$32", sign: "⟳", meaning: "Ahead in development", spellings: ["$33"] },
  { text: "$36", sign: "↑", meaning: "With the initiative", spellings: ["$37"] },
  { text: "$40", sign: "→", meaning: "With an attack", spellings: ["$41"] },
  { text: "$44", sign: "=/∞", meaning: "With play for the material", spellings: ["$45"] },
  { text: "$132", sign: "⇆", meaning: "With counterplay", spellings: ["$133"] },
  { text: "$138", sign: "⨁", meaning: "Short of time", spellings: ["$139"] },
  { text: "$140", sign: "∆", meaning: "The idea" },
  { text: "$142", sign: "≥", meaning: "The better choice" },
  // The sign is a letter, so only its number counts as a glyph.
  { text: "$146", sign: "N", meaning: "A new move" },
];

const GLYPHS = [...MOVE_GLYPHS, ...POSITION_GLYPHS, ...OTHER_GLYPHS];

const BY_SPELLING = new Map(
  GLYPHS.flatMap((glyph) =>
    [glyph.text, glyph.sign, ...(glyph.spellings ?? [])]
      .filter((spelling) => /\W/.test(spelling))
      .map((spelling) => [spelling, { ...glyph, text: spelling }] as const),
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
export function scoreText(score: number, mate: number | null): string {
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
