// What rules are called, and whose costs they use. Neither changes play, so both are tags of a game.

import { listed, t } from "../text/index.ts";
import type { Game, PieceRule } from "./index.ts";

export interface Credit {
  title?: string | undefined;
  costsBy?: string | undefined;
}

/** More pieces than this are counted, and not named. */
const MAX_NAMED = 4;

export function creditOf({ tags }: Pick<Game, "tags">): Credit {
  return { title: tags.RulesTitle, costsBy: tags.CostsBy };
}

/** Puts a credit into a game's tags. A part that it lacks stays as it is. */
export function credited(game: Game, { title, costsBy }: Credit): Game {
  if (title) game.setTag("RulesTitle", title);
  if (costsBy) game.setTag("CostsBy", costsBy);
  return game;
}

/** Says whose costs these pieces have, unless they are simply those of the standard chart. */
export function ownCostNote(pieces: readonly PieceRule[], costsBy = ""): string | undefined {
  if (costsBy.trim()) return t("costs-by", { author: costsBy.trim().replace(/\.$/, "") });
  const inPlay = pieces.filter(({ exists, max }) => exists && max !== 0);
  const names = inPlay.filter(({ own, costChanged }) => own || costChanged).map(({ name }) => name);
  if (names.length === 0) return undefined;
  if (names.length === inPlay.length) return t("costs-all-own");
  return names.length > MAX_NAMED
    ? t("costs-many-own", { count: names.length })
    : t("costs-some-own", { pieces: listed(names) });
}

export function costNote(pieces: readonly PieceRule[], costsBy?: string): string {
  return ownCostNote(pieces, costsBy) ?? t("costs-standard");
}
