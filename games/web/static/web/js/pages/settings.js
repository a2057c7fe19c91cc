// An account's settings.
import { api } from "../lib/api.js";
import { $, h } from "../lib/dom.js";
import { attempt, busy, confirm, leaveFor } from "../lib/forms.js";
import { showWaiting, stopPush } from "../lib/push.js";
import { setUpAddresses, setUpApps, setUpBlocks, setUpTokens, setUpWebhooks, showLists } from "../settings/lists.js";
import { setUpMailLog } from "../settings/mail-log.js";
import { setUpMentions, setUpPush } from "../settings/notifications.js";
import { setUpMail, setUpProfile, setUpStandingOrders, setUpVacation } from "../settings/preferences.js";

function deleteAccount() {
  const text = "This cannot be undone. You resign your running games, and your name is taken off all of them.";
  const fields = h(
    "label",
    {},
    "Type your name to confirm",
    h("input", { name: "name", required: true, autocomplete: "off" }),
  );
  confirm({ title: "Delete your account?", text, fields, yes: "Delete for good", danger: true }, async ({ name }) => {
    await api.post("/me/deletion", { name: name.value }).catch((error) => {
      // If the first answer was lost, the account is no longer there to give a second.
      if (!(error.repeated && error.code === "not_authenticated")) throw error;
    });
    await leaveFor("/");
  });
}

$("#sign-out").addEventListener("click", ({ target }) =>
  busy(target, async () => {
    await stopPush();
    showWaiting(0);
    await api.delete("/session");
    await leaveFor("/");
  }),
);
$("#data button").addEventListener("click", deleteAccount);

const forms = [setUpProfile(), setUpMail(), setUpMentions(), setUpVacation(), setUpStandingOrders()];

async function showAccount() {
  const me = await api.get("/me");
  for (const show of forms) show(me);
}

await showAccount();
const sections = [setUpAddresses, setUpMailLog, setUpPush, setUpBlocks, setUpApps, setUpTokens, setUpWebhooks];
await Promise.all(sections.map((setUp) => attempt(setUp)));
// A mail or another tab may have changed things while this one was out of sight.
document.addEventListener("visibilitychange", () => document.hidden || attempt(() => showAccount().then(showLists)));
$("#settings").inert = false;
