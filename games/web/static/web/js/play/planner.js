// Tapping out a turn before any of it is played. The server keeps no plan: it is sent the whole at each tap, and
// answers with the branches, the orders that express them, and what may come next.
import { api, Problem } from "../lib/api.js";
import { $, badge, fill, h } from "../lib/dom.js";
import { busy, button, confirm } from "../lib/forms.js";
import { seatOf } from "../lib/seats.js";
import { isSame, isUnplanned, isWithin, outline, resultName } from "./branches.js";
import { UNDO } from "./console.js";
import { showHoldings } from "./holdings.js";

const STORED = "plan";
const TANGLED =
  "One message cannot tell that apart from another branch, since a condition speaks only of the latest roll. " +
  "Leave this branch as it is, and you will be asked if it comes about.";
const ENDINGS = {
  luck: "What follows depends on a draw or a roll, so this is as far as it can be planned.",
  play_passed: "Play passes on here.",
  game_over: "This would win the game.",
};

export class Planner {
  #game;
  /** The server's latest answer. */
  #plan;

  /** `ways` is given the plan's orders, and gives the controls that send them. */
  constructor(console, ways) {
    Object.assign(this, { console, ways, root: $("#plan") });
  }

  get isOn() {
    return Boolean(this.#game);
  }

  /** A phone may reload the page while its mail program is open, so a draft for the same position is taken up. */
  async begin(game) {
    this.#game = game;
    const draft = JSON.parse(sessionStorage.getItem(STORED));
    const isOurs = draft?.id === game.id && draft.version === game.version;
    sessionStorage.removeItem(STORED);
    await (isOurs ? this.#change(draft.branches, draft.show) : this.#change([], []));
  }

  /** The draft is kept. */
  end() {
    this.#game = this.#plan = null;
    this.root.hidden = true;
    fill(this.root);
  }

  /** Take an order from the console, which may be `UNDO`. */
  async add(order) {
    if (order === UNDO) return this.#undo();
    const { branches, shown } = this.#plan;
    const longer = (branch) => (isSame(branch, shown) ? { ...branch, orders: [...branch.orders, order] } : branch);
    await this.#change(branches.map(longer), shown.when, { mustBeSendable: true });
  }

  /** Drop the latest order on the way to the branch that is shown, with whatever hangs on its roll. */
  async #undo() {
    const { branches, shown } = this.#plan;
    const last = branches.findLast((branch) => isWithin(shown, branch) && branch.orders.length);
    const kept = branches.filter((branch) => branch === last || !isWithin(branch, last));
    const shorter = (branch) => (branch === last ? { ...branch, orders: branch.orders.slice(0, -1) } : branch);
    const undo = () => this.#change(kept.map(shorter), last.when);
    if (branches.every((branch) => kept.includes(branch) || !branch.orders.length)) return undo();
    const text = "What you planned for its other results goes too.";
    confirm({ title: `Take back “${last.orders.at(-1)}”?`, text, yes: "Take it back" }, undo);
  }

  async #change(changed, show, { mustBeSendable = false } = {}) {
    const [game, earlier] = [this.#game, this.#plan];
    if (!game) return;
    const branches = changed.filter(({ orders }) => orders.length).map(({ when, orders }) => ({ when, orders }));
    const plan = await api.post("/analysis/plans", { position: game.position, branches, show });
    // The game has moved on meanwhile, or another tap was answered first.
    if (game !== this.#game || earlier !== this.#plan) return;
    if (mustBeSendable && plan.script === null && earlier.script !== null) throw new Problem({ detail: TANGLED });
    this.#plan = plan;
    sessionStorage.setItem(STORED, JSON.stringify({ id: game.id, version: game.version, branches, show }));
    this.#showBranch();
    this.#showPlan();
  }

  async #turnTo({ when }) {
    await this.#change(this.#plan.branches, when);
    this.console.root.focus({ preventScroll: true });
    this.console.board.bringBack();
  }

  #showBranch() {
    const { branches, shown } = this.#plan;
    const { position } = shown;
    const { ending } = branches.find((branch) => isSame(branch, shown));
    const canUndo = branches[0].orders.length > 0;
    const heading = shown.when.length ? `If ${shown.when.map(resultName).join(", then ")}` : "Plan your move";
    this.console.board.draw(shown.svg);
    this.showHoldings();
    if (ending === "open") return this.console.ask({ ...shown, canUndo, heading, isPlan: true });
    const next = branches.find(isUnplanned);
    this.console.rest(
      position,
      h("h2", {}, heading),
      h("p", {}, ENDINGS[ending]),
      h(
        "div.row.fill",
        {},
        canUndo && button("Undo", () => this.#undo()),
        next && button(`Next: if ${resultName(next.when.at(-1))}`, () => this.#turnTo(next), { class: "primary" }),
      ),
    );
  }

  /** A ship that the plan destroys has no number yet, so it is named and not drawn. */
  showHoldings() {
    if (!this.#plan) return;
    const { position, waiting, unknown_ships } = this.#plan.shown;
    const lostBy = (color) => unknown_ships.filter(({ player }) => player === color).map(({ ship }) => ship);
    const players = position.players.map((player) => ({
      ...player,
      ships: player.ships.filter(({ id }) => !lostBy(player.color).includes(id)),
    }));
    const notesOn = ({ color }) => lostBy(color).map((ship) => badge(`${ship} destroyed`, "urgent"));
    showHoldings(this.#game, { ...position, players }, waiting, notesOn);
  }

  #showPlan() {
    const { script, branches, shown } = this.#plan;
    const askers = shown.may_interrupt.map((color) => seatOf(this.#game, color).name).join(" and ");
    const isOpen = branches.some(({ ending }) => ending === "open");
    const hint = "Tap out your orders. After an attack you plan both results. Nothing is played yet.";
    const choose = (branch) => busy(this.root, () => this.#turnTo(branch));
    this.root.hidden = false;
    fill(
      this.root,
      h("h2", {}, "Your plan"),
      script === "" ? h("p.fine", {}, hint) : outline(branches, shown, choose),
      askers && h("p.fine", {}, `A card may put a question to ${askers}. Play would stop there, and come back to you.`),
      script && isOpen && h("p.fine", {}, "Where the plan stops short, it stays your move."),
      script === null && h("p.error", {}, "One message cannot tell these branches apart. Undo a second roll."),
      this.ways(script),
    );
  }
}
