// For a page that the visitor may have opened with the wrong account.
import { api, signInAddress } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { busy, leaveFor } from "../lib/forms.js";
import { stopPush } from "../lib/push.js";

async function switchAccount() {
  await stopPush();
  await api.delete("/session");
  await leaveFor(signInAddress());
}

$("#switch")?.addEventListener("click", ({ target }) => busy(target, switchAccount));
