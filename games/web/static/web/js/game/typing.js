// Typed orders, and their preview.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { percent } from "../lib/words.js";
import { story } from "../play/recent.js";

const listed = (label, orders) => orders.length > 0 && h("p.fine", {}, `${label}: `, h("code", {}, orders.join("; ")));
const refusal = (error) => error && h("p.error", {}, error.message);

/** The refusal names one order, and the player would think that those before it were played. */
function sayThatNoneStands(problem) {
  if (problem.notPlayed?.length > 1) problem.message += " None of your orders was played.";
  throw problem;
}

/** `current` gives the game as it is shown, and `submit` plays orders in it. */
export function setUpTyping({ current, submit }) {
  const form = $("#typed");
  const verdict = $("#verdict");

  async function preview(orders) {
    const { id, version, seats } = current();
    const { position, events, played, not_played, needs_chance, odds, error } = await api.post(
      `/games/${id}/previews`,
      { version, orders },
    );
    const names = Object.fromEntries(seats.map((seat) => [seat.color, seat.name]));
    const told = await api.post("/analysis/descriptions", { position, events, names });
    fill(
      verdict,
      h("p.notice", {}, "A preview. Nothing has been played."),
      played.length > 0 && [
        h("img.preview", { src: `data:image/svg+xml,${encodeURIComponent(told.svg)}`, alt: "The board afterwards" }),
        story(told.story),
      ],
      needs_chance && h("p", {}, h("code", {}, needs_chance), " needs a roll or a draw, so the preview stops there."),
      odds && h("p", {}, h("b", {}, `The attacker wins ${percent(odds.win)} of the time (${odds.exact}).`)),
      refusal(error),
      listed("Not tried", not_played),
    );
  }

  async function play(field) {
    const { played, not_played, skipped, error } = await submit(field.value).catch(sayThatNoneStands);
    field.value = not_played.join("\n");
    fill(
      verdict,
      listed("Played", played),
      listed("Skipped", skipped),
      refusal(error),
      listed("Not played", not_played),
    );
  }

  onSubmit(form, ({ orders }, pressed) => {
    fill(verdict);
    return pressed?.value === "preview" ? preview(orders.value) : play(orders);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}
