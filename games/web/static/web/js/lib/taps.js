// One tap, one effect. The second half of a double tap would land on whatever the first had drawn under the finger,
// even on the next page, so it is dropped. A control that is meant to be tapped in quick succession has `data-repeats`.

// In milliseconds: the longest double tap, and the least time in which a person can react to what was just drawn.
const DOUBLE_TAP = 500;
const REACTION = 300;
// In pixels: how far a finger strays between two taps.
const STRAY = 16;
const STORED = "latest tap";

/** Where the latest tap was (a `box` on the screen, or a `key`), and `until` when another there is its echo. */
let latest = JSON.parse(sessionStorage.getItem(STORED));
sessionStorage.removeItem(STORED);

const timeOf = (event) => performance.timeOrigin + event.timeStamp;
const isRecent = (event) => latest && timeOf(event) < latest.until;
const isInside = ({ clientX: x, clientY: y }, box) =>
  box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function boxAround({ clientX: x, clientY: y }, control) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return {
    left: Math.min(left, x - STRAY),
    right: Math.max(right, x + STRAY),
    top: Math.min(top, y - STRAY),
    bottom: Math.max(bottom, y + STRAY),
  };
}

function onClick(event) {
  // A click with no `detail` comes from a key or a script, and has no place.
  if (!event.detail) return;
  if (isRecent(event) && isInside(event, latest.box)) return drop(event);
  const control = event.target.closest("button, a, [type=submit]");
  const isGuarded = control && !control.closest("[data-repeats]");
  latest = isGuarded ? { box: boxAround(event, control), until: timeOf(event) + DOUBLE_TAP } : null;
}

/** A slider moves as soon as it is touched, before there is any click to drop. */
function onSliderPress(event) {
  if (isRecent(event) && isInside(event.touches?.[0] ?? event, latest.box)) drop(event);
}

function onKey(event) {
  const presses = ["Enter", " "].includes(event.key) && event.target.matches("button:not([data-repeats] *)");
  if (presses && (event.repeat || (isRecent(event) && latest.key === event.key))) return drop(event);
  latest = { key: event.key, until: timeOf(event) + DOUBLE_TAP };
}

/** A mouse that has left the spot is aimed afresh. */
function onMove(event) {
  if (event.pointerType === "mouse" && latest?.box && !isInside(event, latest.box)) latest = null;
}

/** A slow answer invites another tap, which may come just as the answer is drawn. */
function prolong() {
  if (latest) latest.until = Math.max(latest.until, performance.timeOrigin + performance.now() + REACTION);
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
addEventListener("pointermove", onMove);
for (const slider of document.querySelectorAll("input[type=range]"))
  for (const kind of ["touchstart", "mousedown"]) slider.addEventListener(kind, onSliderPress, { passive: false });
addEventListener("pagehide", () => {
  prolong();
  sessionStorage.setItem(STORED, JSON.stringify(latest));
});
new MutationObserver(prolong).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
