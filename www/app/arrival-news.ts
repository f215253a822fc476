// What the page says of a game that has just been opened from an address or a file.

import { counted } from "../common/text.ts";
import type { Arrival } from "../match/arrival.ts";
import { lastTurnInWords } from "../view/prompt.ts";
import type { View } from "../view/view.ts";
import { setAsideInWords } from "./set-aside-words.ts";

export interface News {
  text: string;
  urgent?: boolean;
  /** Whether it leads to what a merge has set aside. */
  hasSetAside?: boolean;
  /** What can be done about it. Each also dismisses it. */
  buttons?: readonly (readonly [label: string, run: () => void])[];
}

interface Circumstances {
  /** Whether this tab wrote the address itself. */
  isReload: boolean;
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
    isMerged && "The file was merged with your game.",
    hasSetAside && setAsideInWords(setAside),
  ];
  return { ...news, text: sentences.filter(Boolean).join(" "), hasSetAside };
}

function lineNews(
  { finding, line, isGuess }: Arrival,
  { match, cursor }: View,
  { isReload, openAsNewGame }: Circumstances,
): News | undefined {
  const source = openAsNewGame ? "link" : "file";
  const apart = isGuess && openAsNewGame ? [["It is another game", openAsNewGame] as const] : [];
  const show = (): void => cursor.showPath(line);
  if (finding === "behind") {
    const since = counted(match.history.length - line.length, "action");
    const text = `This game has gone ${since} further than that ${source}.`;
    return { text, buttons: [["Show it as it was", show], ...apart] };
  }
  if (finding === "aside") {
    show();
    return {
      text: `That ${source} has actions that are not in your game. They are on show as a variation, and your game is as it was.`,
      urgent: true,
      buttons: [[`Go on from the ${source}`, () => match.follow(line)], ...apart],
    };
  }
  const text = lastTurnInWords(cursor);
  const isTold = finding === "continued" || (finding === "new" && openAsNewGame && !isReload);
  return text && isTold ? { text, buttons: apart } : undefined;
}
