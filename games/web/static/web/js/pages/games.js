// My games, those that wait on me first; and the public games of others.
import { competitionCards } from "../competition/list.js";
import { api } from "../lib/api.js";
import { $, $$, badge, fill, h } from "../lib/dom.js";
import { attempt, busy, leaveFor, paged } from "../lib/forms.js";
import { enterPool, poolCard } from "../lib/pool.js";
import { showWaiting } from "../lib/push.js";
import { departure, nameOf, outcome, seatOf, who } from "../lib/seats.js";
import { inTurn, watch } from "../lib/watching.js";
import { countdown, counted, day, duration, moment } from "../lib/words.js";

function state(game) {
  if (game.finished_at)
    return [
      badge(outcome(game), game.you && game.winner === game.you ? "accent" : ""),
      h("small", {}, day(game.finished_at)),
    ];
  if (game.invited_as) return [badge("You are invited", "accent")];
  if (game.you_left) return [badge(departure(game))];
  if (!game.waiting) {
    const empty = game.seats.filter((seat) => seat.status !== "taken").length;
    return [badge(`${counted(empty, "seat")} to fill`), h("small", {}, `${duration(game.clock.increment)} a turn`)];
  }
  const seat = seatOf(game, game.waiting.player);
  return [
    seat.color === game.you ? badge("Your move", "accent") : h("small", {}, `Waiting for ${nameOf(seat)}`),
    clock(game, seat),
  ];
}

function clock({ paused_until, waiting: { deadline } }, { vacation_until }) {
  if (paused_until) return badge("paused");
  if (vacation_until) return badge(["away until ", day(vacation_until)]);
  return deadline && countdown(deadline);
}

function showVacation(until) {
  const link = h("a", { href: "/settings#vacation" }, "Come back early");
  $("#on-vacation").hidden = !until;
  fill($("#on-vacation"), until && ["You are on vacation until ", moment(until), ", so your clocks stand still. ", link]);
}

function gameCard(game) {
  const mine = game.invited_as || (game.you && game.waiting?.player === game.you);
  return h(
    "li",
    {},
    h(
      "a.card.game-card",
      { href: `/games/${game.id}`, class: mine && "mine" },
      h("img", { src: api.url(`/games/${game.id}/board.svg?since=${game.version}`), alt: "", loading: "lazy" }),
      h(
        "div",
        {},
        h("h3", {}, h("bdi", {}, game.title || game.map.name), " ", game.rated && badge("rated")),
        h(
          "p.row",
          {},
          game.seats.map((seat) => who(seat)),
        ),
        h("p.row", {}, state(game), game.unread > 0 && badge(counted(game.unread, "new message"))),
      ),
    ),
  );
}

const grid = (games) => h("ul.games.plain", {}, games.map(gameCard));
const section = (title, games) => games.length > 0 && h("section.stack", {}, h("h2", {}, title), grid(games));

function pagedSection(title, page, draw = grid) {
  const list = h("div.stack");
  paged(list, page, draw);
  return page.results.length > 0 && h("section.stack", {}, h("h2", {}, title), list);
}

let shown;

const refresh = inTurn(async () => {
  const lists = await Promise.all([
    api.all("/game-summaries?status=playing,open&sort=deadline"),
    api.page("/game-summaries?status=finished&limit=6"),
    api.page("/game-summaries?public=true&others=true&open_seat=true&limit=12"),
    api.page("/game-summaries?public=true&others=true&status=playing&limit=6"),
    api.page("/competitions?unfinished=true&limit=12"),
    api.get("/pool"),
    api.get("/me").then((me) => me.vacation.until),
  ]);
  const gist = JSON.stringify(lists);
  if (gist === shown) return;
  shown = gist;
  const [unfinished, finished, joinable, watchable, competitions, pool, awayUntil] = lists;
  const left = unfinished.filter((game) => game.you_left && !game.invited_as);
  const current = unfinished.filter((game) => !left.includes(game));
  const waiting = current.filter((game) => game.you && game.waiting?.player === game.you);
  const invited = current.filter((game) => game.invited_as);
  document.title = `${waiting.length ? `(${waiting.length}) ` : ""}My games · Quantum by Mail`;
  showWaiting(waiting.length);
  showVacation(awayUntil);
  $("#welcome").hidden = current.length > 0;
  $("#another-bot").hidden = !current.length;
  $("#play-anyone").hidden = Boolean(pool.entry);
  const card = poolCard(pool, refresh, () => playBot("captain"));
  $("#pool-card").hidden = !card;
  fill($("#pool-card"), card);
  fill(
    $("#lists"),
    section("Your move", waiting),
    section("Invitations", invited),
    pagedSection("Competitions", competitions, competitionCards),
    section(
      "Waiting for others",
      current.filter((game) => !waiting.includes(game) && !invited.includes(game)),
    ),
    pagedSection("Open games", joinable),
    section("Going on without you", left),
    pagedSection("Finished", finished),
    pagedSection("Games to watch", watchable),
  );
});

async function playBot(level) {
  const game = await api.postWithEntropy("/games", { map: "alpha-sector", bots: [level], quick: true });
  await leaveFor(`/games/${game.id}`);
}

for (const button of $$("[data-bot]"))
  button.addEventListener("click", () => busy(button, () => playBot(button.dataset.bot)));
$("#play-anyone").addEventListener("click", ({ target }) => busy(target, () => enterPool({}, refresh)));
await attempt(refresh);
watch(refresh, { hasNews: () => true });
