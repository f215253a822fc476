import type { App, Screen } from "../app/app.ts";
import { button } from "../panels/parts.ts";

export function learnScreen(app: App): Screen {
  return { view: () => button("Back to the game", () => app.visit(undefined)) };
}
