import { html, nothing } from "lit";
import { addressOf, EMBED_MARK } from "../match/envelope.ts";
import type { Match } from "../match/match.ts";
import type { Markup } from "../panels/parts.ts";
import type { ViewOptions } from "./attributes.ts";

/** A link that opens the game on the full page. It is written out only when it is wanted. */
export function fullPageLink(match: Match, { site, offers }: ViewOptions): Markup {
  if (!site || !offers.includes("full-page")) return nothing;
  const aim = ({ currentTarget }: Event): void => {
    (currentTarget as HTMLAnchorElement).href = addressOf(site, match, EMBED_MARK);
  };
  return html`<a class="button quiet" href=${site} target="_blank" rel="noopener"
    @pointerdown=${aim} @focus=${aim} @click=${aim}>Full page</a>`;
}
