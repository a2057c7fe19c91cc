// How a game stands, in words: whose move it is, each seat's clock, its terms, and its result.
import { api } from "../lib/api.js";
import { badge, h } from "../lib/dom.js";
import { attempt, button, leaveFor } from "../lib/forms.js";
import { departure, outcome, seatOf, who } from "../lib/seats.js";
import { countdown, counted, day, duration, signed } from "../lib/words.js";

const ON_TIMEOUT = {
  autopilot: "The autopilot plays the turn",
  forfeit: "The player forfeits",
  claim: "An opponent may claim the forfeit",
};
const ENDINGS = {
  cubes: "The last cube is placed.",
  last_remaining: "Only one player is left in the game.",
  no_person_left: "No person is left in the game.",
  abandoned: "The players agreed to stop.",
  void: "It was left before everyone had played a turn, so nobody won and no rating changed.",
  settled: "The organiser settled it.",
  voided: "The organiser declared it void.",
  cut_short: "The competition ended, so it was ranked as it stood.",
};

export const isMyMove = (game) => Boolean(game.waiting) && game.waiting.player === game.you;

export function status(game) {
  return [departure(game) && [h("b", {}, departure(game)), " · "], progress(game)];
}

function progress(game) {
  if (game.status === "open") return "Waiting for players";
  if (!game.waiting) return outcome(game);
  const move = isMyMove(game) ? "Your move" : `Waiting for ${seatOf(game, game.waiting.player).name}`;
  return `${game.turn ? `Turn ${game.turn}` : "Set-up"} · ${move}`;
}

export function notesOn(game, seat) {
  const deadline = game.waiting?.player === seat.color && game.waiting.deadline;
  const stopped = game.paused_until || seat.vacation_until;
  return [
    seat.is_bot && badge("bot"),
    seat.coached && badge("coached"),
    seat.status !== "taken" && badge(seat.status, "urgent"),
    deadline && !stopped ? countdown(deadline) : seat.time_bank !== null && badge(duration(seat.time_bank)),
    seat.autopilot && badge("on autopilot", "urgent"),
    seat.unreachable && badge("not reached by mail", "urgent"),
    seat.timeouts > 0 && badge(counted(seat.timeouts, "timeout"), "urgent"),
    seat.vacation_until && badge(["away until ", day(seat.vacation_until)]),
  ];
}

export function waitingFor(game) {
  const seat = seatOf(game, game.waiting.player);
  const thinking = seat.bot || seat.autopilot;
  return [
    h("h2", {}, thinking ? [who(seat), " is thinking…"] : ["Waiting for ", who(seat)]),
    game.you_left && h("p", {}, `${departure(game)}, so the game goes on without you.`),
    !thinking && h("p.fine", {}, "This page updates by itself."),
    !thinking && game.you && nextGame(game),
  ];
}

/** A way on to another game that waits on the viewer, which appears if there is one. */
function nextGame({ id }) {
  const link = h("a.button", { hidden: true }, "Next game that waits on you");
  attempt(async () => {
    const next = (await api.page("/games?waiting_on=me&limit=2")).results.find((other) => other.id !== id);
    if (next) Object.assign(link, { href: `/games/${next.id}`, hidden: false });
  });
  return link;
}

export function result(game) {
  if (game.status === "cancelled") return [h("h2", {}, "Cancelled"), h("p", {}, "This game never started.")];
  const ranked = game.seats.filter((seat) => seat.rank).sort((one, other) => one.rank - other.rank);
  const place = (seat) =>
    h(
      "li",
      {},
      h("span", {}, `${seat.rank}. `, who(seat, { linked: true })),
      seat.rating_change !== null && badge(signed(seat.rating_change)),
    );
  const leaver = game.ending === "void" && game.seats.find((seat) => seat.status !== "taken");
  const rematch = async () => leaveFor(`/games/${(await api.postWithEntropy(`/games/${game.id}/rematch`)).id}`);
  return [
    h("h2.outcome", {}, outcome(game)),
    leaver && h("p", {}, who(leaver), ` ${leaver.status}.`),
    h("p.fine", {}, ENDINGS[game.ending]),
    ranked.length > 0 && h("ol.items", {}, ranked.map(place)),
    h(
      "div.row.fill",
      {},
      game.competition && h("a.button.primary", { href: `/competitions/${game.competition}` }, "The table"),
      game.you && !game.competition && button(game.rematch ? "Join the rematch" : "Rematch", rematch, { class: "primary" }),
      h("a.button", { href: `/games/${game.id}/replay` }, "Replay"),
      game.position && h("a.button", { href: `/games/${game.id}/replay#review` }, "Review"),
    ),
  ];
}

export const clockTerms = ({ clock: { start, increment, cap }, on_timeout }) => ({
  Clock: `${duration(start)}, plus ${duration(increment)} a turn, up to ${duration(cap)}`,
  "Out of time": ON_TIMEOUT[on_timeout],
});

export function terms(game) {
  const privacy = game.replay_link ? "Private, with its replay shared by link" : "Private";
  const kinds = [game.public ? "Public" : privacy, game.rated ? "rated" : "unrated", game.quick && "quick set-up"];
  const entries = {
    Game: [...kinds.filter(Boolean), `${game.map.cubes} cubes each`].join(", "),
    ...clockTerms(game),
    Map: h("code", {}, game.map.rows),
    "Dice hash": [h("code", {}, game.seed_hash), " ", h("a", { href: "/dice" }, "How to check")],
    ...(game.seed && { "Dice seed": h("code", {}, game.seed) }),
    ...(game.new_seeds && {
      "After a restore": game.new_seeds.map(({ first_roll, seed_hash, seed }) =>
        h("div", {}, `From roll ${first_roll}, hash `, h("code", {}, seed_hash), seed && [" and seed ", h("code", {}, seed)]),
      ),
    }),
  };
  return Object.entries(entries).map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]);
}
