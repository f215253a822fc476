// The full page's entry, for the site and for the single file.

import { AppElement } from "./app/app-element.ts";
import { switchLanguage, wantedLanguage } from "./app/language.ts";
import { SavedSettings } from "./app/settings.ts";
import { watchForUpdates } from "./app/updates.ts";
import init from "./engine/index.ts";
import { messageOf, t } from "./text/index.ts";

function start(): void {
  // Nothing is shown before its language is here, not even why the engine could not load.
  const spoken = switchLanguage(wantedLanguage(new SavedSettings().values));
  init()
    .finally(() => spoken)
    .then(() => {
      const page = new AppElement();
      document.body.replaceChildren(page);
      if (import.meta.env.MODE === "site") watchForUpdates(page.app);
    })
    .catch((error: unknown) => {
      document.body.textContent = t("page-cannot-start", { reason: messageOf(error) });
    });
}

// A study that the single file saves as a web page carries this script in place of go-chess.js.
if (import.meta.env.MODE !== "site" && document.querySelector("go-chess"))
  void import("./embed/index.ts");
else start();
