// What the player should know besides their task: a missing king, a chance that will not return.

import type { Color } from "../engine/index.ts";
import { atomsInWords } from "../engine/words.ts";
import { paragraph, t } from "../text/index.ts";
import { subject } from "./names.ts";
import type { View } from "./view.ts";

export interface Alert {
  text: string;
  urgent: boolean;
}

/** With this few stones or turns left, a missing king is an emergency. */
const FEW_STONES = 12;
const FEW_TURNS = 3;

export function alertsOf(view: View): Alert[] {
  const { state, isAtEnd, catalogue } = view.cursor;
  if (state.outcome || !isAtEnd || view.readOnly) return [];
  const alerts = view.players.atScreen.flatMap((color) => kingAlert(view, color) ?? []);
  if (state.retaliation)
    alerts.push({ text: t("alert-retaliation", { square: state.retaliation }), urgent: true });
  if (state.phase === "combine" && state.atomsLeave && !state.lineUp)
    alerts.push({ text: t("alert-stones-leave", { game: catalogue.game }), urgent: false });
  const turns = state[state.turn].graceLeft;
  if (turns > 0)
    alerts.push({ text: t("alert-grace", { turns, game: catalogue.game }), urgent: false });
  return alerts;
}

function kingAlert(view: View, color: Color): Alert | undefined {
  const { state, index } = view.cursor;
  const { king, kingShortfall, turnsLeft, wazirs, ferzes } = state[color];
  if (king) return undefined;
  const player = { ...subject(view, color), game: view.match.catalogue.game };
  const urgent =
    (state.stonesLeft ?? Infinity) <= FEW_STONES || (turnsLeft ?? Infinity) <= FEW_TURNS;

  if (kingShortfall.wazirs + kingShortfall.ferzes > 0 && state.stone) {
    // The warning would only be noise before a side's first turn is over.
    const hasBegun = wazirs + ferzes > 1 || index > 3;
    if (!urgent && !(hasBegun && color === state.turn)) return undefined;
    const need = t("alert-king-needs", { ...player, stones: atomsInWords(kingShortfall) });
    const how = t(kingShortfall.wazirs > 0 ? "alert-how-wazir" : "alert-how-ferz");
    return { text: paragraph(need, how), urgent };
  }
  if (!urgent || state.phase === "drop") return undefined;
  const text = state.stone
    ? t("alert-king-before-drops-end", player)
    : t("alert-king-within", { ...player, turns: turnsLeft ?? 0 });
  return { text, urgent };
}
