// What the cards and ships are called and do.
import { api } from "./api.js";

const [cardList, shipList] = await Promise.all([api.all("/cards"), api.all("/ships")]);

export const cards = Object.fromEntries(cardList.map((card) => [card.id, card]));
export const ships = Object.fromEntries(shipList.map((ship) => [ship.number, ship]));
