// What the page says of a game that has just been opened from an address or a file.

import type { Arrival } from "../match/arrival.ts";
import type { Match } from "../match/match.ts";
import { hasSeat, nearSide } from "../match/seats.ts";
import { paragraph, t } from "../text/index.ts";
import { lastTurnInWords } from "../view/prompt.ts";
import type { View } from "../view/view.ts";
import { setAsideInWords } from "./set-aside-words.ts";

export type NewsButton = readonly [label: string, run: () => void];

export interface News {
  text: string;
  urgent?: boolean;
  /** Whether it leads to what a merge has set aside. */
  hasSetAside?: boolean;
  /** Whether it leads to How to play. */
  offersHelp?: boolean;
  /** What can be done about it. Each also dismisses it. */
  buttons?: readonly NewsButton[];
}

interface Circumstances {
  /** Whether this tab wrote the address itself. */
  isReload: boolean;
  /** Whether this browser has no other game. */
  isNewcomer: boolean;
  /** Opens the link as a game of its own. Missing if it was a file that arrived. */
  openAsNewGame: (() => void) | undefined;
}

export function arrivalNews(
  arrival: Arrival,
  view: View,
  circumstances: Circumstances,
): News | undefined {
  const { isMerged, setAside = [] } = arrival;
  const news = lineNews(arrival, view, circumstances);
  const hasSetAside = setAside.length > 0;
  if (!isMerged && !hasSetAside) return news;
  const sentences = [
    news?.text,
    isMerged && t("news-merged-file"),
    hasSetAside && setAsideInWords(setAside),
  ];
  return { ...news, text: paragraph(...sentences), hasSetAside };
}

function lineNews(
  { finding, line, isGuess, hasDeclined }: Arrival,
  view: View,
  { isReload, isNewcomer, openAsNewGame }: Circumstances,
): News | undefined {
  const { match, cursor, players } = view;
  const source = openAsNewGame ? "link" : "file";
  const apart: NewsButton[] =
    isGuess && openAsNewGame ? [[t("news-another-game"), openAsNewGame]] : [];
  const show = (): void => cursor.showPath(line);
  if (finding === "behind") {
    const text = t("news-behind", { source, count: match.history.length - line.length });
    return { text, buttons: [[t("news-show-as-it-was"), show], ...apart] };
  }
  if (finding === "aside") {
    const goOn: NewsButton = [t("news-go-on-from", { source }), () => players.adopt(line)];
    return {
      text: t("news-aside", { source }),
      urgent: true,
      buttons: players.mayAdopt ? [goOn, ...apart] : apart,
    };
  }
  if (finding === "continued") return { text: lastTurnInWords(cursor), buttons: apart };
  if (hasDeclined && match.declinedBy)
    return { text: t("request-draw-declined", { name: match.nameOf(match.declinedBy) }) };
  const isFirstSight = finding === "new" && source === "link" && !isReload;
  return isFirstSight ? introduction(view, isNewcomer) : undefined;
}

function whoseGame(match: Match): string {
  if (!hasSeat(match.seats, "link"))
    return t("news-game-between", { black: match.nameOf("black"), white: match.nameOf("white") });
  if (match.game.outcome) return t("news-finished-from-friend");
  return t("news-from-friend", { side: nearSide(match.seats) });
}

/** What a link has brought. A link to bare rules or to a position brings nobody's game. */
function introduction({ match, cursor }: View, isNewcomer: boolean): News | undefined {
  // The page has a card of its own for an online game's address.
  if (hasSeat(match.seats, "live") && !match.game.outcome) return undefined;
  if (match.history.length === 0 && !hasSeat(match.seats, "link")) return undefined;
  const sentences = [
    whoseGame(match),
    isNewcomer && t("home-introduction"),
    lastTurnInWords(cursor),
  ];
  return { text: paragraph(...sentences), offersHelp: isNewcomer };
}
