// A player's private choices for one game. They are fetched when the player opens them.
import { api } from "../lib/api.js";
import { $, $$, fill, h } from "../lib/dom.js";
import { attempt, onSubmit, toast } from "../lib/forms.js";
import { who } from "../lib/seats.js";
import { StandingOrders } from "../lib/standing-orders.js";

export function setUpSeatSettings({ current, refresh }) {
  const form = $("#seat-settings");
  const { mail, own } = form.elements;
  const standing = new StandingOrders(form);
  const path = () => `/games/${current().id}/seats/me`;
  const showOwn = () => ($("#own-orders").hidden = !own.checked);

  async function load() {
    const [settings, me] = await Promise.all([api.get(path()), api.get("/me")]);
    const talkers = current().seats.filter((seat) => seat.color !== settings.color && seat.name && !seat.bot);
    const mute = (seat) =>
      h("input", { type: "checkbox", value: seat.color, checked: settings.muted.includes(seat.color) });
    fill(
      $("#mutes"),
      talkers.map((seat) => h("label.check", {}, mute(seat), h("span", {}, "Mute ", who(seat)))),
    );
    mail.value = settings.mail ?? "";
    own.checked = Boolean(settings.standing_orders);
    standing.value = settings.standing_orders ?? me.standing_orders;
    showOwn();
    form.hidden = false;
  }

  form.hidden = true;
  own.addEventListener("change", showOwn);
  $("#seat-details").addEventListener("toggle", ({ target }) => (target.open ? attempt(load) : (form.hidden = true)));
  onSubmit(form, async () => {
    await api.patch(path(), {
      mail: mail.value || null,
      muted: $$("#mutes :checked").map((box) => box.value),
      standing_orders: own.checked ? standing.value : null,
    });
    await refresh();
    toast("Saved for this game.");
  });
}
