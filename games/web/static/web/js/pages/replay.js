// A game order by order. The address names the position, as ?order=12, and any position can be played on from.
import { offerDiceCheck } from "../game/dice-check.js";
import { History } from "../game/history.js";
import { Review } from "../game/review.js";
import { showSharing } from "../game/sharing.js";
import { api } from "../lib/api.js";
import { $, $$, fill, h, isSpokenFor } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { mark } from "../lib/seats.js";
import { getSubject, inTurn } from "../lib/watching.js";
import { Board } from "../play/board.js";
import { showShipGuide } from "../play/holdings.js";
import { Study } from "../play/study.js";
import { Trial } from "../play/trial.js";

const MILLISECONDS_A_STEP = 60;

const path = `/games/${$("main").dataset.game}`;
const game = await getSubject(path);
if (!game.position) location.replace(path);
const record = await api.get(`${path}/record`);
const steps = stepsThatStand(await new History($("main").dataset.game).catchUp());
const turnStarts = steps.flatMap((step, count) =>
  !count || step.events.some((event) => event.type === "turn_began") ? [count] : [],
);
const turnPositions = [];

const study = new Study(game, new Board($("#board")));
const trial = new Trial(study, () => go(wanted));
const slider = $("#slider");
let wanted = 0;
let shown;
let pause;
let review;

/** The opening rolls, and then one step for each order of the record. Its `asides` are what came before the next. */
function stepsThatStand(entries) {
  const standing = [];
  for (const { steps: played, names, story } of entries) {
    if (!played) standing.at(-1)?.asides.push(...story);
    for (const step of played ?? []) {
      if (step.events[0]?.type === "orders_undone") {
        const undone = standing.splice(-step.events[0].count);
        standing.at(-1).asides.push(...undone.flatMap(({ asides }) => asides));
      } else if (step.order || !standing.length) standing.push({ ...step, names, asides: [] });
      // A change of seats has no order, and opens its entry.
      else standing.at(-1).asides.push(story[0]);
    }
  }
  return standing.slice(0, 1 + record.orders.split("\n").filter(Boolean).length);
}

/** Plays only the turn that an order is in, from its stored position, so a late step costs no more than an early one. */
async function analysisAfter(count) {
  const turn = turnStarts.findLastIndex((start) => start <= count);
  const start = turnStarts[turn];
  if (turn) turnPositions[turn] ??= (await api.get(`${path}/turns/${turn - 1}`)).position;
  const played = steps.slice(turn ? start + 1 : 0, count + 1);
  const analysis = await api.post("/analysis", {
    ...(turn ? { position: turnPositions[turn] } : { new_game: record.new_game }),
    orders: played.map((step) => step.order ?? "").join("\n"),
    dice: played.flatMap((step) => step.dice),
    draws: played.flatMap((step) => step.draws),
    seat_changes: record.seat_changes
      .filter(({ after }) => start <= after && after <= count)
      .map((change) => ({ ...change, after: change.after - start })),
  });
  return { analysis, earlier: steps.slice(start, count).flatMap((step) => step.events) };
}

const show = inTurn(async () => {
  // A key that is held down would otherwise outrun the server's rate for drawings.
  await pause;
  pause = new Promise((resolve) => setTimeout(resolve, MILLISECONDS_A_STEP));
  const count = wanted;
  const { analysis, earlier } = await analysisAfter(count);
  await study.show(analysis, {
    heading: count ? steps[count].order : "The opening rolls",
    events: steps[count].events,
    earlier,
    names: steps[count].names,
    asides: steps[count].asides,
  });
  shown = analysis;
  const trouble = analysis.error && h("span.error", {}, "Today's rules cannot replay this far.");
  fill($("#place"), h("b", {}, `Order ${count}`), ` of ${steps.length - 1} `, trouble);
  history.replaceState(null, "", `?order=${count}${location.hash}`);
  $("#try").disabled = !analysis.waiting;
  markInScore(count);
  review?.mark(count);
});

function go(count) {
  slider.value = wanted = Math.max(0, Math.min(steps.length - 1, count));
  return attempt(show);
}

async function showBetter({ order, better }) {
  await go(order);
  const heading = `Better: ${better.title}`;
  await study.show(better, { heading, events: better.events, earlier: [], lines: [better.plan] });
  study.board.bringBack();
}

async function tryFrom(order) {
  await go(order);
  await trial.begin(shown);
  // On a desktop the board stays in sight by itself, but the turn and its orders do not.
  $("main").scrollIntoView();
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
    h(
      "button",
      { onclick: () => go(count) },
      step.player && mark(step.player),
      step.order ?? "Set-up",
      step.player && h("small", {}, step.names[step.player], step.automatic && " (automatic)"),
    ),
    step.events.filter((event) => event.type === "turn_began").map(() => h("h3", {}, `Turn ${++turn}`)),
    step.asides.map((line) => h("p.aside", {}, line)),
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
showSharing(game);
$("#try").addEventListener("click", () => attempt(() => trial.begin(shown)));
document.addEventListener("keydown", (event) => {
  if (!trial.isOn && !isSpokenFor(event)) ({ ArrowLeft: MOVES.back, ArrowRight: MOVES.on })[event.key]?.();
});
const query = new URLSearchParams(location.search);
if (record.seed) {
  review = new Review(game, path, { go, showBetter, tryFrom });
  offerDiceCheck(record, steps);
}
await go(Math.trunc(query.get("order")) || 0);
if (query.has("try") && shown?.waiting) await attempt(() => trial.begin(shown));
else if (review && location.hash === "#review" && !query.has("order")) $("#review").scrollIntoView();
