export {
  type Args,
  addLanguage,
  enumerated,
  hasLanguage,
  hasMessage,
  inEnglish,
  language,
  listed,
  locale,
  paragraph,
  perLanguage,
  t,
  tParts,
  useLanguage,
} from "./format.ts";
export { LANGUAGE_CODES, LANGUAGES, type Language, languageOf } from "./languages.ts";
export { messageOf } from "./refusals.ts";
