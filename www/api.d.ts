// What the package has besides the engine. The build puts this at the end of dist/engine.d.ts.

/** The SVG of a game, or of a link, a record or a position, which need not be possible. */
export function boardSvg(source: Game | string, options?: PictureOptions): string;

/** What some rules are called, and whose costs they use. */
export interface Credit {
  title?: string | undefined;
  costsBy?: string | undefined;
}

export type ChartOptions = Credit & Pick<PictureOptions, "lang">;

/** The pieces of some rules as SVG: those whose codes are given, or all that are not banned. */
export function chartSvg(rules?: string, pieces?: string, options?: ChartOptions): string;

/** The same as a table. */
export function chartMarkdown(rules?: string, pieces?: string, options?: ChartOptions): string;

/** Loads the engine. Await it once before anything else; later calls cost nothing. */
export default function init(): Promise<void>;
