/** The translations, as scripts/lib/translations.mjs provides them. A build has one of the two. */
declare module "virtual:translations" {
  /** The site's files, by language. */
  export const FILES: Record<string, string>;
  /** The Fluent text of each language, as JSON, compressed with Zstandard and in base64. */
  export const PACKED: string;
}
