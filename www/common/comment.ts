// What is drawn on a position is kept in its comment, in commands as PGN has them: `[%cal Ge2e4]`.

import { withGlyphs, withoutCommands } from "./assessment.ts";

/** Each command, by its name as an option and an attribute. `cal` and `csl` are ChessBase's. */
const COMMANDS = {
  arrows: "cal",
  marks: "csl",
  labels: "label",
  reach: "reach",
  crop: "crop",
  caption: "caption",
} as const;

export type DrawnName = keyof typeof COMMANDS;
export type Drawn = { [Name in DrawnName]?: string | null | undefined };

export const DRAWN_NAMES = Object.keys(COMMANDS) as DrawnName[];

const COMMAND = new RegExp(
  `\\[%(${Object.values(COMMANDS).join("|")})(?![a-z])\\s*([^[\\]]*)\\]`,
  "g",
);

export function drawnIn(comment: string): Drawn {
  const drawn: Drawn = {};
  for (const [, command, value = ""] of comment.matchAll(COMMAND)) {
    const name = DRAWN_NAMES.find((known) => COMMANDS[known] === command) ?? "caption";
    const text = value.trim().replace(/%(25|5B|5D)/g, decodeURIComponent);
    drawn[name] = drawn[name] ? `${drawn[name]} ${text}` : text;
  }
  return drawn;
}

export function proseOf(comment: string): string {
  return comment.replace(COMMAND, "").trim();
}

export function commentOf(prose: string, drawn: Drawn): string {
  const commands = DRAWN_NAMES.map((name) => {
    const text = drawn[name]?.trim().replace(/[%[\]]/g, encodeURIComponent);
    return text ? `[%${COMMANDS[name]} ${text}]` : "";
  });
  return `${commands.join("")} ${prose}`.trim();
}

/** A comment as it is shown: any caption, and the prose without its glyphs and commands. */
export function wordsOf(comment: string): string {
  const prose = withoutCommands(withGlyphs(proseOf(comment), []));
  return [drawnIn(comment).caption, prose].filter(Boolean).join(" · ");
}
