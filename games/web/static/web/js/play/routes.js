// How each legal order is reached by tapping. The server says what is legal; this only says what to tap.
//
// A route is an order and its taps. Routes that begin alike share their first taps, which have equal keys. A tap has:
//   square, look, spoken, tag   a target on the board: where, its style, its name, and a few letters shown on it
//   label, ship, card, number   a button in the console, with words or with that picture
//   ask                         what to tell the player while the tap is on offer
//   lead, standing              it stays on offer, among the fleet or in the footer, while another route is under way
import { cards } from "../lib/reference.js";
import { counted, percent } from "../lib/words.js";

const press = (label, more) => ({ key: label, label, ...more });
const touch = (square, look, spoken, more) => ({ key: `${look} ${square}`, square, look, spoken, ...more });
const pick = (card, verb, ask) => ({ key: `${verb} ${card}`, card, verb, ask });
/** A card is tapped to be read, too, and a pick cannot be undone. So one more tap makes it, except in a plan. */
const sure = (label, ask) =>
  press(label, { style: "primary", ask: `${ask} This cannot be undone.`, isSure: true });
const aboard = (ship, look, spoken, more) => ({
  key: `${look} ${ship.id}`,
  ship,
  square: ship.at,
  look,
  spoken,
  ...more,
});

const lead = (ship) => aboard(ship, "ship", `Your ship ${ship.id}, a ${ship.number}, on ${ship.at}`, { lead: true });
const mode = (using) => using && press(`Use ${cards[using].name}`);
const go = (square, verb, ask) => touch(square, "go", `${verb} ${square}`, { ask });

function enemy({ ship, target, using }, { attacks }) {
  const alike = attacks.filter(
    ({ action }) => action.ship === ship && action.target === target && action.using == using,
  );
  const best = percent(Math.max(...alike.map(({ odds }) => odds.win)));
  const { defender } = alike[0].odds.combat;
  const spoken = `Attack ${defender.player} ship ${defender.ship}, a ${defender.number}, on ${target}: ${best} to win`;
  return touch(target, "enemy", spoken, { tag: best });
}

/** Dice cannot be taken back, so a fight always takes one more tap, with the odds on it. */
function fight(verb, { win, dangerous, combat: { attacker, defender } }) {
  const side = ({ number, bonus }) => `${number}${bonus ? ` (less ${bonus} for cards)` : ""}`;
  const ask =
    `Your ${side(attacker)} against their ${side(defender)}. Each side adds a die, and the lower total wins.` +
    (dangerous ? " They hold Dangerous, and may scrap both ships instead." : "");
  return press(`${verb} · ${percent(win)}`, { style: "attack", ask });
}

function approach(square, odds) {
  const tap = fight(`Attack from ${square}`, odds);
  return { ...tap, square, look: "approach", spoken: tap.label, tag: percent(odds.win) };
}

function ending({ position: { actions } }) {
  const first = press("End turn", { standing: true, style: actions ? "" : "primary" });
  const ask = `You still have ${counted(actions, "action")}.`;
  return [first, actions > 0 && press("End it anyway", { style: "primary", ask })];
}

function relocation({ owner, origin, to }, { actions }) {
  const isShared = actions.some((other) => other.origin === origin && other.owner !== owner);
  return [
    touch(origin, "site", `Move a cube from ${origin}`),
    isShared && press(`Move ${owner}'s cube`, { ask: "Whose cube?" }),
    touch(to, "site", `Move it to ${to}`, { ask: `Choose where ${owner}'s cube goes.` }),
  ];
}

