// A competition: taking entries, running, or over.
import { joinCode, ownChoices, wayIn } from "../competition/entering.js";
import { beingPlayed, results, toCome } from "../competition/fixtures.js";
import { bracket, crossTable } from "../competition/matches.js";
import { desk, seasons } from "../competition/organising.js";
import { standings } from "../competition/standings.js";
import { setUpTalk, showTalk } from "../competition/talk.js";
import { badges } from "../competition/words.js";
import { clockTerms } from "../game/standing.js";
import { api, myName } from "../lib/api.js";
import { $, $$, fill, h } from "../lib/dom.js";
import { attempt, options, paged } from "../lib/forms.js";
import { getSubject, inTurn, watch } from "../lib/watching.js";
import { moment } from "../lib/words.js";

const path = `/competitions/${$("#competition").dataset.id}`;
const byCode = joinCode && `?join_code=${encodeURIComponent(joinCode)}`;
const refresh = inTurn(load);
let division;
let shown;

async function act(method, suffix, body) {
  try {
    return await api[method](path + suffix, body);
  } finally {
    await attempt(refresh);
  }
}

/** A ladder has no end, so of its results only the latest are read. */
async function matchesOf({ format, started_at }) {
  if (!started_at) return [];
  if (format !== "ladder") return api.all(`${path}/matches?division=${division}`);
  const [playing, latest] = await Promise.all([
    api.all(`${path}/matches?status=playing`),
    api.page(`${path}/matches?newest_first=true`),
  ]);
  return [...playing, ...latest.results.filter((match) => match.result)];
}

async function load() {
  const competition = await getSubject(path + byCode);
  const own = competition.standings.find((row) => row.name === myName);
  division ??= competition.started_at ? (own?.division ?? 1) : undefined;
  // The join code shows the table, and no more.
  const isInside = competition.public || competition.you || competition.you_organise;
  const [matches, log, messages] = await Promise.all([
    isInside ? matchesOf(competition) : [],
    isInside ? api.page(`${path}/incidents?limit=10`) : null,
    competition.may_talk ? api.page(`${path}/messages?limit=10`) : null,
  ]);
  const gist = JSON.stringify([competition, division, matches]);
  if (gist === shown) return;
  shown = gist;
  showTalk(messages);
  const opened = $$("details[open]").map((each) => each.id);
  show(competition, matches.filter((match) => !match.is_replayed), log);
  for (const id of opened) $(`#${id}`)?.setAttribute("open", "");
}

function section(id, ...content) {
  fill($(`#${id} > div`), content);
  $(`#${id}`).hidden = !$(`#${id} > div`).hasChildNodes();
}

function show(competition, matches, log) {
  const { format, title, winner, ends_at: end, standings: all } = competition;
  const rows = all.filter((row) => row.division === (division ?? 1));
  const divisions = [...new Set(all.map((row) => row.division))];
  document.title = `${title} · Quantum by Mail`;
  fill($("#title"), h("bdi", {}, title));
  fill($("#badges"), badges(competition));
  fill($("#about"), "Organised by ", h("bdi", {}, competition.organiser), ".", end && !competition.finished_at && [" It ends on ", moment(end), "."]);
  fill($("#seasons"), seasons(competition, act));
  section("winner", winner && h("h2", {}, winner === myName ? "You have won!" : [h("bdi", {}, winner), " has won"]));
  section("way-in", wayIn(competition, act));
  section("desk", desk(competition, act));
  fill($("#table h2"), competition.started_at ? "Table" : "Entrants");
  fill($("#division"), options(Object.fromEntries(divisions.map((number) => [number, `Division ${number}`]))));
  Object.assign($("#division"), { hidden: divisions.length < 2, value: division });
  fill($("#standings"), standings(competition, rows, act), ownChoices(competition, act));
  section("cross-table", format === "league" && matches.length > 0 && crossTable(competition, rows, matches));
  section("bracket", format === "knockout" && matches.length > 0 && bracket(competition, matches));
  section("live", beingPlayed(competition, matches, act));
  fill($("#to-come h2"), competition.finished_at ? "Not played" : "To come");
  section("to-come", toCome(competition, matches, act));
  section("results", results(competition, matches, act));
  const terms = Object.entries({ Map: competition.map.name, ...clockTerms(competition) });
  section("rules", h("ul", {}, competition.rules.map((rule) => h("li", {}, rule))), terms.map(([name, value]) => h("p.fine", {}, `${name}: ${value}.`)));
  $("#log").hidden = !log?.results.length;
  const line = ({ text, at }) => h("li", {}, h("span", {}, text, h("small", {}, moment(at))));
  if (log) paged($("#log > div"), log, (incidents) => h("ul.items", {}, incidents.map(line)));
  $("#competition").dataset.version = competition.version;
}

$("#division").addEventListener("change", ({ target }) => {
  division = Number(target.value);
  attempt(refresh);
});
setUpTalk(act);
await attempt(refresh);
watch(refresh, { hasNews: () => false, spectating: () => `${path}/stream${byCode}` });
