import { Workbox } from "workbox-window";
import type { App } from "./app.ts";

/**
 * Installs the service worker that keeps the site for offline use. A new version waits, complete,
 * until the player asks for it or closes every tab, so two versions never mix.
 */
export function watchForUpdates(app: App): void {
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("sw.js");
  let isAsked = false;
  const applyUpdate = (): void => {
    isAsked = true;
    workbox.messageSkipWaiting();
  };
  workbox.addEventListener("waiting", () => app.offerUpdate(applyUpdate));
  workbox.addEventListener("controlling", () => {
    if (isAsked) location.reload();
    // Another tab has let the new version in, and a reload is all that this one needs.
    else if (app.applyUpdate) app.offerUpdate(() => location.reload());
  });
  // Private windows may refuse. The game then works as long as the network does.
  workbox.register().catch(() => {});
  // A browser looks by itself only when a page loads, and `npm start` completes the site after that.
  addEventListener("focus", () => workbox.update().catch(() => {}));
}
