// The keys, as one table that both runs them and lists them.

import { html, type TemplateResult } from "lit";
import type { Table } from "../state/table.ts";
import { opposite } from "../state/words.ts";

interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: readonly string[];
  shown: readonly string[];
  does: string;
  isOffered?(table: Table): boolean;
  run(table: Table, key: string): void;
}

const isWholeGame = ({ isGuided }: Table): boolean => !isGuided;
const isOwnGame = ({ isGuided, readOnly }: Table): boolean => !isGuided && !readOnly;

const SHORTCUTS: readonly Shortcut[] = [
  {
    keys: ["b"],
    shown: ["B"],
    does: "Put the cursor on the board",
    run: (table) => table.set({ focusWanted: "board" }),
  },
  {
    keys: ["/"],
    shown: ["/"],
    does: "Type an action",
    isOffered: ({ readOnly }) => !readOnly,
    run(table) {
      table.hand.reset();
      table.set({ focusWanted: "typing", showsSheet: false });
    },
  },
  {
    keys: [..."123456789"],
    shown: ["1 to 9"],
    does: "Choose a piece to build or promote to",
    isOffered: ({ readOnly }) => !readOnly,
    run: (table, key) => table.hand.chooseNumber(Number(key)),
  },
  {
    keys: ["p"],
    shown: ["P"],
    does: "Pass",
    isOffered: isOwnGame,
    run: (table) => table.isPlayable && table.pass(),
  },
  {
    keys: ["h"],
    shown: ["H"],
    does: "Ask for a hint",
    isOffered: isOwnGame,
    run: (table) => table.isPlayable && table.adviser.askForHint(),
  },
  { keys: ["u"], shown: ["U"], does: "Undo", isOffered: isOwnGame, run: (table) => table.undo() },
  {
    keys: ["arrowleft", "arrowright", "j", "k"],
    shown: ["←", "→", "J", "K"],
    does: "Step through the game",
    isOffered: isWholeGame,
    run: ({ session }, key) =>
      session.show(session.cursor + (key === "arrowleft" || key === "j" ? -1 : 1)),
  },
  {
    keys: ["home", "end"],
    shown: ["Home", "End"],
    does: "Go to its start or its end",
    isOffered: isWholeGame,
    run: ({ session }, key) => (key === "home" ? session.show(0) : session.showLatest()),
  },
  {
    keys: ["l"],
    shown: ["L"],
    does: "List the position",
    isOffered: isWholeGame,
    run: (table) => table.set({ tab: "position", showsSheet: true, focusWanted: "list" }),
  },
  {
    keys: ["f"],
    shown: ["F"],
    does: "Flip the board",
    run: (table) => table.set({ orientation: opposite(table.orientation) }),
  },
  {
    keys: ["m"],
    shown: ["M"],
    does: "Mute or unmute",
    isOffered: ({ offers }) => offers.mute !== undefined,
    run: ({ offers }) => offers.mute?.(),
  },
  {
    keys: ["escape"],
    shown: ["Esc"],
    does: "Let go, or close",
    run(table) {
      const closed = { question: undefined, inspected: undefined };
      table.set({ ...closed, showsKeys: false, showsSheet: false });
      table.hand.back();
    },
  },
  {
    keys: ["?"],
    shown: ["?"],
    does: "Show this list",
    run: (table) => table.set({ showsKeys: !table.showsKeys }),
  },
];

/** The board handles these itself. */
const CURSOR_KEYS: readonly Pick<Shortcut, "shown" | "does">[] = [
  { shown: ["←", "↑", "↓", "→"], does: "Move it; with Shift, to the next unit" },
  { shown: ["N"], does: "Go to your next unit, or the next marked square" },
  { shown: ["Enter", "Space"], does: "Do what a click would" },
];

const offered = (table: Table): Shortcut[] =>
  SHORTCUTS.filter(({ isOffered }) => isOffered?.(table) ?? true);

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches("input, textarea, select");
}

export function handleKey(table: Table, event: KeyboardEvent): void {
  // AltGr, which some keyboards need for “/” and “?”, counts as Ctrl and Alt together.
  const { altKey, ctrlKey, metaKey } = event;
  const key = event.key.toLowerCase();
  const isAltGr = altKey && ctrlKey && "/?".includes(key);
  if (isTyping(event) || metaKey || ((altKey || ctrlKey) && !isAltGr)) return;
  const shortcut = offered(table).find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  // Escape must still close a menu.
  if (key !== "escape") event.preventDefault();
  shortcut.run(table, key);
}

export function shortcutsView(table: Table): TemplateResult {
  const list = (rows: typeof CURSOR_KEYS): TemplateResult =>
    html`<dl>${rows.map(({ shown, does }) => html`<div><dt>${shown.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${does}</dd></div>`)}</dl>`;
  return html`<div class="keys">${list(offered(table))}<h3>With the cursor on the board</h3>${list(CURSOR_KEYS)}</div>`;
}
