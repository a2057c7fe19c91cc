// Shows the server's pushes, and opens the game when one is tapped. It caches nothing, so no page is ever stale.

async function show({ type, title, body, url, waiting }) {
  // A game's latest word of a turn takes the place of the earlier one, and its talk does not.
  const tag = `${type === "reminder" ? "your_turn" : type} ${url}`;
  await self.registration.showNotification(title, { body, tag, renotify: true, icon: "/art/icon-192.png", data: { url } });
  await navigator.setAppBadge?.(waiting);
}

async function openPage(url) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = windows.find((each) => each.url === url);
  await (showing ? showing.focus() : self.clients.openWindow(url));
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});
