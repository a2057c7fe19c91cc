// Asking for a game with anyone, and waiting for it.
import { api } from "./api.js";
import { h } from "./dom.js";
import { button, confirm, leaveFor, options } from "./forms.js";
import { counted, duration, moment } from "./words.js";

const PACES = { fast: "Fast: 12 hours a turn", normal: "Normal: 1 day a turn", slow: "Slow: 3 days a turn" };
const PLAYERS = { 2: "2 players", 3: "3 players", 4: "4 players" };

export async function enterPool(wanted, refresh) {
  const { game } = await api.post("/pool", wanted);
  await (game ? leaveFor(`/games/${game}`) : refresh());
}

function change(entry, refresh) {
  const players = h("select", {}, options(PLAYERS));
  const pace = h("select", {}, options(PACES));
  players.value = entry.players;
  pace.value = entry.pace;
  const fields = [h("label", {}, "Players", players), h("label", {}, "Pace", pace)];
  confirm({ title: "Wait for another kind of game", fields, yes: "Change" }, () =>
    enterPool({ players: Number(players.value), pace: pace.value }, refresh),
  );
}

function ownWait(entry, refresh, playBot) {
  const { players, clock, expires_at, on_hold, why_unmatched } = entry;
  const terms = `${players} players, ${duration(clock.increment)} a turn, rated.`;
  return [
    h("h2", {}, players > 2 ? "Waiting for opponents" : "Waiting for an opponent"),
    h("p", {}, `${terms} The game starts by itself, so you can close this page. The wait ends on `, moment(expires_at), "."),
    on_hold && h("p.notice", { role: "status" }, on_hold),
    why_unmatched && h("p.notice", { role: "status" }, why_unmatched),
    h(
      "p.row",
      {},
      button("Play a bot meanwhile", playBot, { class: "primary" }),
      button("Change", () => change(entry, refresh)),
      button("Stop waiting", () => api.delete("/pool").then(refresh)),
    ),
  ];
}

function queueLine({ players, pace, waiting }, entry, refresh) {
  const isOwn = players === entry?.players && pace === entry.pace;
  const kind = `${players} players · ${PACES[pace]}`;
  const join = button("Join", () => enterPool({ players, pace }, refresh), { class: "small", "aria-label": `Join: ${kind}` });
  return h("li", {}, h("div", {}, kind, h("small", {}, `${counted(waiting, "other")} waiting`)), !isOwn && join);
}

/** The viewer's own wait, and the kinds of game that others wait for. Nothing if the pool is empty. */
export function poolCard({ entry, queues }, refresh, playBot) {
  if (!entry && !queues.length) return null;
  const lines = queues.map((queue) => queueLine(queue, entry, refresh));
  return h(
    "section.card.stack",
    { id: "pool" },
    entry ? ownWait(entry, refresh, playBot) : h("h2", {}, "Waiting for a rated game with anyone"),
    lines.length > 0 && h("ul.items", {}, lines),
  );
}
