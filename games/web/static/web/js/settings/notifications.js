// Being told of a turn other than by mail: by a push to this device, and by a mention in a game's channel.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { busy } from "../lib/forms.js";
import { canPush, ownWebhook, startPush, stopPush } from "../lib/push.js";
import { savesChanges } from "../lib/saving.js";

export async function setUpPush() {
  const [pushes, quiets] = [$("#pushes"), $("#quiets")];
  let webhook;

  async function show() {
    webhook = await ownWebhook();
    pushes.checked = Boolean(webhook?.enabled);
    quiets.checked = Boolean(webhook?.quiets_mail);
    quiets.disabled = !webhook;
  }

  // Whatever comes of it, the switches end as things really stand.
  const onChange = (box, work) => box.addEventListener("change", () => busy(box, () => work().finally(show)));
  onChange(pushes, () => (pushes.checked ? startPush() : stopPush()));
  onChange(quiets, () => api.patch(`/me/webhooks/${webhook.id}`, { quiets_mail: quiets.checked }));
  pushes.disabled = !canPush;
  $("#no-push").hidden = canPush;
  await show();
}

export function setUpMentions() {
  return savesChanges($("#notifications form"), "/me", {
    read: ({ discord_id, slack_id }) => ({ discord_id: discord_id.value, slack_id: slack_id.value }),
    write(me, { discord_id, slack_id }) {
      discord_id.value = me.discord_id;
      slack_id.value = me.slack_id;
    },
  });
}
