// Trying moves out from a replayed position. No game is touched.
import { api, Problem } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { seatOf, who } from "../lib/seats.js";
import { Console } from "./console.js";
import { offerReadings } from "./readings.js";

export class Trial {
  /** The analyses so far: the replayed position, and then one for each try. */
  #line = [];

  constructor(study, onLeave) {
    this.study = study;
    this.console = new Console($("#console"), study.board, (order) => this.#play(order));
    onSubmit($("#typed"), async ({ orders }, pressed) => {
      const text = pressed?.dataset.orders ?? orders.value;
      fill($("#offer"));
      try {
        await this.#play(text);
        orders.value = "";
      } catch (problem) {
        if (!problem.readings?.length) throw problem;
        await this.#offer(problem.readings, orders, text);
      }
    });
    $("#typed").addEventListener("input", () => fill($("#offer")));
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

  async #offer(readings, field, text) {
    const latest = this.#line.at(-1);
    const heading = "Nothing has been tried yet. Tap what you mean, or change your words.";
    const asked = { position: latest.position, text, names: this.study.names };
    const offered = await offerReadings(readings, asked, { heading });
    // The words or the position may have changed meanwhile.
    if (text !== field.value || latest !== this.#line.at(-1)) return;
    fill($("#offer"), offered);
    offered.scrollIntoView({ block: "nearest" });
  }

  async #play(orders) {
    if (orders.trim().toLowerCase() === "undo") {
      if (this.#line.length > 1) this.#line.pop();
    } else {
      const { position, earlier, events } = this.#line.at(-1);
      const analysis = await api.post("/analysis/trials", { position, orders, names: this.study.names });
      if (analysis.error) throw new Problem({ ...analysis.error, detail: analysis.error.message });
      this.#line.push({ ...analysis, earlier: [...earlier, ...events] });
    }
    await this.#show();
  }

  async #show() {
    fill($("#offer"));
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
        h("button", { onclick: () => this.#play("undo") }, "Undo"),
      );
  }
}
