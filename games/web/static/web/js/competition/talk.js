// The organiser's announcements and the entrants' talk.
import { $, fill, h } from "../lib/dom.js";
import { confirm, onSubmit, paged, toast } from "../lib/forms.js";
import { moment } from "../lib/words.js";

const written = ({ name, text, created_at, is_announcement }) => [
  h("small", {}, h("bdi", {}, name), is_announcement ? " announced, " : ", ", moment(created_at)),
  h("p.written", { dir: "auto" }, text),
];

export function setUpTalk(act) {
  onSubmit($("#say"), async ({ text }) => {
    const said = text.value;
    await act("post", "/messages", { text: said });
    text.value = text.value.replace(said, "");
  });
}

/** `messages` is their first page, or nothing for someone who may not read them. */
export function showTalk(messages) {
  const latest = messages?.results.find((message) => message.is_announcement);
  $("#announcement").hidden = !latest;
  fill($("#announcement"), latest && written(latest));
  $("#talk").hidden = !messages;
  const line = (message) => h("li", {}, h("div", {}, written(message)));
  if (messages) paged($("#said"), messages, (all) => h("ul.items", {}, all.map(line)));
}

export function announce(act) {
  const text = h("textarea", { rows: 6, required: true, maxlength: 2000 });
  const fields = h("label", {}, "Announcement", text);
  confirm({ title: "Write to everyone", text: "Each entrant is mailed it now.", fields, yes: "Announce" }, async () => {
    await act("post", "/announcements", { text: text.value });
    toast("It is announced.");
  });
}
