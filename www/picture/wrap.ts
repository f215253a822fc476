/** SVG cannot wrap, and its font is not known, so a letter is taken to be this wide, in ems. */
const LETTER = 0.56;
const CAPITAL = 0.72;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u;

function widthOf(text: string): number {
  const letter = (sign: string): number => {
    if (WIDE.test(sign)) return 1;
    return /\p{Lu}/u.test(sign) ? CAPITAL : LETTER;
  };
  return [...text].reduce((sum, sign) => sum + letter(sign), 0);
}

/** Breaks a text into lines of at most so many ems. */
export function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\s*\S+/g) ?? []) {
    for (const piece of widthOf(word) > ems ? [...word] : [word]) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf(last + piece) <= ems)
        lines[lines.length - 1] = last + piece;
      else lines.push(piece.trimStart());
    }
  }
  return lines;
}
