// A finished game's review: the graph, luck and skill, and each player's costliest turns.
import { api } from "../lib/api.js";
import { $, $$, drawing, fill, h, table } from "../lib/dom.js";
import { busy, button } from "../lib/forms.js";
import { seatOf, who } from "../lib/seats.js";

const MILLISECONDS_BETWEEN_ASKS = 2000;

const points = (chance) => Math.round(100 * chance);
const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

const whatWasPlayed = (turn, seat) => [
  h("h3", {}, `Turn ${turn.turn} cost ${points(turn.cost)} points`),
  h("p", {}, h("b", {}, turn.name === seat.name ? "Played: " : `${turn.name} played: `), turn.played),
];
const whatWasBetter = ({ better }) => h("p", {}, h("b", {}, `Better: ${better.title}. `), better.plan);

export class Review {
  #root = $("#review");
  #turns = [];
  #seats = [];

  /** `replay` has `go` to an order, `showBetter` for a costly turn, and `tryFrom` an order. */
  constructor(game, path, replay) {
    Object.assign(this, { game, path, replay });
    const ask = button("Review this game", () => this.#fetch(), { class: "primary" });
    fill(this.#root, h("p.row.fill", {}, ask));
    this.#root.hidden = false;
    if (location.hash === "#review") busy(ask, () => this.#fetch());
  }

  /** Point at the turn that the board shows. */
  mark(order) {
    this.order = order;
    fill($("#tried-turn"), this.#toTry(order));
    const turn = this.#turns.findLast((each) => each.order <= order);
    if (!turn) return;
    for (const strip of $$("[data-turn]", this.#root))
      strip.classList.toggle("shown", Number(strip.dataset.turn) === turn.number);
    fill(
      $(".chances", this.#root),
      h("b", {}, turn.number ? `As turn ${turn.number} began:` : "At the start:"),
      this.game.seats.map((seat, index) => h("span", {}, who(seat), ` ${points(turn.chances[index])}%`)),
    );
  }

  /** A try-out hides the review, so the costly turn that begins at this order is told there. Its answer is folded. */
  #toTry(order) {
    return this.#seats.map(({ color, costly_turns: turns }) => {
      const turn = turns.find((each) => each.order === order);
      const answer = turn && h("details", {}, h("summary", {}, "The better turn"), whatWasBetter(turn));
      return turn ? [whatWasPlayed(turn, seatOf(this.game, color)), answer] : [];
    });
  }

  async #fetch() {
    history.replaceState(null, "", `${location.search}#review`);
    const progress = h("progress", { "aria-label": "The review is being made" });
    const waiting = h("p.stack", { role: "status" }, "The review is being made. It is kept, so you can leave.", progress);
    let review;
    try {
      while (!(review = await api.get(`${this.path}/review`)).seats) {
        if (review.progress) progress.value = review.progress;
        if (!waiting.isConnected) this.#root.append(waiting);
        await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_ASKS));
      }
    } finally {
      waiting.remove();
    }
    this.#show(review);
  }

  #show({ seats, turns, graph, explanation }) {
    this.#turns = turns;
    this.#seats = seats;
    const onclick = ({ target: { dataset } }) => dataset.turn && this.replay.go(turns[dataset.turn]?.order ?? Infinity);
    const ownFirst = seats.toSorted((one, other) => (other.color === this.game.you) - (one.color === this.game.you));
    fill(
      this.#root,
      h("h2", {}, "Chance of winning"),
      h("div.graph", { onclick }, drawing(graph)),
      h("p.chances"),
      table(
        ["Player", "Start", "Luck", "Skill", "End"],
        seats.map((seat) => this.#split(seat)),
      ),
      h("small", {}, explanation),
      ownFirst.map((seat, index) => this.#costlyTurns(seat, index === 0)),
    );
    this.mark(this.order);
  }

  /** Skill is rounded last, so that the row adds up. */
  #split({ color, initial, luck, result }) {
    const [began, lucky, ended] = [initial, luck, result].map(points);
    return [who(seatOf(this.game, color)), began, signed(lucky), signed(ended - began - lucky), ended];
  }

  #costlyTurns({ color, costly_turns: turns }, open) {
    const seat = seatOf(this.game, color);
    const isShared = turns.some((turn) => turn.name !== seat.name);
    const item = (turn) =>
      h(
        "li.stack",
        {},
        whatWasPlayed(turn, seat),
        whatWasBetter(turn),
        h(
          "p.row.fill",
          {},
          button("Show the better turn", () => this.replay.showBetter(turn), { class: "small" }),
          button("Try it yourself", () => this.replay.tryFrom(turn.order), { class: "small" }),
        ),
      );
    return h(
      "details.costly",
      { open },
      h("summary", {}, who(isShared ? { color, name: `The ${color} seat` } : seat), turns.length ? ": costliest turns" : ": no costly turn"),
      turns.length ? h("ol.plain.stack", {}, turns.map(item)) : h("p", {}, "No better turn was found."),
    );
  }
}
