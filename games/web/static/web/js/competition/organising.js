// The organiser's desk: inviting, starting, ending, and the next season.
import { badge, h } from "../lib/dom.js";
import { button, confirm, copy, leaveFor, toast } from "../lib/forms.js";
import { counted } from "../lib/words.js";
import { announce } from "./talk.js";

/** One a line, or with commas between. An address may have its owner's name before it, as mail programs paste them. */
export const peopleIn = (text) =>
  text
    .replace(/"[^"\n]*"\s*(?=<)/g, "")
    .split(/[\n,;\t]/)
    .flatMap((piece) => piece.match(/[^\s<>]+@[^\s<>]+/g) ?? piece.trim())
    .filter(Boolean);

/** The end of the day that a date field names, where the organiser is. */
export const endOf = ({ value }) => (value ? new Date(`${value}T23:59`).toISOString() : null);

function invite(act) {
  const list = h("textarea", { rows: 5, required: true, autocapitalize: "none" });
  const fields = h("label", {}, "Names or email addresses, one on each line", list);
  confirm({ title: "Invite people", fields, yes: "Invite" }, () => act("post", "/invitations", { players: peopleIn(list.value) }));
}

function start({ standings, invitations, format }, act) {
  const lapsing = format !== "ladder" && invitations.length > 0 && `${counted(invitations.length, "invitation")} will lapse.`;
  const text = [`It begins with ${counted(standings.length, "entrant")}.`, lapsing].filter(Boolean).join(" ");
  confirm({ title: "Start it now?", text, yes: "Start" }, () => act("post", "/start"));
}

/** The day of a moment where the organiser is, as a date field has it. */
const dayOf = (moment) => new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

function setEnd({ ends_at }, act) {
  const present = ends_at ? dayOf(new Date(ends_at)) : "";
  const day = h("input", { type: "date", value: present });
  const fields = h("label", {}, "Last day", day, h("small", {}, "Clear it for no end date."));
  const text = "Running games are then ranked as they stand. The entrants are told of a change.";
  confirm({ title: "End date", text, fields, yes: "Set" }, async () => {
    if (day.value !== present) await act("patch", "", { ends_at: endOf(day) });
  });
}

function end({ status }, act) {
  const [title, text, yes] =
    status === "open"
      ? ["Call it off?", "The entrants are told.", "Call it off"]
      : ["End it now?", "Running games are ranked as they stand. This cannot be undone.", "End it"];
  confirm({ title, text, yes, danger: true }, () => act("post", "/end"));
}

function invitations({ invitations: open }, act) {
  const withdraw = async (player) => {
    await act("post", "/removals", { player });
    toast("The invitation is withdrawn.");
  };
  const item = ({ player, undeliverable, in_place_of }) =>
    h(
      "li",
      {},
      h("span", {}, h("bdi", {}, player), in_place_of && h("small", {}, `in place of ${in_place_of}`)),
      undeliverable && badge("mail refused: check the address", "urgent"),
      button("Withdraw", () => withdraw(player), { class: "small", "aria-label": `Withdraw the invitation of ${player}` }),
    );
  const summary = h("summary", {}, `${counted(open.length, "invitation")} not answered`);
  return open.length > 0 && h("details", { id: "invitations" }, summary, h("ul.items", {}, open.map(item)));
}

export function desk(competition, act) {
  if (!competition.you_organise || competition.status === "cancelled") return null;
  const announceButton = button("Announce", () => announce(act));
  if (competition.finished_at) return [h("h2", {}, "You organise this"), h("p.row", {}, announceButton)];
  const { join_url: link, join_code: code, status } = competition;
  const byMail = ["Or they mail ", h("code", {}, `join ${code}`), ` to ${document.querySelector("#desk").dataset.mailbox}.`];
  return [
    h("h2", {}, "You organise this"),
    link && h("label", {}, "Anyone with this link can join", h("input", { readonly: true, value: link }), h("small", {}, byMail)),
    h(
      "p.row",
      {},
      status === "open" && button("Start", () => start(competition, act), { class: "primary" }),
      link && [button("Copy the link", () => copy(link)), button("Invite", () => invite(act))],
      announceButton,
      button("End date", () => setEnd(competition, act)),
      button(status === "open" ? "Call off" : "End now", () => end(competition, act), { class: "danger" }),
    ),
    invitations(competition, act),
  ];
}

export function seasons(competition, act) {
  const renew = () =>
    confirm({ title: "Make the next season?", text: "Everyone who stayed to the end is invited.", yes: "Make it" }, async () =>
      leaveFor(`/competitions/${(await act("post", "/next-season")).id}`),
    );
  const link = (id, label) => id && h("a.button", { href: `/competitions/${id}` }, label);
  return [
    competition.may_renew && button("Next season", renew, { class: "primary" }),
    link(competition.next_season, "Next season"),
    link(competition.last_season, "Last season"),
  ];
}
