// What has just happened: in words, and the latest combat roll by roll.
import { $, fill, h } from "../lib/dom.js";
import { cards } from "../lib/reference.js";
import { capital } from "../lib/words.js";
import { die } from "./pieces.js";

const MOST_LINES = 12;

export const isOfCombat = (event) => event.type.startsWith("combat_");

export const story = (lines, attributes = {}) =>
  h(
    "ul.story.plain",
    attributes,
    lines.map((line) => h("li", {}, line)),
  );

/**
 * `earlier` holds the events before these, since a combat may have begun among them. A combat that is `live` goes
 * right under the board, where a phone shows it without scrolling.
 */
export function showRecent({ heading, lines, events, earlier, live = false }) {
  const root = $("#recent");
  const fought = events.some(isOfCombat) && [...earlier, ...events].filter(isOfCombat);
  const last = fought && fought.slice(fought.findLastIndex((event) => event.type === "combat_began"));
  const fight = last && combat(last);
  // Dice that are already lying there do not tumble again.
  if (fight && fight.textContent === $(".combat")?.textContent) fight.classList.add("settled");
  root.hidden = !lines.length;
  fill($("#fight"), live && fight);
  const older = lines.length > MOST_LINES + 1 ? lines.slice(0, -MOST_LINES) : [];
  fill(
    root,
    h("h2", {}, heading),
    !live && fight,
    older.length > 0 && h("details", {}, h("summary", {}, `${older.length} earlier lines`), story(older)),
    story(lines.slice(older.length), { "aria-label": heading }),
  );
}

function combat([
  {
    combat: { attacker, defender },
    strike,
  },
  ...rest
]) {
  const rolls = rest.filter((event) => event.type === "combat_rolled");
  const ending = rest.find((event) => event.type === "combat_ended");
  const line = (roll, index) => {
    const side = roll.player === attacker.player ? attacker : defender;
    const face = h("span.roll", {}, roll.roll);
    face.style.setProperty("--nth", index);
    return h(
      "li",
      { class: rolls.slice(index + 1).some((later) => later.player === roll.player) && "replaced" },
      h("span.unseen", {}, side.player),
      die(side.player, side.number, side.ship),
      "+",
      face,
      side.bonus > 0 && `− ${side.bonus}`,
      roll.card && h("small", {}, cards[roll.card].name),
      h("b", {}, `= ${roll.total}`),
    );
  };
  const verdicts = {
    won: `${capital(attacker.player)} wins.`,
    lost: `${capital(defender.player)} holds.`,
    dangerous: "Dangerous scraps both ships.",
  };
  return h(
    "div.combat",
    {},
    h(
      "p",
      {},
      `${capital(attacker.player)} ${strike ? "strikes" : "attacks"} ${defender.at}. `,
      h("b", {}, verdicts[ending?.outcome]),
    ),
    h("ol.plain", {}, rolls.map(line)),
  );
}
