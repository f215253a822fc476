import { isTyping } from "../panels/shortcuts.ts";

/** Knows whether a screen with tasks was last used by keys, so that it can steer the focus. */
export class KeyboardUse {
  isOnKeyboard = false;

  constructor(screen: HTMLElement) {
    screen.addEventListener("pointerdown", () => {
      this.isOnKeyboard = false;
    });
    screen.addEventListener("keydown", (event) => {
      this.isOnKeyboard = true;
      // The Enter that solves a task must not also press the button that then takes the focus.
      if (event.key === "Enter" && (event.repeat || isTyping(event))) event.preventDefault();
    });
  }
}
