// Keeping a page up to date.
import { api, Problem } from "./api.js";
import { $ } from "./dom.js";

/** Wrap `work` so that it runs once at a time. Calls made meanwhile share one further run. */
export function inTurn(work) {
  let running = Promise.resolve();
  let queued;
  const begin = () => {
    queued = null;
    return (running = work());
  };
  return () => (queued ??= running.then(begin, begin));
}

/** False only from a reload until its first answer, so that a page can never reload for ever. */
let mayReload = performance.getEntriesByType("navigation")[0]?.type !== "reload";

/**
 * Get the game or competition that the page is about. If the viewer may no longer see it, as after Back from declining
 * it, the page is loaded afresh, and the server's own page says what to do.
 */
export async function getSubject(path) {
  try {
    const subject = await api.get(path);
    mayReload = true;
    return subject;
  } catch (error) {
    // A player who is giving up their place is already on the way to another page.
    if (error.code === "not_found" && mayReload && !$("dialog [aria-busy]")) location.reload();
    throw error;
  }
}

const SECONDS_BETWEEN_POLLS = { unstreamed: 4, streamed: 60 };

/**
 * Call `refresh` whenever something may have changed. News comes only of the player's own games, so while `hasNews()`
 * is false the page follows the stream at `spectating()`, and with neither it polls. A hidden tab gives up its stream,
 * since a browser allows a site only six connections.
 */
export function watch(refresh, { hasNews, spectating = () => null, matters = () => true }) {
  let stream, streamPath;
  let refreshed = Date.now();

  async function refreshQuietly() {
    refreshed = Date.now();
    try {
      await refresh();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      refreshed = 0;
    }
  }

  function connect() {
    const wanted = !document.hidden && (hasNews() ? "/events/stream" : spectating());
    if (stream && (wanted !== streamPath || stream.readyState === EventSource.CLOSED)) {
      stream.close();
      stream = null;
    }
    if (stream || !wanted) return;
    streamPath = wanted;
    stream = new EventSource(api.url(wanted));
    // Whatever happened before the stream opened is not in it.
    stream.addEventListener("open", refreshQuietly);
    // The next poll then finds out whether the server has gone.
    stream.addEventListener("error", () => (refreshed = 0));
    stream.addEventListener("message", (event) => matters(JSON.parse(event.data)) && refreshQuietly());
  }

  function poll() {
    connect();
    const relaxed = document.hidden || stream?.readyState === EventSource.OPEN;
    const pause = SECONDS_BETWEEN_POLLS[relaxed ? "streamed" : "unstreamed"];
    if (Date.now() - refreshed >= (pause - 1) * 1000) refreshQuietly();
  }

  connect();
  setInterval(poll, SECONDS_BETWEEN_POLLS.unstreamed * 1000);
  document.addEventListener("visibilitychange", poll);
}
