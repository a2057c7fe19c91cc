// A game order by order. The address names the position, as ?order=12, and any position can be played on from.
import { api } from "../lib/api.js";
import { $, $$, fill, h, isSpokenFor } from "../lib/dom.js";
import { attempt, copy } from "../lib/forms.js";
import { mark } from "../lib/seats.js";
import { inTurn } from "../lib/watching.js";
import { Board } from "../play/board.js";
import { showShipGuide } from "../play/holdings.js";
import { Study } from "../play/study.js";
import { Trial } from "../play/trial.js";

const path = `/games/${$("main").dataset.game}`;
const game = await api.get(path);
if (!game.position) location.replace(path);
const [record, log] = await Promise.all([api.get(`${path}/record`), api.all(`${path}/submissions`)]);
const steps = stepsThatStand(log.flatMap((entry) => entry.steps));

const study = new Study(game, new Board($("#board")));
const trial = new Trial(study, () => go(wanted));
const slider = $("#slider");
let wanted = 0;
let shown;

/** The opening rolls, and then one step for each order of the record. */
function stepsThatStand([opening, ...rest]) {
  const standing = [opening];
  for (const step of rest) {
    if (step.order === "undo") standing.splice(-step.events[0].count);
    else if (step.order) standing.push(step);
  }
  return standing.slice(0, 1 + record.orders.split("\n").filter(Boolean).length);
}

const show = inTurn(async () => {
  const count = wanted;
  const orders = record.orders.split("\n").slice(0, count).join("\n");
  const analysis = await api.post("/analysis", { ...record, orders });
  const earlier = steps.slice(0, count).flatMap((step) => step.events);
  await study.show(analysis, {
    heading: count ? steps[count].order : "The opening rolls",
    events: steps[count].events,
    earlier,
  });
  shown = analysis;
  const trouble = analysis.error && h("span.error", {}, "Today's rules cannot replay this far.");
  fill($("#place"), h("b", {}, `Order ${count}`), ` of ${steps.length - 1} `, trouble);
  history.replaceState(null, "", `?order=${count}`);
  $("#try").disabled = !analysis.waiting;
  markInScore(count);
});

function go(count) {
  slider.value = wanted = Math.max(0, Math.min(steps.length - 1, count));
  return attempt(show);
}

function markInScore(count) {
  $("#orders [aria-current]")?.removeAttribute("aria-current");
  const line = $$("#orders button")[count];
  line.ariaCurrent = "step";
  $("#orders").scrollTop = line.offsetTop - $("#orders").clientHeight / 2;
}

function score() {
  let turn = 0;
  return steps.map((step, count) => [
    h("button", { onclick: () => go(count) }, step.player && mark(step.player), step.order ?? "Set-up"),
    step.events.filter((event) => event.type === "turn_began").map(() => h("h3", {}, `Turn ${++turn}`)),
  ]);
}

const MOVES = { first: () => go(0), back: () => go(wanted - 1), on: () => go(wanted + 1), last: () => go(Infinity) };

document.title = `Replay of ${game.map.name} · Quantum by Mail`;
fill($("#title"), `Replay of ${game.map.name}`);
fill($("#orders"), score());
showShipGuide(game.you ?? "red");
slider.max = steps.length - 1;
slider.addEventListener("input", () => go(slider.valueAsNumber));
for (const button of $$("[data-go]")) button.addEventListener("click", MOVES[button.dataset.go]);
$("#share").addEventListener("click", () => copy(location.href));
$("#try").addEventListener("click", () => attempt(() => trial.begin(shown)));
document.addEventListener("keydown", (event) => {
  if (!trial.isOn && !isSpokenFor(event)) ({ ArrowLeft: MOVES.back, ArrowRight: MOVES.on })[event.key]?.();
});
await go(Math.trunc(new URLSearchParams(location.search).get("order")) || 0);
