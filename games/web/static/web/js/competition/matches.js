// A competition's matches, as a cross-table and as a bracket.
import { badge, h } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { points, versus } from "./words.js";

const NOTED = ["playing", "walkover", "settled", "void"];

/** Where the content is wider than the screen, a line above it says so, since a phone shows no scroll bar. */
function scroller(label, content) {
  const region = h("div.scroller", { role: "region", tabindex: 0, "aria-label": label }, content);
  const cue = h("p.fine.cue", { hidden: true }, "Scroll sideways for the rest →");
  new ResizeObserver(() => requestAnimationFrame(() => (cue.hidden = region.scrollWidth <= region.clientWidth))).observe(region);
  return [cue, region];
}

export function linked(competition, match, name, attributes, ...content) {
  const href = competition.may_watch && match.game && `/games/${match.game}`;
  return h(`${href ? "a" : "span"}${name}`, { ...(href && attributes), href }, content);
}

function outcome(competition, row, match, own, other) {
  if (match.status === "waiting") return null;
  const score = !own.rank ? 0 : !other.rank || own.rank < other.rank ? 1 : own.rank === other.rank ? 0.5 : 0;
  const [text, kind] = { playing: ["●", ".playing"], void: ["–", ""] }[match.status] ?? [points(score), score === 1 ? ".won" : ""];
  const label = match.result ?? `${versus(match)}, being played`;
  return linked(competition, match, kind, { "aria-label": `${text}: ${label}`, title: label }, text, own.name !== row.name && "*");
}

/** What each row's player scored against each column's. */
export function crossTable(competition, rows, matches) {
  const cells = Map.groupBy(
    matches.flatMap((match) => match.players.flatMap((own) => match.players.map((other) => [match, own, other]))),
    ([, own, other]) => `${own.entrant} ${other.entrant}`,
  );
  const cell = (row, column) =>
    row === column
      ? h("td.self")
      : h("td", {}, cells.get(`${row.entrant} ${column.entrant}`)?.map((each) => outcome(competition, row, ...each)));
  const head = h("tr", {}, h("td"), rows.map((row) => h("th", { scope: "col", title: row.name }, row.place)));
  const line = (row) =>
    h("tr", {}, h("th", { scope: "row" }, `${row.place}. `, h("bdi", {}, row.name)), rows.map((each) => cell(row, each)));
  return [
    scroller("Cross-table", h("table.cross", {}, h("thead", {}, head), h("tbody", {}, rows.map(line)))),
    h("p.fine", {}, "Each row has that player's score against the others. ● is being played."),
    rows.some((row) => row.took_over_from) && h("p.fine", {}, "* was played by whoever had the place before a substitute."),
  ];
}

/** Where a slot stands in its column, so that each match is beside those that lead to it. */
function heightOf(slot, later) {
  if (!later.length) return 0;
  const [lap, table] = [Math.floor(slot / later[0].length), slot % later[0].length];
  return heightOf(lap % 2 ? later[0].length - 1 - table : table, later.slice(1)) * 4 + lap;
}

export function bracket(competition, matches) {
  const rounds = [...Map.groupBy(matches, (match) => match.round)].sort(([one], [other]) => one - other).map(([, all]) => all);
  const seats = competition.map.rows.split("*").length - 1;
  const line = ({ name, rank, wins }) => h("bdi", { class: wins ? "won" : rank && "faint" }, name);
  const isTie = (match) => match.players.filter((player) => player.rank === 1).length > 1;
  const box = (match) =>
    h(
      "li",
      { "aria-hidden": !match && "true" },
      match && linked(
        competition,
        match,
        ".match",
        {},
        match.players.map(line),
        match.status === "waiting" && h("small", {}, match.players.length ? "and more to come" : "To come"),
        NOTED.includes(match.status) && badge(match.status),
        isTie(match) && h("small", {}, "A tie, won by the higher seed"),
      ),
    );
  const column = (round, index) => {
    const later = rounds.slice(index + 1);
    // A bye has no match, and leaves its place empty.
    const slots = Array.from({ length: later.length ? later[0].length * seats : 1 }, (_, slot) => slot);
    const ordered = slots.sort((one, other) => heightOf(one, later) - heightOf(other, later)).map((slot) => round.find((match) => match.slot === slot));
    return h("section", {}, h("h3", {}, capital(round[0].round_name)), h("ol.plain", {}, ordered.map(box)));
  };
  return scroller("Bracket", h("div.bracket", {}, rounds.map(column)));
}
