// A game: waiting for players, being played, or over.
import { setUpAhead } from "../game/ahead.js";
import { courtesies, notices } from "../game/courtesies.js";
import { setUpHint } from "../game/hint.js";
import { Log } from "../game/log.js";
import { setUpNote } from "../game/note.js";
import { setUpPlanning } from "../game/planning.js";
import { setUpSeatSettings } from "../game/seat-settings.js";
import { joinCode, lobby } from "../game/seating.js";
import { isMyMove, notesOn, result, status, terms, waitingFor } from "../game/standing.js";
import { Talk } from "../game/talk.js";
import { setUpTyping } from "../game/typing.js";
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { dropStaleNotices } from "../lib/notices.js";
import { countWaiting } from "../lib/push.js";
import { setUpTabs } from "../lib/tabs.js";
import { getSubject, inTurn, watch } from "../lib/watching.js";
import { Board } from "../play/board.js";
import { Console } from "../play/console.js";
import { showHoldings, showShipGuide } from "../play/holdings.js";
import { showRecent } from "../play/recent.js";

const id = $("main").dataset.game;
const path = `/games/${id}`;
const byCode = joinCode && `?join_code=${encodeURIComponent(joinCode)}`;

/** The game as it is shown. Orders name this version, so they are never played on a position that wasn't seen. */
let game;
let mustRedraw = false;

const refresh = inTurn(load);
const board = new Board($("#board"));
const orders = new Console($("#console"), board, (order) => (planner.isOn ? planner.add(order) : submit(order)));
const { planner, ...planning } = setUpPlanning(orders, { current: () => game, submit, redraw });
const showHint = setUpHint(id, board, submit);
const log = new Log(id);
const talk = new Talk(id, () => game);
const showAhead = setUpAhead(id, refresh);

async function act(method, suffix, body) {
  try {
    return await api[method](path + suffix, body);
  } finally {
    await attempt(refresh);
  }
}

function submit(text, version = game.version) {
  return act("post", "/submissions", { version, orders: text });
}

function redraw() {
  mustRedraw = true;
  return refresh();
}

async function keepUp() {
  if (game?.finished_at && !game.you) return;
  await refresh();
  await talk.refresh();
}

async function load() {
  const latest = await getSubject(path + byCode);
  const hasMoved = latest.version !== game?.version || latest.status !== game.status || latest.you !== game.you;
  const redraws = hasMoved || mustRedraw;
  if (redraws && !(await (latest.position ? showPosition(latest) : showMap(latest)))) return load();
  const hasChanged = redraws || gist(latest) !== gist(game);
  if (redraws) mustRedraw = false;
  if (hasChanged && !redraws && !planner.isOn && latest.position && (await log.catchUp())) showRecent(log.recent(latest));
  if (game && isMyMove(game) !== isMyMove(latest)) attempt(countWaiting);
  game = latest;
  dropStaleNotices();
  if (hasChanged) showGame();
  await showAhead(game);
}

/** All of a game but its running clock, so that a refresh which brings nothing new disturbs nothing. */
function gist(shown) {
  const running = shown?.seats.find((seat) => seat.color === shown.waiting?.player);
  return JSON.stringify(shown, (_, value) => (running && value === running ? { ...value, time_bank: 0 } : value));
}

async function showMap({ map }) {
  board.draw((await api.post("/map-previews", { map: map.rows, cubes: map.cubes })).svg);
  return true;
}

/** False if the game moved on meanwhile. */
async function showPosition(latest) {
  const [legal] = await Promise.all([isMyMove(latest) && api.get(`${path}/legal`), log.catchUp()]);
  if (legal && legal.version !== latest.version) return false;
  const recent = log.recent(latest);
  const svg = await api.get(`${path}/board.svg?since=${recent.since}`);
  planning.drop();
  board.draw(svg);
  showRecent(recent);
  if (legal?.player)
    orders.ask({ ...legal, position: latest.position, waiting: latest.waiting, canUndo: latest.can_undo });
  return true;
}

function showGame() {
  const { position, you } = game;
  const title = game.title || game.map.name;
  document.title = `${isMyMove(game) ? "Your move · " : ""}${title} · Quantum by Mail`;
  fill($("#title"), h(game.competition ? "a" : "bdi", { href: game.competition && `/competitions/${game.competition}` }, title));
  fill($("#status"), status(game));
  fill($("#notices"), notices(game, act));
  fill($("#courtesies"), courtesies(game, act));
  fill($("#terms"), terms(game));
  if (position) showHoldings(game, position, game.waiting, (seat) => notesOn(game, seat));
  else fill($("#sheets"), h("div.card.stack", {}, h("h2", {}, "Terms"), h("dl.terms", {}, terms(game))));
  if (game.status === "open") orders.rest(null, lobby(game, act));
  else if (!isMyMove(game)) orders.rest(position, game.waiting ? waitingFor(game) : result(game));
  planning.show(game);
  showHint(game);
  $("#desk").hidden = !position;
  $("#talk-tab").hidden = $("#seat-details").hidden = $("#note-details").hidden = !you;
  $("#typing-tab").hidden = !you || !game.waiting || Boolean(game.you_left);
  if ($("[role=tab][aria-selected=true]").hidden) $("#log-tab").click();
  $("main").dataset.version = game.version;
}

setUpTabs($("[role=tablist]"), () => talk.look());
setUpTyping({ current: () => game, lastOwnMove: () => log.lastMoveOf(game.you), submit });
setUpNote(id);
setUpSeatSettings(id, { current: () => game, refresh: talk.refresh });
await attempt(keepUp);
showShipGuide(game?.you ?? "red");
watch(keepUp, {
  hasNews: () => Boolean(game?.you),
  spectating: () => game && !game.finished_at && `${path}/stream${byCode}`,
  matters: (news) => news.game === game.id,
});
