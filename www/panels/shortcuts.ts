// The keys, as one table that both runs them and lists them.

import { html, type TemplateResult } from "lit";
import { keyOf } from "../board/keys.ts";
import { opposite } from "../engine/words.ts";
import { pass, playRepeat, undo } from "../view/commands.ts";
import type { View } from "../view/view.ts";

interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: readonly string[];
  shown: readonly string[];
  does: string;
  /** Whether holding the key down does it again and again. */
  repeats?: boolean;
  isOffered?(view: View): boolean;
  run(view: View, key: string): void;
}

const isWholeGame = ({ isGuided }: View): boolean => !isGuided;
const isOwnGame = ({ isGuided, readOnly }: View): boolean => !isGuided && !readOnly;

const SHORTCUTS: readonly Shortcut[] = [
  {
    keys: ["b"],
    shown: ["B"],
    does: "Put the cursor on the board",
    run: (view) => view.set({ focusWanted: "board" }),
  },
  {
    keys: ["/"],
    shown: ["/"],
    does: "Type an action",
    isOffered: ({ readOnly }) => !readOnly,
    run(view) {
      view.input.reset();
      view.set({ focusWanted: "typing", showsSheet: false });
    },
  },
  {
    keys: [..."123456789"],
    shown: ["1 to 9"],
    does: "Choose a piece to build or promote to",
    isOffered: ({ readOnly }) => !readOnly,
    run: (view, key) => view.input.chooseNumber(Number(key)),
  },
  {
    keys: ["d"],
    shown: ["D"],
    does: "Take the next piece from your hand",
    isOffered: ({ readOnly, match }) => !readOnly && match.catalogue.isShogi,
    run(view) {
      if (!view.isPlayable) return;
      view.input.takeNextFromStand();
      view.set({ focusWanted: "board" });
    },
  },
  {
    keys: ["a"],
    shown: ["A"],
    does: "Again: the last build, or the next pair of a row",
    isOffered: isOwnGame,
    run: (view) => playRepeat(view),
  },
  {
    keys: ["p"],
    shown: ["P"],
    does: "Pass",
    isOffered: isOwnGame,
    run: (view) => view.isPlayable && pass(view),
  },
  {
    keys: ["h"],
    shown: ["H"],
    does: "Ask for a hint",
    isOffered: isOwnGame,
    run: (view) => view.isPlayable && view.players.allowsAdvice && view.adviser.askForHint(),
  },
  { keys: ["u"], shown: ["U"], does: "Undo", isOffered: isOwnGame, run: (view) => undo(view) },
  {
    keys: ["arrowleft", "arrowright", "j", "k"],
    shown: ["←", "→", "J", "K"],
    does: "Step through the game",
    repeats: true,
    isOffered: isWholeGame,
    run: ({ cursor }, key) =>
      cursor.show(cursor.index + (key === "arrowleft" || key === "j" ? -1 : 1)),
  },
  {
    keys: ["home", "end"],
    shown: ["Home", "End"],
    does: "Go to its start or its end",
    isOffered: isWholeGame,
    run: ({ cursor }, key) => (key === "home" ? cursor.show(0) : cursor.showLatest()),
  },
  {
    keys: ["l"],
    shown: ["L"],
    does: "List the position",
    isOffered: isWholeGame,
    run: (view) => view.set({ tab: "position", showsSheet: true, focusWanted: "list" }),
  },
  {
    keys: ["f"],
    shown: ["F"],
    does: "Flip the board",
    run: (view) => view.set({ orientation: opposite(view.orientation) }),
  },
  {
    keys: ["m"],
    shown: ["M"],
    does: "Mute or unmute",
    isOffered: ({ pageActions }) => pageActions.mute !== undefined,
    run: ({ pageActions }) => pageActions.mute?.(),
  },
  {
    keys: ["escape"],
    shown: ["Esc"],
    does: "Let go, or close",
    run(view) {
      const closed = { question: undefined, inspected: undefined };
      view.set({ ...closed, showsKeys: false, showsSheet: false });
      view.input.back();
    },
  },
  {
    keys: ["?"],
    shown: ["?"],
    does: "Show this list",
    run: (view) => view.set({ showsKeys: !view.showsKeys }),
  },
];

/** The board handles these itself. */
const CURSOR_KEYS: readonly Pick<Shortcut, "shown" | "does">[] = [
  { shown: ["←", "↑", "↓", "→"], does: "Move it; with Shift, to the next unit" },
  { shown: ["N"], does: "Go to your next unit, or the next marked square" },
  { shown: ["Enter", "Space"], does: "Drop, select or move there" },
];

const offered = (view: View): Shortcut[] =>
  SHORTCUTS.filter(({ isOffered }) => isOffered?.(view) ?? true);

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches("input, textarea, select");
}

export function handleKey(view: View, event: KeyboardEvent): void {
  // AltGr, which some keyboards need for “/” and “?”, counts as Ctrl and Alt together.
  const { altKey, ctrlKey, metaKey } = event;
  const key = keyOf(event);
  const isAltGr = altKey && ctrlKey && "/?".includes(key);
  if (isTyping(event) || metaKey || ((altKey || ctrlKey) && !isAltGr)) return;
  const shortcut = offered(view).find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  // Escape must still close a menu.
  if (key !== "escape") event.preventDefault();
  if (!event.repeat || shortcut.repeats) shortcut.run(view, key);
}

export function shortcutsView(view: View): TemplateResult {
  const list = (rows: typeof CURSOR_KEYS): TemplateResult =>
    html`<dl>${rows.map(({ shown, does }) => html`<div><dt>${shown.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${does}</dd></div>`)}</dl>`;
  return html`<div class="keys">${list(offered(view))}<h3>With the cursor on the board</h3>${list(CURSOR_KEYS)}</div>`;
}
