// This device's Web Push subscription, which is one of the account's webhooks, and the count on the app's icon.
import { api, Problem } from "./api.js";

export const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

const BLOCKED = "Your browser does not let this site notify you. Allow that in its settings for the site, and try again.";
const UNREACHABLE = "Your browser could not reach its push service. A private window has none.";

async function subscription() {
  const registration = canPush ? await navigator.serviceWorker.getRegistration() : null;
  return registration?.pushManager.getSubscription();
}

/** This account's webhook for this device, if it has one. */
export async function ownWebhook() {
  const endpoint = (await subscription())?.endpoint;
  if (!endpoint) return undefined;
  return (await api.all("/me/webhooks")).find(({ url }) => url === endpoint);
}

async function subscribe(applicationServerKey) {
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Problem({ detail: UNREACHABLE });
  }
}

export async function startPush() {
  // Safari asks only while the tap is fresh, so this comes before any request.
  if ((await Notification.requestPermission()) !== "granted") throw new Problem({ detail: BLOCKED });
  // An earlier subscription may be another account's, or under a key that the server no longer has.
  await stopPush();
  const { push_key } = await api.get("");
  const { endpoint, keys } = (await subscribe(push_key)).toJSON();
  await api.post("/me/webhooks", { url: endpoint, keys });
}

/** Signing out calls this too, so that the device's next user is not told of this player's games. */
export async function stopPush() {
  const webhook = await ownWebhook();
  if (webhook) await api.delete(`/me/webhooks/${webhook.id}`);
  await (await subscription())?.unsubscribe();
}

export function showWaiting(count) {
  // A browser refuses this where the page is not installed, and then there is no icon to mark.
  navigator.setAppBadge?.(count).catch(() => {});
}

export async function countWaiting() {
  if (navigator.setAppBadge) showWaiting((await api.all("/game-summaries?waiting_on=me")).length);
}