const TAPS = {
  keep: () => [press("Keep this fleet", { style: "primary" })],
  reroll: () => [press("Re-roll all three")],
  home: ({ planet }) => [touch(planet, "site", `Make ${planet} your home`, { label: `Home on ${planet}` })],
  place: ({ ship, at }, { own }) => [
    lead(own(ship)),
    at ? go(at, "Place on", "Choose a marked square.") : press("Leave in the scrapyard"),
  ],
  move: ({ ship, to, using }, { own }) => [
    lead(own(ship)),
    mode(using),
    go(to, "Move to", using && "Choose a marked square."),
  ],
  attack: (action, scene) => [
    lead(scene.own(action.ship)),
    mode(action.using),
    enemy(action, scene),
    approach(action.approach, scene.odds),
  ],
  strike: (action, scene) => [lead(scene.own(action.ship)), enemy(action, scene), fight("Strike, free", scene.odds)],
  reconfigure: ({ ship, free }, { own }) => [lead(own(ship)), press(free ? "Free reconfigure" : "Reconfigure")],
  deploy: ({ ship, at }, { own }) => [lead(own(ship)), go(at, "Deploy to", "Choose a marked square to deploy to.")],
  construct: ({ planet }) => [
    touch(planet, "site", `Construct a cube on ${planet}`, {
      label: `Construct on ${planet}`,
      style: "primary",
      standing: true,
    }),
  ],
  research: () => [press("Research", { standing: true })],
  end: (_, scene) => ending(scene),
  transport: ({ ship, passenger, to, drop, using }, { own }) => [
    lead(own(ship)),
    mode(using),
    press("Transport"),
    aboard(own(passenger), "partner", `Carry ship ${passenger}`, { ask: "Choose the ship to carry." }),
    go(to, "Fly to", `Choose where ${ship} flies.`),
    go(drop, "Drop on", `Choose where to drop ${passenger}.`),
  ],
  warp: ({ ship, other }, { own }) => [
    lead(own(ship)),
    press("Warp"),
    aboard(own(other), "partner", `Swap with ship ${other}`, { ask: "Choose the ship to swap with." }),
  ],
  modify: ({ ship, number }, { own }) => [lead(own(ship)), press(`Modify to ${number}`)],
  cerebral: () => [press("Use Cerebral", { standing: true })],
  tyrannical: () => [press("Use Tyrannical", { standing: true })],
  flexible: ({ ship, number }, { own }) => [lead(own(ship)), press(`Flexible: turn to ${number}`)],
  resourceful: ({ ship }, { own }) => [lead(own(ship)), press("Resourceful: scrap it")],
  nomadic: ({ ship, to }, { own }) => [lead(own(ship)), mode("nomadic"), go(to, "Jump to", "Choose a marked square.")],
  use: ({ card }) => [press(`Use ${cards[card].name}`)],
  decline: () => [press("Decline")],
  choose: ({ number }) => [{ key: `number ${number}`, number }],
  advance: (
    _,
    {
      waiting: {
        combat: {
          defender: { at },
        },
      },
    },
  ) => [touch(at, "go", `Advance to ${at}`, { label: `Advance to ${at}`, style: "primary" })],
  retreat: (_, { waiting: { combat } }) => [press(`Stay on ${combat.attacker.at}`)],
  infamy: ({ planet }) => [touch(planet, "site", `Place the cube on ${planet}`)],
  take: ({ card, drop }) => [
    pick(card, "Take"),
    drop && pick(drop, "Drop", `Which card will you drop for ${cards[card].name}?`),
    sure(`Take ${cards[card].name}${drop ? `, drop ${cards[drop].name}` : ""}`, cards[card].effect),
  ],
  refresh: () => [press("Refresh the market"), sure("Refresh it", "It uses your pick, and you get no card.")],
  discard: ({ card }) => [pick(card, "Discard"), sure(`Discard ${cards[card].name}`, cards[card].effect)],
  relocate: relocation,
  reorganize: ({ ships }, { own }) => [
    ...ships.map((id) => aboard(own(id), "partner", `Lift ship ${id}`, { ask: "Choose more ships, or roll these." })),
    ships.length ? press(`Lift and roll ${ships.toSorted().join(", ")}`, { style: "primary" }) : press("Lift none"),
  ],
};

const permutations = (items) =>
  items.length
    ? items.flatMap((first) => permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]))
    : [[]];

/** The ships of a reorganization may be tapped in any order. */
const variants = (action) =>
  action.ships ? permutations(action.ships).map((ships) => ({ ...action, ships })) : [action];

export function routesOf({ position, waiting, orders, actions, attacks, isPlan }) {
  const { ships } = position.players.find((player) => player.color === waiting.player);
  const oddsOf = new Map(attacks.map(({ order, odds }) => [order, odds]));
  const scene = {
    position,
    waiting,
    actions,
    own: (id) => ships.find((ship) => ship.id === id),
    attacks: attacks.map(({ order, odds }) => ({ action: actions[orders.indexOf(order)], odds })),
  };
  const isNeeded = (tap) => tap && !(isPlan && tap.isSure);
  return orders.flatMap((order, index) =>
    variants(actions[index]).map((action) => ({
      order,
      taps: TAPS[action.type](action, { ...scene, odds: oddsOf.get(order) }).filter(isNeeded),
    })),
  );
}

/** The distinct taps that can follow those taken, and the order if they already spell one. */
export function follow(routes, taken) {
  const open = routes.filter(({ taps }) => taken.every((tap, index) => taps[index]?.key === tap.key));
  const next = open.map(({ taps }) => taps[taken.length]).filter(Boolean);
  return {
    order: open.find(({ taps }) => taps.length === taken.length)?.order,
    offered: [...new Map(next.map((tap) => [tap.key, tap])).values()],
  };
}
