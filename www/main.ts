// The full page's entry, for the site and for the single file.

import { AppElement } from "./app/app-element.ts";
import { watchForUpdates } from "./app/updates.ts";
import { messageOf } from "./common/text.ts";
import init from "./engine/index.ts";

init()
  .then(() => {
    const page = new AppElement();
    document.body.replaceChildren(page);
    if (import.meta.env.MODE === "site") watchForUpdates(page.app);
  })
  .catch((error: unknown) => {
    document.body.textContent = `goChess could not start in this browser: ${messageOf(error)}`;
  });
