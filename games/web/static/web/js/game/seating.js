// Filling seats: before a game starts, and when a player has left one.
import { api, myName, signInAddress } from "../lib/api.js";
import { badge, h } from "../lib/dom.js";
import { button, confirm, copy, leaveFor, options } from "../lib/forms.js";
import { BOTS, who } from "../lib/seats.js";

export const joinCode = new URLSearchParams(location.search).get("join_code") ?? "";

/** `act` calls the API on the game, and then refreshes the page. */
export function offerSeat(game, { color }, act) {
  const player = h("input", { name: "player", required: true, autocomplete: "off", autocapitalize: "none" });
  const named = h("label", {}, "Name or email address", player);
  const onchange = ({ target }) => (named.hidden = player.disabled = Boolean(target.value));
  const kind = h("select", { name: "bot", onchange }, options({ "": "A person", ...(game.rated ? {} : BOTS) }));
  confirm(
    { title: `Offer the ${color} seat`, fields: [h("label", {}, "To", kind), named], yes: "Offer the seat" },
    () => act("post", "/invitations", { color, ...(kind.value ? { bot: kind.value } : { player: player.value }) }),
  );
}

export function invitation(game, act) {
  const label = game.invited_as ? "Accept" : "Take a seat";
  const accept = () => act("postWithEntropy", "/seats", { join_code: joinCode });
  return [
    !hasAnotherSeat(game) && button(label, accept, { class: "primary" }),
    game.invited_as && button("Decline", () => decline(game)),
  ];
}

/** An invitation by address can reach someone who is at the table already. */
const hasAnotherSeat = ({ you, invited_as }) => Boolean(you && invited_as) && you !== invited_as;

export function invitationNotice(game) {
  if (hasAnotherSeat(game))
    return `You are invited to the ${game.invited_as} seat too, and can have only one. Decline it, and it opens for someone else.`;
  return `You are invited to take over ${game.invited_as}.`;
}

const FOR_GOOD = "The seat opens for someone else, and you cannot take this back.";

function decline(game) {
  const reason = h("input", { name: "reason", maxLength: 300, dir: "auto" });
  const fields = [h("label", {}, "A reason, if you like, for whoever invited you", reason)];
  const title = game.you ? `Decline the ${game.invited_as} seat?` : "Decline this game?";
  confirm({ title, text: FOR_GOOD, fields, yes: "Decline", danger: true }, async () => {
    await api.post(`/games/${game.id}/refusal`, { reason: reason.value });
    if (!game.you) await leaveFor("/");
  });
}

function leave(game) {
  confirm({ title: "Leave this game?", text: FOR_GOOD, yes: "Leave", danger: true }, async () => {
    await api.delete(`/games/${game.id}/seats/me`);
    await leaveFor("/");
  });
}

function answerFor({ status, declined, invitation }) {
  if (invitation?.undeliverable) return badge("mail refused: check the address", "urgent");
  return status === "invited" ? badge("not answered") : declined && badge("declined");
}

/** The console of a game that has not started. */
export function lobby(game, act) {
  const isMaker = game.made_by_you;
  const hasRoom = game.seats.some((seat) => seat.status === "open");
  const link = `${game.url}?join_code=${game.join_code}`;
  const line = (seat) =>
    h(
      "li",
      {},
      who({ ...seat, name: seat.invitation?.email ?? seat.name }, { linked: true }),
      answerFor(seat),
      isMaker &&
        seat.status !== "taken" &&
        button(seat.offered ? "Replace" : "Fill", () => offerSeat(game, seat, act), { class: "small" }),
    );
  const cancel = () =>
    confirm({ title: "Cancel this game?", yes: "Cancel the game", danger: true }, () => act("post", "/cancellation"));
  return [
    h("h2", {}, game.invited_as && !game.you ? "You are invited" : "Waiting for players"),
    h("ul.items", {}, game.seats.map(line)),
    h("p.fine", {}, "The game starts when every seat is taken."),
    !game.you &&
      !game.invited_as &&
      !isMaker &&
      !hasRoom &&
      h("p.notice", {}, "Every seat is taken or reserved. If one is for you, use the address that was invited."),
    hasAnotherSeat(game) && h("p.notice", {}, invitationNotice(game)),
    game.join_code &&
      hasRoom &&
      h("label", {}, "Anyone with this link can take a seat", h("input", { readonly: true, value: link })),
    h(
      "div.row",
      {},
      !myName && hasRoom && h("a.button.primary", { href: signInAddress() }, "Sign in to take a seat"),
      myName && ((hasRoom && !game.you) || game.invited_as) && invitation(game, act),
      game.join_code && hasRoom && button("Copy the link", () => copy(link), { class: "primary" }),
      isMaker && button("Cancel game", cancel, { class: "danger" }),
      game.you && !isMaker && button("Leave", () => leave(game)),
    ),
  ];
}
