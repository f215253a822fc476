// The keys, as one table that both runs them and lists them.

import { html, type TemplateResult } from "lit";
import { keyOf } from "../board/keys.ts";
import { opposite } from "../engine/words.ts";
import { t } from "../text/index.ts";
import { pass, playRepeat, undo } from "../view/commands.ts";
import type { View } from "../view/view.ts";

interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: readonly string[];
  /** Each key's character, or the id of its name. */
  shown: readonly string[];
  /** The id of a message. */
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
    does: "shortcut-board",
    run: (view) => view.set({ focusWanted: "board" }),
  },
  {
    keys: ["/"],
    shown: ["/"],
    does: "shortcut-type",
    isOffered: ({ readOnly }) => !readOnly,
    run(view) {
      view.input.reset();
      view.set({ focusWanted: "typing", showsSheet: false });
    },
  },
  {
    keys: [..."123456789"],
    shown: ["shortcut-key-digits"],
    does: "shortcut-choose",
    isOffered: ({ readOnly }) => !readOnly,
    run: (view, key) => view.input.chooseNumber(Number(key)),
  },
  {
    keys: ["d"],
    shown: ["D"],
    does: "shortcut-hand",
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
    does: "shortcut-again",
    isOffered: isOwnGame,
    run: (view) => playRepeat(view),
  },
  {
    keys: ["p"],
    shown: ["P"],
    does: "shortcut-pass",
    isOffered: isOwnGame,
    run: (view) => view.isPlayable && pass(view),
  },
  {
    keys: ["h"],
    shown: ["H"],
    does: "shortcut-hint",
    isOffered: isOwnGame,
    run: (view) => view.isPlayable && view.players.allowsAdvice && view.askForHint(),
  },
  {
    keys: ["u"],
    shown: ["U"],
    does: "shortcut-undo",
    isOffered: isOwnGame,
    run: (view) => undo(view),
  },
  {
    keys: ["arrowleft", "arrowright", "j", "k"],
    shown: ["←", "→", "J", "K"],
    does: "shortcut-step",
    repeats: true,
    isOffered: isWholeGame,
    run: ({ cursor }, key) =>
      cursor.show(cursor.index + (key === "arrowleft" || key === "j" ? -1 : 1)),
  },
  {
    keys: ["home", "end"],
    shown: ["shortcut-key-home", "shortcut-key-end"],
    does: "shortcut-ends",
    isOffered: isWholeGame,
    run: ({ cursor }, key) => (key === "home" ? cursor.show(0) : cursor.showLatest()),
  },
  {
    keys: ["l"],
    shown: ["L"],
    does: "shortcut-list",
    isOffered: isWholeGame,
    run: (view) => view.set({ tab: "position", showsSheet: true, focusWanted: "list" }),
  },
  {
    keys: ["f"],
    shown: ["F"],
    does: "shortcut-flip",
    run: (view) => view.set({ orientation: opposite(view.orientation) }),
  },
  {
    keys: ["m"],
    shown: ["M"],
    does: "shortcut-mute",
    isOffered: ({ pageActions }) => pageActions.mute !== undefined,
    run: ({ pageActions }) => pageActions.mute?.(),
  },
  {
    keys: ["escape"],
    shown: ["shortcut-key-escape"],
    does: "shortcut-close",
    run(view) {
      view.set({ question: undefined, showsKeys: false, showsSheet: false });
      view.input.back();
    },
  },
  {
    keys: ["?"],
    shown: ["?"],
    does: "shortcut-keys",
    run: (view) => view.set({ showsKeys: !view.showsKeys }),
  },
];

/** The board handles these itself. */
const CURSOR_KEYS: readonly Pick<Shortcut, "shown" | "does">[] = [
  { shown: ["←", "↑", "↓", "→"], does: "shortcut-cursor-move" },
  { shown: ["N"], does: "shortcut-cursor-next" },
  { shown: ["shortcut-key-enter", "shortcut-key-space"], does: "shortcut-cursor-act" },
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

function keyCap(key: string): TemplateResult {
  return key.length === 1 ? html`<kbd translate="no">${key}</kbd>` : html`<kbd>${t(key)}</kbd>`;
}

export function shortcutsView(view: View): TemplateResult {
  const list = (rows: typeof CURSOR_KEYS): TemplateResult =>
    html`<dl>${rows.map(({ shown, does }) => html`<div><dt>${shown.map(keyCap)}</dt><dd>${t(does)}</dd></div>`)}</dl>`;
  return html`<div class="keys">${list(offered(view))}<h3>${t("shortcut-cursor")}</h3>${list(CURSOR_KEYS)}</div>`;
}
