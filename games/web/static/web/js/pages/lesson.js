// One lesson or puzzle. The server judges each order, and this page holds the orders so far.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { attempt, button, toast } from "../lib/forms.js";
import { noteSolved } from "../lib/progress.js";
import { capital } from "../lib/words.js";
import { Board } from "../play/board.js";
import { Console, UNDO } from "../play/console.js";
import { showShipGuide } from "../play/holdings.js";
import { Study } from "../play/study.js";

const id = $("#brief").dataset.lesson;
const SEATS = ["red", "blue", "green", "yellow"].map((color) => ({ color, name: capital(color) }));

const board = new Board($("#board"));
const study = new Study({ seats: SEATS, you: "red" }, board);
const orders = new Console($("#console"), board, (order) =>
  order === UNDO ? play(shown.played.slice(0, -1)) : play(shown.played, order),
);
let shown;

async function play(played, order = "") {
  const answer = await api.post(`/lessons/${id}/attempts`, { played, orders: order });
  const { lesson, verdict, message, position, waiting, legal, actions, events, solution } = answer;
  const { question, attacks } = await study.show(answer, { heading: "What happened", events, earlier: [], live: true });
  shown = answer;
  fill($("#progress"), verdict === "open" && message);
  fill($("#solution"), solution);
  $("#help").hidden = verdict === "solved";
  $("#console").dataset.verdict = verdict;
  if (verdict === "solved") {
    noteSolved(id);
    conclude(position, "Well done", message, onward(lesson));
  } else if (verdict === "wrong") {
    const again = button("Try again", () => play(answer.played), { class: "primary" });
    conclude(position, "Not that way", message, h("p.row.fill", {}, again));
  } else {
    if (verdict === "refused") toast(message);
    const canUndo = answer.played.length > 0;
    orders.ask({ position, waiting, orders: legal, actions, attacks, question, canUndo, isLesson: true });
  }
}

function conclude(position, heading, message, ways) {
  orders.rest(position, h("h2", {}, heading), h("p", { role: "status" }, message), ways);
  $("#console").scrollIntoView({ block: "nearest" });
}

function onward({ kind, next }) {
  if (next) return h("p.row.fill", {}, h("a.button.primary", { href: `/learn/${next}` }, `Next ${kind}`));
  return $("#finished").content.cloneNode(true);
}

showShipGuide("red");
await attempt(() => play([]));
