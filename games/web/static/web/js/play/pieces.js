// Ships and cards, off the board.
import { h } from "../lib/dom.js";
import { cards, ships } from "../lib/reference.js";

export function die(color, number, letter) {
  const picture = h("img", { src: `/art/${color}-${number}.svg`, alt: "" });
  const name = letter ? `Ship ${letter}, a ${number}` : String(number);
  return h("span.die", { role: "img", "aria-label": name }, picture, letter && h("b", {}, letter));
}

const BEFORE_PLACING = ["fleet", "home", "place"];

export const whereIs = (ship, waiting) =>
  ship.at ?? (BEFORE_PLACING.includes(waiting?.decision) ? "off map" : "scrapyard");

export function describeShip(ship) {
  const { name, ability } = ships[ship.number];
  return `${ship.id} is a ${ship.number}, ${ship.number === 5 ? "an" : "a"} ${name}. ${ability}`;
}

export function card(id, { tag = "div", attributes = {}, note = cards[id].deck } = {}) {
  const { name, deck, effect } = cards[id];
  return h(
    `${tag}.advance.${deck}`,
    attributes,
    h("b", {}, name, " ", h("small", {}, note)),
    " ",
    h("span", {}, effect),
  );
}
