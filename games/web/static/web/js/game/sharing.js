// Showing a private game's replay to others, by a link that any of its players can revoke.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { button, confirm, copy, toast } from "../lib/forms.js";

const SHARING =
  "Only its players can open this game. With a link, anyone can follow its moves, but not its talk. " +
  "Any player can revoke the link.";

/** Buttons to copy a link to the replay as it is shown, and to revoke it. */
export function showSharing(game) {
  const path = `/games/${game.id}/replay-link`;
  const small = (label, work) => button(label, work, { class: "small" });

  async function share() {
    const shared = await api.post(path);
    showSharing(shared);
    await copy(shared.replay_link + location.search);
  }

  async function revoke() {
    await api.delete(path);
    showSharing({ ...game, replay_link: null });
    toast("The link no longer works.");
  }

  const askToShare = () => confirm({ title: "Share this replay?", text: SHARING, yes: "Make a link" }, share);
  const askToRevoke = () =>
    confirm({ title: "Revoke the link?", text: "It stops working for everyone.", yes: "Revoke", danger: true }, revoke);
  const isOpenToAll = game.public || $("main").dataset.game !== game.id;

  let parts;
  if (game.replay_link)
    parts = [
      h("small", {}, "Shared by link."),
      small("Copy link", () => copy(game.replay_link + location.search)),
      small("Revoke link", askToRevoke),
    ];
  else if (isOpenToAll) parts = small("Copy link", () => copy(location.href));
  else parts = [h("small", {}, "Only its players can open this replay."), game.you && small("Share", askToShare)];
  fill($("#sharing"), parts);
}
