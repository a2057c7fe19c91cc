// Signing in, with a mailed code or the mailed link. The link's secret is its fragment, and only the button uses it.
import { api } from "../lib/api.js";
import { awaitedCode } from "../lib/awaited-code.js";
import { $, fill } from "../lib/dom.js";
import { attempt, leaveFor, onSubmit } from "../lib/forms.js";

const [ask, prove] = [$("#ask"), $("#prove")];
const { next } = $("#sign-in").dataset;
// Asking from a link to join is what lets a newcomer in, so an earlier request from elsewhere may have sent nothing.
const awaited = awaitedCode(`signing in to ${next}`);
let link;

function begin() {
  link = location.hash.slice(1);
  if (awaited.email) ask.elements.email.value = $("#address").textContent = awaited.email;
  show(link || awaited.email ? prove : ask);
}

function show(form) {
  // An earlier code and its refusal go. The name is still wanted.
  prove.elements.name.defaultValue = prove.elements.name.value;
  prove.reset();
  ask.hidden = form !== ask;
  prove.hidden = form !== prove;
  $("#by-link").hidden = !link;
  $("#by-code").hidden = prove.elements.code.disabled = Boolean(link);
  if (!link) $("input", form).focus();
}

async function openSession({ code, name }) {
  const proof = link ? { link } : { email: ask.elements.email.value, code: code.value };
  try {
    return await api.post("/session", { ...proof, name: name.value.trim() || null });
  } catch (error) {
    if (error.code?.includes("name")) name.focus();
    throw error;
  }
}

/** A new account takes its time zone from the browser. */
async function guessTimeZone(me) {
  const isNew = Date.now() - new Date(me.created_at) < 10 * 60 * 1000 && me.time_zone === "UTC";
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (isNew)
    await attempt(
      () => api.patch("/me", { time_zone }),
      () => {},
    );
}

onSubmit(ask, async ({ email }) => {
  const { expires_in } = await api.post("/sign-ins", { email: email.value, ...(next && { next }) });
  awaited.remember(email.value, expires_in);
  fill($("#address"), email.value);
  show(prove);
});

onSubmit(prove, async (fields) => {
  await guessTimeZone(await openSession(fields));
  awaited.forget();
  await leaveFor(next || "/", { replace: true });
});

$("#again").addEventListener("click", () => {
  awaited.forget();
  history.replaceState(null, "", location.pathname + location.search);
  begin();
});
addEventListener("hashchange", begin);
begin();
