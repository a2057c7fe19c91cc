// The public API, signed by the session cookie.

const ROOT = "/api/v1";

/** A refusal. Its message is written for people. */
export class Problem extends Error {
  constructor({ code, detail, not_played = [] }) {
    // The place in the request is for programmers.
    super(detail.replace(/ \(`\$.*\)/, ""));
    this.code = code;
    this.notPlayed = not_played;
  }
}

const UNREACHABLE = { code: "unreachable", detail: "The server cannot be reached. Try again in a moment." };

const showReach = (isReached) => (document.getElementById("offline").hidden = isReached);

async function request(method, path, body) {
  const headers = { "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] ?? "" };
  if (body) headers["Content-Type"] = "application/json";
  let response, text;
  try {
    response = await fetch(ROOT + path, { method, headers, body: body && JSON.stringify(body), cache: "no-cache" });
    text = await response.text();
  } catch {
    showReach(false);
    throw new Problem(UNREACHABLE);
  }
  showReach(response.status < 502);
  const answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  if (response.ok) return answer;
  if (response.status === 401) location.assign(signInAddress());
  throw new Problem(answer.code ? answer : UNREACHABLE);
}

/** One page of a list, with `more` to fetch the next if there is one. */
async function page(path) {
  const { results, next } = await request("GET", path);
  return { results, more: next && (() => page(path.split("?")[0] + new URL(next).search)) };
}

async function all(path) {
  let { results, more } = await page(`${path}${path.includes("?") ? "&" : "?"}limit=200`);
  while (more) {
    const following = await more();
    results = results.concat(following.results);
    more = following.more;
  }
  return results;
}

export const api = {
  get: (path) => request("GET", path),
  post: (path, body = {}) => request("POST", path, body),
  put: (path, body) => request("PUT", path, body),
  patch: (path, body) => request("PATCH", path, body),
  delete: (path) => request("DELETE", path),
  url: (path) => ROOT + path,
  page,
  all,
};

export const myName = document.body.dataset.me;
export const signInAddress = () => `/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`;
