// Getting an answer. A request whose answer is lost may have arrived, so it is repeated under one `Idempotency-Key`
// until the server says what became of it.

const SECONDS_BETWEEN_TRIES = [0.3, 1, 2, 4, 8];
const SECONDS_FOR_AN_ANSWER = 60;
const SECONDS_TO_KEEP_A_KEY = 600;
// From here up, a status says that the server or its database is away.
const BAD_GATEWAY = 502;
const UNANSWERED = "unanswered ";

const showReach = (isReached) => (document.getElementById("offline").hidden = isReached);
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

async function tryOnce(url, { headers, ...options }) {
  // Signing in changes the token, so each try reads it afresh.
  const token = document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] ?? "";
  try {
    const response = await fetch(url, {
      ...options,
      headers: { ...headers, "X-CSRFToken": token },
      cache: "no-cache",
      signal: AbortSignal.timeout(SECONDS_FOR_AN_ANSWER * 1000),
    });
    return response.status < BAD_GATEWAY ? { response, text: await response.text() } : null;
  } catch {
    return null;
  }
}

/** Gives the `response`, its `text`, and whether the request had to be `repeated`. */
export async function askUntilAnswered(url, options) {
  for (let failures = 0; ; failures++) {
    const answer = await tryOnce(url, options);
    showReach(Boolean(answer));
    if (answer) return { ...answer, repeated: failures > 0 };
    await pause(SECONDS_BETWEEN_TRIES[failures] ?? SECONDS_BETWEEN_TRIES.at(-1));
  }
}

function forgetOldKeys() {
  for (const [name, stored] of Object.entries(sessionStorage))
    if (name.startsWith(UNANSWERED) && JSON.parse(stored).until < Date.now()) sessionStorage.removeItem(name);
}

/** Run `ask` with a key. It is stored until there is an answer, so the same `wish` after a reload is not a second one. */
export async function underOneKey(wish, ask) {
  forgetOldKeys();
  const name = UNANSWERED + wish;
  const earlier = JSON.parse(sessionStorage.getItem(name));
  const key = earlier?.key ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  sessionStorage.setItem(name, JSON.stringify({ key, until: Date.now() + SECONDS_TO_KEEP_A_KEY * 1000 }));
  const answer = await ask(key);
  sessionStorage.removeItem(name);
  if (earlier && answer.response.headers.has("Idempotent-Replayed")) dispatchEvent(new Event("alreadydone"));
  return answer;
}
