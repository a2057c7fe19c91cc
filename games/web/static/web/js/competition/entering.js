// Joining and leaving. `act` calls the API on the competition, and then refreshes the page.
import { api, myName, signInAddress } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { attempt, button, confirm, leaveFor } from "../lib/forms.js";

export const joinCode = new URLSearchParams(location.search).get("join_code") ?? "";

const mayJoin = ({ offered_place, takes_entries, you }) =>
  (offered_place || takes_entries) && !["entered", "removed", "refused", "replaced"].includes(you);
const join = (act) => act("post", "/entrants", { join_code: joinCode });

function leave(competition, verb) {
  const { status, format, you, id } = competition;
  const running = format === "ladder" ? "Your running games go on." : "You lose your remaining games. This cannot be undone.";
  const text = status === "running" && you !== "invited" && running;
  confirm({ title: `${verb} ${competition.title}?`, text, yes: verb, danger: true }, async () => {
    await api.delete(`/competitions/${id}/entrants/me`);
    await leaveFor(competition.you_organise || competition.public ? location.href : "/competitions");
  });
}

/** The way in, for someone who is not in. */
export function wayIn(competition, act) {
  const { you, offered_place: place } = competition;
  if (!mayJoin(competition) || competition.you_organise) return null;
  if (!myName) return h("p.row", {}, h("a.button.primary", { href: signInAddress() }, "Sign in to join"));
  const what = place ? `You are invited to take over from ${place}, with their results and games.` : "";
  return [
    h("p", {}, what || "Once you have joined, your games begin with no further accepting."),
    h(
      "p.row",
      {},
      button(place ? "Take the place" : "Join", () => join(act), { class: "primary" }),
      you === "invited" && button("Decline", () => leave(competition, "Decline")),
    ),
  ];
}

export function ownChoices(competition, act) {
  const isIn = competition.you === "entered";
  if (competition.finished_at || !(isIn || competition.you_organise)) return null;
  const onchange = ({ target }) => attempt(() => act("patch", "/entrants/me", { summaries: target.checked }));
  return h(
    "div.row.spread",
    {},
    h("label.check", {}, h("input", { type: "checkbox", checked: competition.summaries, onchange }), "Mail me a weekly summary, and the talk"),
    mayJoin(competition) && button("Play in it too", () => join(act), { class: "small" }),
    isIn && button("Leave", () => leave(competition, "Leave"), { class: "small danger" }),
  );
}
