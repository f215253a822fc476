// What the full page adds to the table of its open match.

import { type Credit, creditOf } from "../engine/credit.ts";
import { opposite } from "../engine/words.ts";
import { aboutLevel, LEVELS } from "../match/opponents.ts";
import { against, computerSeat, isComputer, opponentIn, type Seats } from "../match/seats.ts";
import type { TimeControl } from "../match/time-control.ts";
import type { DialogHost } from "../panels/dialog.ts";
import { t } from "../text/index.ts";
import { yourSide } from "../view/names.ts";
import type { NextStep, PageActions } from "../view/view.ts";
import { playersDialog } from "./dialogs/players.ts";
import { SAVED_GOAL_LOG } from "./goal-log.ts";
import type { OpenMatch } from "./open-match.ts";
import type { Settings } from "./settings.ts";

interface Host extends DialogHost {
  readonly current: OpenMatch;
  readonly settings: Settings;
  rematch(): void;
  startGame(
    rules: string,
    seats: Seats,
    setup: { position: string; control: TimeControl | undefined; credit: Credit },
  ): void;
  tell(text: string): void;
  configure(changes: Partial<Settings>): void;
}

export function tableActions(app: Host): PageActions {
  const { current } = app;
  const { match } = current;
  const isSpectator = match.seats.white === "live" && match.seats.black === "live";
  return {
    rematch: isSpectator ? undefined : () => app.rematch(),
    review: () => current.startReview(),
    nextStep: () => strongerOpponent(app),
    mute: () => toggleSound(app),
    editPlayers: () => app.showDialog(playersDialog(app, match)),
    goalLog: SAVED_GOAL_LOG,
  };
}

/** After a win against the computer, the same game against its next level. */
function strongerOpponent(app: Host): NextStep | undefined {
  const { game, seats, clock } = app.current.match;
  const side = yourSide(app.current.view);
  if (!side || game.outcome?.winner !== side) return undefined;
  const beaten = seats[opposite(side)];
  if (!isComputer(beaten)) return undefined;
  const { level: beatenLevel, style } = opponentIn(beaten);
  const level = beatenLevel + 1;
  if (level > LEVELS.max) return undefined;
  const take = (): void => {
    const start = game.at([]);
    const nextSeats = against(computerSeat(level, style), side);
    app.startGame(game.rules, nextSeats, {
      position: start.position(),
      control: clock?.control,
      credit: creditOf(game),
    });
    start.free();
  };
  return { label: t("next-opponent", { name: aboutLevel(level).name, level }), take };
}

function toggleSound(app: Host): void {
  const sound = !app.settings.sound;
  app.tell(t(sound ? "sounds-on" : "sounds-off"));
  app.configure({ sound });
}
