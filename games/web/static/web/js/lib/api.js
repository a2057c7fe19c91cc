// The public API, signed by the session cookie.
import { askUntilAnswered, underOneKey } from "./asking.js";

const ROOT = "/api/v1";

/** A refusal. Its message is written for people. */
export class Problem extends Error {
  constructor({ code, detail, not_played = [], readings = [], repeated = false }) {
    // The place in the request is for programmers.
    super(detail.replace(/ \(`\$.*\)/, ""));
    this.code = code;
    this.notPlayed = not_played;
    this.readings = readings;
    this.repeated = repeated;
  }
}

const UNREADABLE = { code: "unreadable", detail: "The server's answer made no sense. Reload to see how things stand." };

function send(method, path, body, headers = {}) {
  if (body) headers["Content-Type"] = "application/json";
  return askUntilAnswered(ROOT + path, { method, headers, body: body && JSON.stringify(body) });
}

function read({ response, text, repeated }) {
  const answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  if (response.ok) return answer;
  if (response.status === 401) location.assign(signInAddress());
  throw new Problem(answer.code ? { ...answer, repeated } : UNREADABLE);
}

const request = (method, path, body) => send(method, path, body).then(read);

/** The key is random, so it also serves as the player's entropy, and a repeat then has the same body. */
function once(method, path, body, { withEntropy = false } = {}) {
  return underOneKey(JSON.stringify([myName, method, path, body]), (key) =>
    send(method, path, withEntropy ? { ...body, entropy: key } : body, { "Idempotency-Key": key }),
  ).then(read);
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
  get: (path, headers) => send("GET", path, undefined, headers).then(read),
  post: (path, body = {}) => once("POST", path, body),
  postWithEntropy: (path, body = {}) => once("POST", path, body, { withEntropy: true }),
  put: (path, body) => request("PUT", path, body),
  patch: (path, body) => request("PATCH", path, body),
  delete: (path) => once("DELETE", path),
  url: (path) => ROOT + path,
  page,
  all,
};

export const myName = document.body.dataset.me;
export const signInAddress = () => `/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`;
