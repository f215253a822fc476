// The position editor, as a screen of the full page.

import { keyOf } from "../board/keys.ts";
import type { Screen, ScreenHost } from "../panels/screen.ts";
import { isTyping } from "../panels/shortcuts.ts";
import type { View } from "../view/view.ts";
import { Editor } from "./editor.ts";
import { editorView } from "./editor-view.ts";

export interface EditorScreen extends Screen {
  /** Takes the position that is on show in the game, unless a composed one is waiting. */
  visit(): void;
}

/** `behind` gives the view of the game that waits. */
export function editorScreen(host: ScreenHost, behind: () => View): EditorScreen {
  const editor = new Editor(behind().cursor.shown, () => host.notify());
  return {
    render: () => editorView(host, editor, behind()),
    show() {},
    visit: () => editor.visit(behind().cursor.shown),
    paste: (text) => editor.setText(text),
    keydown(event) {
      if (isTyping(event) || !(event.ctrlKey || event.metaKey) || keyOf(event) !== "z") return;
      event.preventDefault();
      if (event.shiftKey) editor.redo();
      else editor.undo();
    },
  };
}
