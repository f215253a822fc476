import { html, nothing } from "lit";
import { drawnLink } from "../match/drawn-link.ts";
import { EMBED_MARK, withSeats } from "../match/envelope.ts";
import type { Match } from "../match/match.ts";
import type { Markup } from "../panels/parts.ts";
import type { ViewOptions } from "./attributes.ts";

/** A link that opens the game on the full page. It is written out only when it is wanted. */
export function fullPageLink(match: Match, { site, offers }: ViewOptions): Markup {
  if (!site || !offers.includes("full-page")) return nothing;
  const aim = ({ currentTarget }: Event): void => {
    const url = withSeats(site, match, EMBED_MARK);
    url.hash = drawnLink(match.game, match.comments);
    (currentTarget as HTMLAnchorElement).href = url.href;
  };
  return html`<a class="button quiet" href=${site} target="_blank" rel="noopener"
    @pointerdown=${aim} @focus=${aim} @click=${aim}>Full page</a>`;
}
