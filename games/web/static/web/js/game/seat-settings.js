// A player's private choices for one game. They are fetched when the player opens them.
import { api } from "../lib/api.js";
import { $, $$, fill, h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { savesChanges } from "../lib/saving.js";
import { who } from "../lib/seats.js";
import { StandingOrders } from "../lib/standing-orders.js";

export function setUpSeatSettings(id, { current, refresh }) {
  const form = $("#seat-settings");
  const { mail, own } = form.elements;
  const standing = new StandingOrders(form);
  const path = `/games/${id}/seats/me`;
  const showOwn = () => ($("#own-orders").hidden = !own.checked);

  let me;

  const read = () => ({
    mail: mail.value || null,
    muted: $$("#mutes :checked").map((box) => box.value),
    standing_orders: own.checked ? standing.value : null,
  });

  function write(settings) {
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
  }

  const show = savesChanges(form, path, { read, write, afterwards: refresh });

  async function load() {
    me = await api.get("/me");
    show(await api.get(path));
    form.hidden = false;
  }

  form.hidden = true;
  own.addEventListener("change", showOwn);
  $("#seat-details").addEventListener("toggle", ({ target }) => (target.open ? attempt(load) : (form.hidden = true)));
}
