// Each player's sheet, and the market.
import { $, badge, fill, h } from "../lib/dom.js";
import { ships } from "../lib/reference.js";
import { mark, seatOf, who } from "../lib/seats.js";
import { capital, counted } from "../lib/words.js";
import { card, die, whereIs } from "./pieces.js";

const TRACK = [1, 2, 3, 4, 5, 6];

/** `notesOn` gives whatever else is to be said of a seat, such as its clock. */
export function showHoldings(game, position, waiting, notesOn = () => []) {
  fill(
    $("#sheets"),
    position.players.map((player) => {
      const seat = seatOf(game, player.color);
      return sheet(seat, player, position, [seat.color === game.you && badge("you"), notesOn(seat)], waiting);
    }),
  );
  $("#market").hidden = !position.market.length;
  fill(
    $("#market"),
    h("h2", {}, "Market"),
    h(
      "div.advances",
      {},
      position.market.map((id) => card(id)),
    ),
  );
}

function sheet(seat, player, position, notes, waiting) {
  const { color } = player;
  const cubes = Array.from({ length: player.cubes_left }, () => Object.assign(mark(color), { alt: "" }));
  const track = (name, value) => [
    h("dt", {}, name),
    h(
      "dd",
      {},
      TRACK.map((step) => h("i", { class: step <= value && "on" })),
      h("b", {}, value),
    ),
  ];
  const held = (id) => card(id, { note: position.dormant?.includes(id) ? "from next turn" : "" });
  return h(
    "article.card.sheet",
    { "data-color": color, class: waiting?.player === color && "waited-on" },
    h(
      "div.row",
      {},
      h("h2", {}, who(seat, { linked: true })),
      notes,
      player.picks > 0 && badge(counted(player.picks, "pick"), "accent"),
    ),
    h(
      "dl.tracks",
      {},
      h("dt", {}, "Cubes left"),
      h("dd", {}, cubes, h("b", {}, player.cubes_left)),
      track("Research", player.research),
      track("Dominance", player.dominance),
    ),
    h(
      "ul.row.plain.fleet",
      {},
      player.ships.map((ship) => h("li", {}, die(color, ship.number, ship.id), h("small", {}, whereIs(ship, waiting)))),
    ),
    player.cards.length > 0 && h("div.advances", {}, player.cards.map(held)),
  );
}

export function showShipGuide(color) {
  const entry = ({ number, name, ability }) =>
    h("li", {}, die(color, number), h("span", {}, h("b", {}, capital(name)), ability));
  $("#ship-guide").append(h("ul.plain", {}, Object.values(ships).map(entry)));
}
