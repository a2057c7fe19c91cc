// A notice stays on the page only for as long as it is true.

const conditions = new Map();

/** Gives the notice back. It is taken off the page at the first `dropStaleNotices` at which `holds()` is false. */
export function keepWhile(holds, notice) {
  conditions.set(notice, holds);
  return notice;
}

/** The same, for as long as `facts()` gives what it gives now. They are compared as JSON. */
export function keepWhileSame(facts, notice) {
  const atFirst = JSON.stringify(facts());
  return keepWhile(() => JSON.stringify(facts()) === atFirst, notice);
}

/** A page calls this whenever it has learned something. Typing in any field calls it too. */
export function dropStaleNotices() {
  for (const [notice, holds] of conditions) {
    if (notice.isConnected && holds()) continue;
    notice.remove();
    conditions.delete(notice);
  }
}

addEventListener("input", dropStaleNotices);
