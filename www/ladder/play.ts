// The ways from elsewhere on the page onto the ladder.

import type { Match } from "../match/match.ts";
import { aboutLevel } from "../match/opponents.ts";
import { against, opponentIn, soloOf } from "../match/seats.ts";
import type { ScreenHost } from "../panels/screen.ts";
import { t } from "../text/index.ts";
import type { NextStep } from "../view/view.ts";
import { results } from "./results.ts";
import { type Rung, rulesOf, rungAt, seatOf } from "./rungs.ts";
import { rulesTitleOf } from "./words.ts";

type Host = Pick<ScreenHost, "go" | "startGame">;

export function playRung(host: Host, rung: Rung): void {
  const credit = rung.options ? { title: rulesTitleOf(rung) } : {};
  host.startGame(rulesOf(rung), against(seatOf(rung), "black"), { credit });
}

/** Begins a rung's game, unless the player has yet to be shown the pieces that it brings. */
export function approach(host: Host, rung: Rung): void {
  const isKnown =
    rung.newPieces.length === 0 || results().some(({ level }) => level === rung.level);
  if (isKnown) playRung(host, rung);
  else host.go(`ladder/${rung.level}`);
}

/** After a win against the computer, the opponent on the rung above. */
export function nextOpponent(host: Host, { seats, game }: Match): NextStep | undefined {
  const solo = soloOf(seats);
  if (!solo || game.outcome?.winner !== solo.side) return undefined;
  const level = opponentIn(solo.computer).level + 1;
  if (!rungAt(level)) return undefined;
  const label = t("ladder-meet", { name: aboutLevel(level).name });
  return { label, take: () => host.go(`ladder/${level}`) };
}
