// The package's pictures, each in the language that its caller names.

import { refuseOption } from "../common/bad-value.ts";
import { unpackLanguage } from "../common/load-language.ts";
import type { Credit } from "../engine/credit.ts";
import type { Game } from "../engine/index.ts";
import { LANGUAGE_CODES, languageOf, useLanguage } from "../text/index.ts";
import type { PictureOptions } from "./api.d.ts";
import * as pictures from "./index.ts";

type ChartOptions = Credit & Pick<PictureOptions, "lang">;

/** Makes all further pictures in the language of a tag such as "ja" or "pt-BR". */
export function useLang(tag = "en"): void {
  const language =
    languageOf(String(tag)) ??
    refuseOption("lang", String(tag), { expected: "one-of", choices: LANGUAGE_CODES });
  unpackLanguage(language);
  useLanguage(language);
}

export function boardSvg(source: Game | string, options?: PictureOptions): string {
  useLang(options?.lang);
  return pictures.boardSvg(source, options);
}

export function chartSvg(rules?: string, pieces?: string, options?: ChartOptions): string {
  useLang(options?.lang);
  return pictures.chartSvg(rules, pieces, options);
}

export function chartMarkdown(rules?: string, pieces?: string, options?: ChartOptions): string {
  useLang(options?.lang);
  return pictures.chartMarkdown(rules, pieces, options);
}
