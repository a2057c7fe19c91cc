// Players, each shown with the shape that goes with their colour.
import { h } from "./dom.js";
import { capital } from "./words.js";

export const BOTS = {
  cadet: "Bot: cadet (gentle)",
  captain: "Bot: captain (capable)",
  admiral: "Bot: admiral (strong)",
  marshal: "Bot: marshal (strongest)",
};

export const mark = (color) => h("img.mark", { src: `/art/${color}.svg`, alt: color });
export const nameOf = (seat) => seat.name ?? "Open seat";
export const seatOf = (game, color) => game.seats.find((seat) => seat.color === color);
export const profile = (name) => h("a", { href: `/players/${encodeURIComponent(name)}` }, h("bdi", {}, name));
export const isActivePerson = (seat) => seat.status === "taken" && !seat.bot;

export function who(seat, { linked = false } = {}) {
  const name = linked && isActivePerson(seat) ? profile(seat.name) : h("bdi", {}, nameOf(seat));
  return h("span.who", {}, mark(seat.color), name);
}

const DEPARTURES = { resigned: "You resigned", forfeited: "You forfeited", replaced: "A substitute has your seat" };

/** How the viewer stopped playing, if they did. */
export const departure = (game) => DEPARTURES[game.you_left];

/** Whether the viewer held their seat in person when the seats had these `names`. A substitute did not at first. */
export const wasYours = (game, names) => Boolean(game.you) && names[game.you] === seatOf(game, game.you).name;

/** How a finished game ended, for this viewer. */
export function outcome(game) {
  if (game.status === "cancelled") return "Cancelled";
  if (!game.winner) return { abandoned: "Abandoned", void: "Void", voided: "Void" }[game.ending] ?? "No winner";
  return game.winner === game.you ? "You won" : `${seatOf(game, game.winner).name ?? capital(game.winner)} won`;
}
