// Trying moves out from a replayed position. No game is touched.
import { api, Problem } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { button, onSubmit } from "../lib/forms.js";
import { dropStaleNotices, keepWhile } from "../lib/notices.js";
import { seatOf, who } from "../lib/seats.js";
import { Console, UNDO } from "./console.js";
import { cardsDrawnIn, rollsIn } from "./luck.js";
import { offerReadings } from "./readings.js";

export class Trial {
  /** The analyses so far: the replayed position, and then one for each try. */
  #line = [];

  constructor(study, onLeave) {
    this.study = study;
    this.console = new Console($("#console"), study.board, (order) => this.#play(order));
    onSubmit(
      $("#typed"),
      ({ orders }, pressed) => this.#playTyped(orders, pressed?.dataset.orders ?? orders.value),
      () => this.#line.at(-1)?.position,
    );
    $("#leave").addEventListener("click", () => {
      this.#line = [];
      this.console.rest(null);
      this.#swapPanels();
      $("#try").focus();
      onLeave();
    });
  }

  get isOn() {
    return this.#line.length > 0;
  }

  async begin(analysis) {
    this.#line = [{ ...analysis, played: [], events: [], earlier: analysis.events }];
    await this.#show();
    this.#swapPanels();
    $("#console").focus({ preventScroll: true });
  }

  #swapPanels() {
    $("#player").hidden = $("#score").hidden = this.isOn;
    $("#trial").hidden = !this.isOn;
  }

  async #playTyped(field, text) {
    fill($("#offer"));
    try {
      await this.#play(text);
      field.value = "";
    } catch (problem) {
      if (!problem.readings?.length) throw problem;
      await this.#offer(problem.readings, field, text);
    }
  }

  async #offer(readings, field, text) {
    const latest = this.#line.at(-1);
    const heading = "Nothing has been tried yet. Tap what you mean, or change your words.";
    const asked = { position: latest.position, text, names: this.study.names };
    const offered = await offerReadings(readings, asked, { heading });
    fill($("#offer"), keepWhile(() => text === field.value && latest === this.#line.at(-1), offered));
    // The words or the position may have changed meanwhile.
    dropStaleNotices();
    offered.scrollIntoView({ block: "nearest" });
  }

  async #play(orders) {
    if (["undo", UNDO].includes(orders.trim().toLowerCase())) {
      await this.#undo();
    } else {
      const { position, earlier, events } = this.#line.at(-1);
      const analysis = await api.post("/analysis/trials", { position, orders, names: this.study.names });
      if (analysis.error) throw new Problem({ ...analysis.error, detail: analysis.error.message });
      this.#line.push({ ...analysis, earlier: [...earlier, ...events] });
    }
    await this.#show();
  }

  /** A typed try may have several orders. All but its last are then played again, with the luck that they had. */
  async #undo() {
    if (this.#line.length < 2) return;
    const [{ position }, { played, events, earlier }] = this.#line.slice(-2);
    const kept = [];
    if (played.length > 1) {
      const luck = { dice: rollsIn(events), draws: cardsDrawnIn(events) };
      const analysis = await api.post("/analysis", { position, orders: played.slice(0, -1).join("\n"), ...luck });
      kept.push({ ...analysis, earlier });
    }
    this.#line.splice(-1, 1, ...kept);
  }

  async #show() {
    dropStaleNotices();
    const analysis = this.#line.at(-1);
    const { position, waiting, winner, legal, actions, played, events, earlier } = analysis;
    const { question, attacks } = await this.study.show(analysis, {
      heading: played.join("; "),
      events,
      earlier,
      live: true,
    });
    const seat = who(seatOf(this.study.game, waiting?.player ?? winner));
    const canUndo = this.#line.length > 1;
    if (waiting)
      this.console.ask({ position, waiting, orders: legal, actions, attacks, question, canUndo, aside: seat });
    else
      this.console.rest(
        position,
        h("h2", {}, seat, " would win"),
        button("Undo", () => this.#play(UNDO)),
      );
  }
}
