// Giving orders by pointer and keyboard: it offers the next taps of every route, on the board and as buttons.
import { $, fill, h, isSpokenFor } from "../lib/dom.js";
import { attempt, toast } from "../lib/forms.js";
import { capital, counted } from "../lib/words.js";
import { card, describeShip, die, whereIs } from "./pieces.js";
import { follow, routesOf } from "./routes.js";

const HEADINGS = {
  fleet: "Your opening fleet",
  home: "Choose a home",
  place: "Place your ships",
  action: "Your turn",
  dangerous: "Under attack",
  reroll: "Roll again?",
  choose: "Choose a number",
  advance: "Victory",
  infamy: "Infamy",
  card: "Take a card",
  discard: "Sabotage",
  relocate: "Relocation",
  reorganize: "Reorganization",
};

/** What Undo gives, on every page: it takes back one order. */
export const UNDO = "undo last";

export class Console {
  #scene;
  #routes = [];
  #taken = [];

  /** `play` is given an order in the notation, which may be `UNDO`. */
  constructor(root, board, play) {
    Object.assign(this, { root, board, play });
    document.addEventListener("keydown", (event) => this.#shortcut(event));
  }

  /**
   * Ask for a decision. The scene is the answer of `legal`, with `position`, `waiting`, `canUndo` and an `aside`.
   * One that `isPlan` has a `heading` of its own.
   */
  ask(scene) {
    this.#scene = scene;
    this.#routes = routesOf(scene);
    this.#taken = scene.waiting.decision === "place" ? follow(this.#routes, []).offered.slice(0, 1) : [];
    this.root.classList.add("live");
    this.root.ariaBusy = null;
    this.#draw();
    const { offered } = follow(this.#routes, this.#taken);
    if (this.#taken.length && offered[0].square) this.board.reveal(offered[0].square);
    else if (!offered.some((tap) => tap.lead) && offered.some((tap) => tap.square) && !scene.waiting.combat)
      this.board.stepBack();
  }

  /** Show something else, while there is nothing to decide. */
  rest(position, ...content) {
    this.#scene = null;
    this.root.classList.remove("live");
    this.root.ariaBusy = null;
    fill(this.root, content);
    this.board.stepBack();
    this.board.offer(position ? inspections(position) : []);
  }

  async #take(taken) {
    if (this.root.ariaBusy) return;
    const { order } = follow(this.#routes, taken);
    if (order) return this.#give(order);
    this.#taken = taken;
    this.#draw();
    if (taken.length) this.#point();
    else this.root.focus({ preventScroll: true });
  }

  /** Lead the eye and the keyboard to the next tap. */
  #point() {
    const last = this.#taken.at(-1);
    const square = this.board.nearest("[data-key^=next]", last.square);
    if (square && last.look !== "site") this.board.reveal(last.square ?? square.dataset.target);
    const next = square ?? $("[data-key^=next]", this.root);
    next.setAttribute("aria-describedby", "prompt");
    next.focus({ preventScroll: true });
    if (!square) next.scrollIntoView({ block: "nearest" });
  }

  /** The console takes no taps until the next scene is shown, or the order is refused. */
  async #give(order) {
    if (this.root.ariaBusy) return;
    const scene = this.#scene;
    this.root.ariaBusy = "true";
    // What had the focus is about to go.
    this.root.focus({ preventScroll: true });
    try {
      await attempt(() => this.play(order));
      if (!$(".advances", this.root)) this.board.bringBack();
    } finally {
      if (this.#scene === scene) this.root.ariaBusy = null;
    }
  }

  /** Every tap on offer, each with a `choose` that takes it. */
  #offers() {
    const taken = this.#taken;
    const next = follow(this.#routes, taken).offered.filter((tap) => !tap.lead && !tap.standing);
    const constant = follow(this.#routes, []).offered.filter((tap) => tap.lead || tap.standing);
    const offer = (tap, key, taps) => ({ ...tap, key, choose: () => this.#take(taps) });
    return [
      ...next.map((tap) => offer(tap, `next ${tap.key}`, [...taken, tap])),
      ...constant.map((tap) => {
        const chosen = tap.key === taken[0]?.key;
        // A ship that awaits placing is chosen in advance, and someone who taps it first must not lose it.
        const letsGo = chosen && this.#scene.waiting.decision !== "place";
        return { ...offer(tap, tap.key, letsGo ? [] : [tap]), chosen };
      }),
    ];
  }

  #draw() {
    const { position, waiting, question, canUndo, aside, isPlan, isLesson } = this.#scene;
    const offers = this.#offers();
    const buttons = (test) => offers.filter(test).map((offer) => this.#button(offer));
    const prompt = this.#prompt(offers);
    const heading = this.#scene.heading ?? HEADINGS[waiting.decision];
    const acting = waiting.decision === "action";
    const player = position.players.find(({ color }) => color === waiting.player);
    const back = this.#taken.length > (this.#taken[0]?.lead ? 1 : 0);
    fill(
      this.root,
      h("div.row.spread", {}, h("h2", {}, heading), aside, acting && actionsLeft(position.actions)),
      waiting.decision === "fleet" &&
        h(
          "p.row",
          {},
          player.ships.map((ship) => die(player.color, ship.number, ship.id)),
        ),
      h(
        "div.row",
        {},
        buttons((offer) => offer.lead),
      ),
      prompt && h("p", { id: "prompt" }, prompt),
      offers.some((offer) => offer.card) &&
        h(
          "div.advances",
          {},
          buttons((offer) => offer.card),
        ),
      h(
        "div.row",
        {},
        buttons((offer) => !offer.lead && !offer.standing && (offer.label || offer.ship || offer.number)),
        back && h("button.quiet", { onclick: () => this.#take(this.#taken.slice(0, -1)) }, "Back"),
      ),
      // The question is long, so it follows its answers, which a phone then shows without scrolling.
      !prompt && h("p.fine", { id: "prompt" }, question),
      h(
        "div.row.fill.footer",
        {},
        canUndo && h("button", { onclick: () => this.#give(UNDO), "aria-keyshortcuts": "U" }, "Undo"),
        buttons((offer) => offer.standing),
      ),
      acting && !isPlan && !isLesson && primer(),
    );
    this.board.offer(this.#targets(offers));
  }

  #prompt(offers) {
    const { waiting, position } = this.#scene;
    const [first] = this.#taken;
    const asked = first && offers.find((offer) => offer.ask)?.ask;
    if (waiting.decision !== "action") return !first?.lead && asked;
    if (first) return asked || describeShip(first.ship);
    if (position.actions) return "Choose a ship, here or on the board.";
    return offers.some((offer) => offer.lead)
      ? "No actions left, though a ship can still do something free."
      : "No actions left.";
  }

  #button({ key, label, ship, card: id, verb, number, style, spoken, lead, chosen, choose }) {
    const attributes = { "data-key": key, class: style, onclick: choose };
    const { waiting } = this.#scene;
    const color = waiting.player;
    if (id) return card(id, { tag: "button", attributes, ...(verb !== "Take" && { note: verb }) });
    if (number) return h("button.ship-button", attributes, die(color, number));
    if (!ship) return h("button", attributes, label);
    const states = lead ? { "aria-pressed": String(chosen), "aria-keyshortcuts": ship.id } : { "aria-label": spoken };
    return h(
      "button.ship-button",
      { ...attributes, ...states },
      die(color, ship.number, ship.id),
      h("small", {}, whereIs(ship, waiting)),
    );
  }

  /** A square has one button: the first of the next taps, the constant ones, and a look at the ship there. */
  #targets(offers) {
    const buttons = new Map();
    for (const target of [...offers, ...inspections(this.#scene.position)]) {
      if (target.square && !buttons.has(target.square)) buttons.set(target.square, target);
    }
    const marks = this.#taken.filter((tap) => tap.square).map(({ square }) => ({ square, look: "chosen" }));
    return [...marks, ...buttons.values()];
  }

  #shortcut(event) {
    if (!this.#scene || event.repeat || isSpokenFor(event)) return;
    const key = event.key.toUpperCase();
    if (key === "ESCAPE") this.#take(this.#taken.slice(0, -1));
    else if (key === "U" && this.#scene.canUndo) this.#give(UNDO);
    else
      this.#offers()
        .find((offer) => offer.ship?.id === key)
        ?.choose();
  }
}

function actionsLeft(count) {
  const pips = Array.from({ length: count }, () => h("i"));
  return h("span.pips.fine", {}, pips, h("span", {}, `${counted(count, "action")} left`));
}

/** It stays open until the player closes it. */
function primer() {
  const ontoggle = ({ target }) => localStorage.setItem("primer", target.open ? "open" : "closed");
  return h(
    "details",
    { open: localStorage.getItem("primer") !== "closed", ontoggle },
    h("summary", {}, "How do I win?"),
    h(
      "p",
      {},
      "Place all your cubes. Bring ships right beside a planet so that their numbers add up to exactly its number, ",
      "and keep 2 actions to construct there. Most other orders take 1 action.",
    ),
  );
}

function inspections(position) {
  return position.players.flatMap(({ color, ships }) =>
    ships
      .filter((ship) => ship.at)
      .map((ship) => ({
        square: ship.at,
        look: "other",
        spoken: `${capital(color)} ship ${ship.id}, a ${ship.number}, on ${ship.at}`,
        choose: () => toast(`${capital(color)}'s ${describeShip(ship)}`),
      })),
  );
}
