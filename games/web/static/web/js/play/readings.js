// What typed words may mean, offered as buttons. None is played until it is tapped.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";

/**
 * The buttons belong to the form, so it is busy while one is played, and shows its refusal. The pressed one's
 * `dataset.orders` is its reading. `asked` has the `position`, `text` and `names` that the `readings` came from.
 */
export async function offerReadings(readings, asked, { heading, value }) {
  const told = await api.post("/readings", asked);
  // A position alone does not say what `undo` would take back, so a reading may be missing there.
  const label = (orders) => told.in_words[told.readings.indexOf(orders)] ?? orders.replaceAll("\n", "; ");
  return h(
    "div.stack.readings",
    {},
    h("p.notice", {}, heading),
    told.unread.length > 0 && h("p", {}, "Not understood: ", h("q", {}, told.unread.join(" … ").slice(0, 200))),
    told.doubts.map((doubt) => h("p", {}, doubt)),
    readings.map((orders) => h("button", { value, "data-orders": orders }, label(orders))),
  );
}
