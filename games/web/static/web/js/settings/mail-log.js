// What mail was sent and received, and who may answer it.
import { api } from "../lib/api.js";
import { $, badge, fill, h } from "../lib/dom.js";
import { attempt, button, confirm, paged, toast } from "../lib/forms.js";
import { moment } from "../lib/words.js";

function entry(subject, { game, game_name }, details, status) {
  const link = game && h("small", {}, h("a", { href: `/games/${game}` }, game_name));
  return h("li", {}, h("span", {}, subject, link, h("small", {}, details)), status);
}

const sentLine = ({ kind, game, game_name, to, subject, status, fate, at }) =>
  entry(
    // A game's mails all have one subject.
    (!game && subject) || kind.replaceAll("_", " "),
    { game, game_name },
    [moment(at), to && ` to ${to}`, `. ${fate}`],
    badge(status, status === "failed" ? "urgent" : ""),
  );

const receivedLine = ({ game, game_name, sender, subject, fate, received_at }) =>
  entry(subject || "No subject", { game, game_name }, [moment(received_at), ` from ${sender}. ${fate}`]);

async function listOf(path, line) {
  const root = h("div");
  const draw = (mails) => (mails.length ? h("ul.items", {}, mails.map(line)) : h("p.fine", {}, "None."));
  paged(root, await api.page(`${path}?limit=10`), draw);
  return root;
}

async function showLog() {
  const [sent, received] = await Promise.all([
    listOf("/me/mail/sent", sentLine),
    listOf("/me/mail/received", receivedLine),
  ]);
  fill($("#mail-log div"), h("h3", {}, "Sent to you"), sent, h("h3", {}, "Received from you"), received);
}

async function showAliases() {
  const remove = (id) => button("Remove", () => api.delete(`/me/aliases/${id}`).then(showAliases), { class: "small" });
  const line = ({ id, email }) => h("li", {}, h("span", {}, email, h("small", {}, "May reply for you")), remove(id));
  fill($("#aliases"), (await api.all("/me/aliases")).map(line));
}

function revokeReplyAddresses() {
  const text = "No mail sent so far can be played from. Each game that waits on you sends a new one.";
  confirm({ title: "Revoke your reply addresses?", text, yes: "Revoke", danger: true }, async () => {
    await api.delete("/me/reply-addresses");
    toast("Revoked.");
  });
}

export function setUpMailLog() {
  $("#mail-log").addEventListener("toggle", ({ target }) => target.open && attempt(showLog));
  $("#revoke").addEventListener("click", revokeReplyAddresses);
  return showAliases();
}
