// Filling seats: before a game starts, and when a player has left one.
import { api, myName, signInAddress } from "../lib/api.js";
import { badge, h } from "../lib/dom.js";
import { button, confirm, copy, options } from "../lib/forms.js";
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
  const entropy = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const label = game.invited_as ? "Accept" : "Take a seat";
  return [
    button(label, () => act("post", "/seats", { join_code: joinCode, entropy }), { class: "primary" }),
    game.invited_as && button("Decline", () => leave(game)),
  ];
}

async function leave(game) {
  await api.delete(`/games/${game.id}/seats/me`);
  location.assign("/");
}

/** The console of a game that has not started. */
export function lobby(game, act) {
  const isMaker = game.you === game.seats[0].color;
  const hasRoom = game.seats.some((seat) => seat.status === "open");
  const link = `${game.url}${game.public ? "" : `?join_code=${game.join_code}`}`;
  const line = (seat) =>
    h(
      "li",
      {},
      who(seat, { linked: true }),
      seat.status === "invited" && badge("not answered"),
      isMaker &&
        seat.status !== "taken" &&
        button(seat.offered ? "Replace" : "Fill", () => offerSeat(game, seat, act), { class: "small" }),
    );
  const cancel = () =>
    confirm({ title: "Cancel this game?", yes: "Cancel the game", danger: true }, () => act("post", "/cancellation"));
  return [
    h("h2", {}, game.invited_as ? "You are invited" : "Waiting for players"),
    h("ul.items", {}, game.seats.map(line)),
    h("p.fine", {}, "The game starts when every seat is taken."),
    game.you &&
      hasRoom &&
      h("label", {}, "Anyone with this link can take a seat", h("input", { readonly: true, value: link })),
    h(
      "div.row",
      {},
      !myName && hasRoom && h("a.button.primary", { href: signInAddress() }, "Sign in to take a seat"),
      myName && !game.you && (hasRoom || game.invited_as) && invitation(game, act),
      game.you && hasRoom && button("Copy the link", () => copy(link), { class: "primary" }),
      game.you && (isMaker ? button("Cancel game", cancel, { class: "danger" }) : button("Leave", () => leave(game))),
    ),
  ];
}
