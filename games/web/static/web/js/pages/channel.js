// The chat channel of a game or a competition. It is read only when its part of the page is opened.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { attempt, button, confirm, onSubmit } from "../lib/forms.js";

const SERVICES = { discord: "Discord", slack: "Slack" };

const root = $("#channel");
const form = $("form", root);
const path = `${root.dataset.path}/channel`;

function askToRemove() {
  const question = { title: "Remove the channel?", text: "Nothing more is posted to it.", yes: "Remove", danger: true };
  confirm(question, () => api.delete(path).then(show));
}

function described({ format, added_by, working }) {
  const trouble = !working && " Its posts are not getting through.";
  return h("span", {}, h("bdi", {}, added_by), ` added a ${SERVICES[format]} channel.`, trouble);
}

async function show() {
  const [subject, { channel }] = await Promise.all([api.get(root.dataset.path), api.get(path)]);
  const mayChange = subject.you_organise ?? Boolean(subject.you);
  form.hidden = Boolean(channel || subject.finished_at || !mayChange);
  const shared = subject.competition && (await api.get(`/competitions/${subject.competition}/channel`)).channel;
  fill(
    $("p", root),
    shared && h("span", {}, `This game is posted to its competition's ${SERVICES[shared.format]} channel.`),
    channel && [described(channel), mayChange && button("Remove", askToRemove, { class: "small" })],
    !shared && !channel && "No channel has been added.",
  );
}

root.addEventListener("toggle", () => root.open && attempt(show));
onSubmit(form, async ({ url }) => {
  await api.put(path, { url: url.value });
  form.reset();
  await show();
});
