// A competition's fixture list: what is being played, what is to come, and the results.
import { api, myName } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { who } from "../lib/seats.js";
import { capital } from "../lib/words.js";
import { linked } from "./matches.js";
import { rule } from "./rulings.js";
import { versus } from "./words.js";

const MOST_BOARDS = 12;
const SHOWN_AT_FIRST = 8;

const isMine = (match) => match.players.some((player) => player.name === myName);
const ownFirst = (matches) => matches.toSorted((one, other) => isMine(other) - isMine(one));
const round = (match) => match.round_name && h("small", {}, capital(match.round_name));

function decideButton(match, act) {
  const label = match.result ? "Change" : "Decide";
  const attributes = { class: "small", "aria-label": `${label} ${versus(match)}` };
  return match.rulings.length > 0 && button(label, () => rule(match, act), attributes);
}

function list(id, competition, matches, act) {
  const item = (match) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        round(match),
        linked(competition, match, "", {}, match.result ?? versus(match)),
        match.waits_for && h("small", {}, match.waits_for),
      ),
      decideButton(match, act),
    );
  const [first, rest] = [matches.slice(0, SHOWN_AT_FIRST), matches.slice(SHOWN_AT_FIRST)];
  return [
    first.length > 0 && h("ul.items", {}, first.map(item)),
    rest.length > 0 && h("details", { id }, h("summary", {}, `${rest.length} more`), h("ul.items", {}, rest.map(item))),
  ];
}

export function beingPlayed(competition, matches, act) {
  const playing = ownFirst(matches.filter((match) => match.status === "playing" && match.game));
  if (!competition.may_watch) return list("more-playing", competition, playing, act);
  const card = (match, index) =>
    h(
      "li",
      {},
      h(
        "a.card.game-card",
        { href: `/games/${match.game}`, class: isMine(match) && "mine" },
        index < MOST_BOARDS && h("img", { src: api.url(`/games/${match.game}/board.svg`), alt: "", loading: "lazy" }),
        h(
          "div",
          {},
          round(match),
          match.players.filter((player) => player.color).map((player) => who(player)),
          h("small", {}, match.waits_for),
        ),
      ),
      decideButton(match, act),
    );
  return playing.length > 0 && h("ul.games.live.plain", {}, playing.map(card));
}

export function toCome(competition, matches, act) {
  const coming = matches.filter((match) => !match.result && !match.game && match.players.length > 0);
  return list("more-to-come", competition, ownFirst(coming), act);
}

/** The latest first. */
export function results(competition, matches, act) {
  const decided = matches.filter((match) => match.result);
  decided.sort((one, other) => new Date(other.decided_at) - new Date(one.decided_at));
  return list("more-results", competition, decided, act);
}
