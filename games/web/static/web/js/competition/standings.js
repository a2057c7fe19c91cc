// The table, with what the viewer can do about each row.
import { myName } from "../lib/api.js";
import { badge, h, table } from "../lib/dom.js";
import { button, confirm, leaveFor } from "../lib/forms.js";
import { profile } from "../lib/seats.js";
import { capital } from "../lib/words.js";
import { manage } from "./rulings.js";
import { absence, points } from "./words.js";

const COLUMNS = {
  league: { Played: (row) => row.played, Points: (row) => h("b", {}, points(row.points)) },
  knockout: { Reached: (row) => capital(row.round ?? " ") },
  ladder: { Won: (row) => `${row.won} of ${row.played}` },
};

function challenge({ name, place }, act) {
  const text = `The game begins at once. If you win, you take their place, which is now ${place}.`;
  confirm({ title: `Challenge ${name}?`, text, yes: "Challenge" }, async () => {
    await leaveFor(`/games/${(await act("post", "/challenges", { player: name })).id}`);
  });
}

function entrant(row, { status }) {
  const will = status === "finished" ? "goes" : "going";
  return [
    row.status === "entered" ? profile(row.name) : h("bdi", {}, row.name),
    " ",
    row.name === myName && badge("you", "accent"),
    absence(row.status),
    row.beaten && status === "running" && badge("out"),
    row.moves && row.played > 0 && badge(`${will} ${row.moves}`),
    row.tie_break && h("small", {}, capital(row.tie_break)),
    row.took_over_from && h("small", {}, "Took over from ", h("bdi", {}, row.took_over_from)),
    row.vacation_until && h("small", {}, "On vacation"),
  ];
}

function actions(row, competition, act) {
  const small = (label, work) => button(label, work, { class: "small", "aria-label": `${label} ${row.name}` });
  return h(
    "span.row",
    {},
    competition.may_challenge.includes(row.name) && small("Challenge", () => challenge(row, act)),
    competition.you_organise && !competition.finished_at && small("Manage", () => manage(row, competition, act)),
  );
}

export function standings(competition, rows, act) {
  if (!rows.length) return h("p.fine", {}, competition.started_at ? "Nobody is in it." : "Nobody has joined yet.");
  const columns = competition.started_at ? COLUMNS[competition.format] : {};
  const hasActions = competition.may_challenge.length > 0 || (competition.you_organise && !competition.finished_at);
  const headings = ["#", "Player", ...Object.keys(columns), ...(hasActions ? [h("span.unseen", {}, "Actions")] : [])];
  const cells = (row) => [
    row.place,
    entrant(row, competition),
    ...Object.values(columns).map((cell) => cell(row)),
    ...(hasActions ? [actions(row, competition, act)] : []),
  ];
  return [h("div.standings", {}, table(headings, rows.map(cells))), tieBreaks(rows)];
}

function tieBreaks(rows) {
  const level = rows.filter((row) => row.played && rows.some((other) => other !== row && other.points === row.points));
  if (!level.some((row) => row.tie_breaks.length)) return null;
  const cells = (row) => [h("bdi", {}, row.name), points(row.points), ...row.tie_breaks.map(String)];
  const headings = ["Player", "Points", "Head-to-head", "Wins", "Sonneborn-Berger"];
  return h("details", { id: "tie-breaks" }, h("summary", {}, "Tie-breaks"), table(headings, level.map(cells)));
}
