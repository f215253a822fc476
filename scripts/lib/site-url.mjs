/** Where the site will be published, with a final slash, if the builder has said so. */
export function siteUrl(given = process.env.GOCHESS_SITE_URL) {
  if (!given) return undefined;
  if (!/^https?:\/\//.test(given) || !URL.canParse(given))
    throw new Error(`GOCHESS_SITE_URL must begin with https:// or http://, but it is “${given}”.`);
  return given.endsWith("/") ? given : `${given}/`;
}
