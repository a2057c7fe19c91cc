// Typed orders, and their preview.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { dropStaleNotices, keepWhile } from "../lib/notices.js";
import { percent } from "../lib/words.js";
import { offerReadings } from "../play/readings.js";
import { story } from "../play/recent.js";

const listed = (label, orders) => orders.length > 0 && h("p.fine", {}, `${label}: `, h("code", {}, orders.join("; ")));
const refusal = (error) => error && h("p.error", {}, error.message);

const STOPS = {
  unplanned: "Your orders stop here, since none of your conditions covers how things stand. It is still your move.",
  play_passed: "Your orders stop here, since play passes to another player.",
  game_over: "Your orders stop here, since the game is over.",
};
const why = (stopped) => stopped in STOPS && h("p", {}, STOPS[stopped]);

/** The refusal names one order, and the player would think that those before it were played. */
function sayThatNoneStands(problem) {
  if (problem.notPlayed?.length > 1) problem.message += " None of your orders was played.";
  throw problem;
}

/** `current` gives the game as it is shown, `lastOwnMove` the version that the viewer's seat last made, and `submit` plays orders. */
export function setUpTyping({ current, lastOwnMove, submit }) {
  const form = $("#typed");
  const verdict = $("#verdict");

  const namesIn = (seats) => Object.fromEntries(seats.map((seat) => [seat.color, seat.name]));
  /** The version that the offered readings were made for. */
  let offeredAt;

  /** The game or the words may have changed while the server answered, and then nothing is shown. */
  function showWhile(holds, ...content) {
    fill(verdict, keepWhile(holds, h("div.stack", {}, content)));
    dropStaleNotices();
  }

  /** A preview or an offer holds only for the words and the position that it was made from. */
  const isStill = (text, version) => () => text === form.elements.orders.value && version === current().version;

  async function offer(readings, text, { position, version, seats }, value) {
    const heading = `Nothing has been played yet. Tap what you mean to ${value} it, or change your words.`;
    const offered = await offerReadings(readings, { position, text, names: namesIn(seats) }, { heading, value });
    offeredAt = version;
    showWhile(isStill(text, version), offered);
    offered.scrollIntoView({ block: "nearest" });
  }

  async function preview(orders) {
    const game = current();
    const { id, version, seats } = game;
    const tried = await api.post(`/games/${id}/previews`, { version, orders });
    const { position, events, played, not_played, skipped, stopped, needs_chance, odds, error } = tried;
    if (error?.readings) return offer(error.readings, orders, game, "preview");
    const heading = h("p.notice", {}, "A preview. Nothing has been played.");
    const holds = isStill(orders, version);
    // A refusal takes back every order since the last roll, and a preview never gets past a roll.
    if (error) return showWhile(holds, heading, refusal(error), h("p", {}, "As they stand, none would be played."));
    const told = await api.post("/analysis/descriptions", { position, events, names: namesIn(seats) });
    showWhile(
      holds,
      heading,
      played.length > 0 && [
        h("img.preview", { src: `data:image/svg+xml,${encodeURIComponent(told.svg)}`, alt: "The board afterwards" }),
        story(told.story),
      ],
      needs_chance && h("p", {}, h("code", {}, needs_chance), " needs a roll or a draw, so the preview stops there."),
      odds && h("p", {}, h("b", {}, `The attacker wins ${percent(odds.win)} of the time (${odds.exact}).`)),
      listed("Skipped", skipped),
      why(stopped),
      listed("Not tried", not_played),
    );
  }

  async function play(field, version) {
    const [game, text] = [current(), field.value];
    const outcome = await submit(text, version).catch((problem) =>
      problem.readings?.length ? offer(problem.readings, text, game, "play") : sayThatNoneStands(problem),
    );
    if (!outcome) return;
    const { played, not_played, skipped, stopped, error } = outcome;
    // Refused orders are there to be corrected. Others were written for an outcome that did not come.
    field.value = error ? not_played.join("\n") : "";
    // What came of the orders outlasts the others' moves, since a bot's follow too soon for it to be read.
    showWhile(
      () => lastOwnMove() <= outcome.version,
      listed("Played", played),
      listed("Skipped", skipped),
      refusal(error),
      why(stopped),
      listed("Not played", not_played),
    );
  }

  function send({ orders }, pressed) {
    const reading = pressed?.dataset.orders;
    if (reading) orders.value = reading;
    fill(verdict);
    return pressed?.value === "preview" ? preview(orders.value) : play(orders, reading && offeredAt);
  }

  onSubmit(form, send, () => current().version);
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}
