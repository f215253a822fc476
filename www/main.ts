// The full page's entry, for the site and for the single file.

import { AppElement } from "./app/app-element.ts";
import { watchForUpdates } from "./app/updates.ts";
import init from "./engine/index.ts";
import { locale, messageOf, t } from "./text/index.ts";

function start(): void {
  document.documentElement.lang = locale;
  init()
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
