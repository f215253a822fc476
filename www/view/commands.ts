// What the buttons, the keys and the typing box do. A refusal is shown, and never thrown.

import type { Color } from "../engine/index.ts";
import { preview } from "../engine/preview.ts";
import { isBeforeChess, opposite } from "../engine/words.ts";
import { language, t } from "../text/index.ts";
import { passQuestion, resignQuestion } from "./questions.ts";
import { repeatOf } from "./repeat.ts";
import type { View } from "./view.ts";

/** Plays a typed action, asking first where a button would. Returns whether it was taken. */
export function playTyped(view: View, typed: string): boolean {
  // A Japanese input method gives full-width letters, and the long vowel's mark for a hyphen.
  const plain = typed.normalize("NFKC").replaceAll("ー", "-").trim();
  // A bare square is a drop, except in chess, where it is a pawn's move.
  const text = isBeforeChess(view.cursor.state) ? plain.replace(/^[a-z]\d+$/i, "@$&") : plain;
  if (!text) return false;
  return view.attempt(() => {
    const action = view.cursor.shown.parseAction(text, language);
    const { kind } = preview(view.cursor.shown, action);
    if ((kind === "resign" || kind === "timeout") && view.ownSide) resign(view);
    else if (kind === "draw" && view.ownSide) offerDraw(view);
    else if (!view.isPlayable) throw new Error(t("typing-not-your-turn"));
    else if (kind === "pass") pass(view);
    else view.play(action);
  });
}

/** Plays what `repeatOf` offers. */
export function playRepeat(view: View): void {
  if (!view.isPlayable) return;
  for (const action of repeatOf(view.cursor)?.actions ?? []) view.play(action);
}

export function pass(view: View): void {
  const { passRisk } = view.cursor.state;
  // In a lesson, passing ends no real game, so it needs no warning.
  if (passRisk && !view.isGuided) view.ask(passQuestion(passRisk));
  else view.play("pass");
}

export function resign(view: View): void {
  const side = view.ownSide;
  if (side) view.ask(resignQuestion(side, view.players.mayAct("screen", opposite(side))));
}

export function offerDraw(view: View): void {
  const side = view.ownSide;
  if (side) view.attempt(() => view.players.offerDraw("screen", side));
}

export function answerDraw(view: View, color: Color, accepts: boolean): void {
  view.attempt(() => view.players.answerDraw("screen", color, accepts));
}

export function undo(view: View): void {
  view.attempt(() => view.undoRedo.undo());
}

export function redo(view: View): void {
  view.attempt(() => view.undoRedo.redo());
}

export function deleteVariation(view: View): void {
  view.attempt(() => view.undoRedo.deleteVariation());
}

/** Makes the draft on show a variation of the game. */
export function keepDraft(view: View): void {
  view.attempt(() => view.addVariation(view.cursor.line, view.cursor.path));
}

/** Makes the position on show the game's end. What was played instead is kept as a variation. */
export function playOnFromHere(view: View): void {
  view.attempt(() => view.players.follow(view.cursor.path));
}
