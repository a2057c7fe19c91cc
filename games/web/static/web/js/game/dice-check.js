// Deriving every roll and draw again from the revealed seed, in the browser. docs/dice.md gives the derivation.
import { $, fill, h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { cards } from "../lib/reference.js";
import { rollsIn } from "../play/luck.js";

class Mismatch extends Error {}

const bytesOf = (text) => new TextEncoder().encode(text);
const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

async function keyOf({ seed, seed_hash: published }, players) {
  if (hex(await sha256(bytesOf(seed))) !== published)
    throw new Mismatch(`The seed does not match the hash that was published, ${published}.`);
  const parts = await Promise.all([seed, ...players.map(({ entropy }) => entropy)].map((part) => sha256(bytesOf(part))));
  const key = await sha256(Uint8Array.from(parts.flatMap((part) => [...part])));
  return crypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
}

async function below(key, label, bound) {
  for (let block = 0; ; block++) {
    const bytes = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytesOf(`${label}:${block}`)));
    const byte = bytes.find((each) => each < 256 - (256 % bound));
    if (byte !== undefined) return byte % bound;
  }
}

/** Each card that was drawn, with the deck that it came from in alphabetical order. */
function* drawsIn(events) {
  const decks = Object.groupBy(
    Object.values(cards).flatMap(({ id, copies }) => Array(copies).fill(id)),
    (id) => cards[id].deck,
  );
  const take = (pile, card) => pile.splice(pile.indexOf(card), 1);
  let market = [];
  let discards = [];
  // A gambit is discarded only after its place in the market is filled.
  let inUse = [];
  for (const { type, card, deck } of events) {
    if (type === "card_drawn") {
      yield { card, deck: decks[cards[card].deck].toSorted() };
      take(decks[cards[card].deck], card);
      market.push(card);
      discards.push(...inUse.splice(0));
    } else if (type === "card_taken") inUse = take(market, card).filter((id) => cards[id].deck === "gambit");
    else if (type === "card_discarded") discards.push(card);
    else if (type === "market_refreshed") discards.push(...market.splice(0));
    else if (type === "deck_remade") {
      decks[deck] = discards.filter((id) => cards[id].deck === deck);
      discards = discards.filter((id) => cards[id].deck !== deck);
    }
  }
}

async function check(record, events) {
  const seeds = [{ ...record, first_roll: 0, first_draw: 0 }, ...(record.new_seeds ?? [])];
  const keys = await Promise.all(seeds.map((seed) => keyOf(seed, record.players)));
  const derive = (kind, number, bound) =>
    below(keys[seeds.findLastIndex((seed) => seed[`first_${kind}`] <= number)], `${kind}:${number}`, bound);
  const [rolls, draws] = [rollsIn(events), [...drawsIn(events)]];
  for (const [number, shown] of rolls.entries()) {
    const derived = 1 + (await derive("roll", number, 6));
    if (derived !== shown) throw new Mismatch(`Roll ${number} is shown as ${shown}, and the seed gives ${derived}.`);
  }
  for (const [number, { card, deck }] of draws.entries()) {
    const derived = deck[await derive("draw", number, deck.length)];
    if (derived !== card) throw new Mismatch(`Draw ${number} is shown as ${card}, and the seed gives ${derived}.`);
  }
  return `Your browser has worked out all ${rolls.length} rolls and ${draws.length} draws from the seed, and they match.`;
}

export function offerDiceCheck(record, steps) {
  const verdict = h("p", { role: "status" });
  async function run() {
    if (!isSecureContext)
      return fill(verdict, "A browser can do this only on an https page. Give the record to “quantum verify”.");
    try {
      const events = steps.flatMap((step) => step.events);
      const hash = h("code", {}, record.seed_hash);
      fill(verdict, h("b", {}, await check(record, events)), " The seed has the hash published at the start: ", hash);
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      fill(verdict, h("b.error", {}, "The dice do not check out. "), error.message);
    }
  }
  fill($("#dice-check"), h("p.row.fill", {}, button("Check the dice", run)), verdict);
  $("#dice-check").hidden = false;
}
