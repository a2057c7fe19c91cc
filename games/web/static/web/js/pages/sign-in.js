// Signing in, with a mailed code or the mailed link. The link's secret is its fragment, and only the button uses it.
import { api } from "../lib/api.js";
import { $, fill } from "../lib/dom.js";
import { attempt, leaveFor, onSubmit } from "../lib/forms.js";

// A phone may reload the page while its owner is reading the mail.
const ASKED = "code asked for";
const [ask, prove] = [$("#ask"), $("#prove")];
const { next } = $("#sign-in").dataset;
let link;

function begin() {
  link = location.hash.slice(1);
  const asked = JSON.parse(sessionStorage.getItem(ASKED));
  if (asked) ask.elements.email.value = $("#address").textContent = asked.email;
  show(link || asked?.until > Date.now() ? prove : ask);
}

function show(form) {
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
  sessionStorage.setItem(ASKED, JSON.stringify({ email: email.value, until: Date.now() + expires_in * 1000 }));
  fill($("#address"), email.value);
  show(prove);
});

onSubmit(prove, async (fields) => {
  await guessTimeZone(await openSession(fields));
  sessionStorage.removeItem(ASKED);
  await leaveFor(next || "/", { replace: true });
});

$("#again").addEventListener("click", () => {
  sessionStorage.removeItem(ASKED);
  history.replaceState(null, "", location.pathname + location.search);
  begin();
});
addEventListener("hashchange", begin);
begin();
