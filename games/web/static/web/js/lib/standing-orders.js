// The fields of standing_orders.html.
import { $, fill, h } from "./dom.js";
import { options } from "./forms.js";
import { cards } from "./reference.js";

export class StandingOrders {
  #discards = [];

  constructor(form) {
    this.form = form;
    form.addEventListener("change", ({ target }) => {
      if (target.name === "discard" && target.value) this.#discards.push(target.value);
      // A typed field reports its change as it loses the focus, and redrawing then would swallow the click.
      if (target.matches("select")) this.#draw();
    });
  }

  get value() {
    const { rerolls, dangerous, risk, clever, sabotage } = this.form.elements;
    return {
      rerolls: rerolls.value,
      dangerous: dangerous.value === "above" ? risk.valueAsNumber : dangerous.value,
      clever: Number(clever.value) || "ask",
      sabotage: sabotage.value === "ask" ? "ask" : this.#discards,
    };
  }

  set value(orders) {
    const { rerolls, dangerous, risk, clever, sabotage } = this.form.elements;
    const hasRisk = typeof orders.dangerous === "number";
    rerolls.value = orders.rerolls;
    dangerous.value = hasRisk ? "above" : orders.dangerous;
    if (hasRisk) risk.value = orders.dangerous;
    clever.value = orders.clever;
    sabotage.value = orders.sabotage === "ask" ? "ask" : "listed";
    this.#discards = orders.sabotage === "ask" ? [] : [...orders.sabotage];
    this.#draw();
  }

  #draw() {
    const { dangerous, risk, sabotage, discard } = this.form.elements;
    risk.required = dangerous.value === "above";
    $("[data-for=dangerous]", this.form).hidden = risk.disabled = !risk.required;
    $("[data-for=sabotage]", this.form).hidden = sabotage.value === "ask";
    const left = Object.values(cards).filter((card) => card.deck === "command" && !this.#discards.includes(card.id));
    fill(discard, options({ "": "Choose a card", ...Object.fromEntries(left.map((card) => [card.id, card.name])) }));
    fill(
      $("[data-discards]", this.form),
      this.#discards.map((id, index) => h("li", {}, this.#chip(id, index))),
    );
  }

  #chip(id, index) {
    const onclick = () => {
      this.#discards.splice(index, 1);
      this.#draw();
    };
    const { name } = cards[id];
    return h("button.small", { type: "button", "aria-label": `Remove ${name}`, onclick }, `${index + 1}. ${name} ×`);
  }
}
