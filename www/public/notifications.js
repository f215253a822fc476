// @ts-nocheck: a service worker's types clash with the page's.
// Part of the service worker. On Android it shows the notifications, so a tap on one comes here.

async function showPage() {
  const [page] = await clients.matchAll({ type: "window" });
  await (page ? page.focus() : clients.openWindow(registration.scope));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage());
});
