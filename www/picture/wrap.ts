/** SVG cannot wrap, and its font is not known, so a letter is taken to be this wide, in ems. */
const LETTER = 0.56;
const CAPITAL = 0.72;
const CYRILLIC = 0.62;
const WIDE = /[\p{scx=Han}\p{scx=Kana}\p{scx=Hira}\p{sc=Hang}\uff01-\uff60\p{ExtPict}]/u;
/** A line may break at any space but a no-break one. */
const WORD = /\s*[\S\u00a0\u202f]+/g;
/** One character of a word that must be broken, with the marks that may not be parted from it. */
const CHARACTER = /\s*[（「『“]*.[、。，！？：）」』”ー]*/gsu;

function widthOf(text: string): number {
  const letter = (sign: string): number => {
    if (WIDE.test(sign)) return 1;
    if (/\p{Lu}/u.test(sign)) return CAPITAL;
    return /\p{sc=Cyrillic}/u.test(sign) ? CYRILLIC : LETTER;
  };
  return [...text].reduce((sum, sign) => sum + letter(sign), 0);
}

/** Breaks a text into lines of at most so many ems. */
export function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(WORD) ?? []) {
    const pieces = widthOf(word) > ems ? (word.match(CHARACTER) ?? []) : [word];
    for (const piece of pieces) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf(last + piece) <= ems)
        lines[lines.length - 1] = last + piece;
      else lines.push(piece.trimStart());
    }
  }
  return lines;
}
