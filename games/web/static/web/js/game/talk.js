// Table talk.
import { api, Problem } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { wasYours, who } from "../lib/seats.js";
import { inTurn } from "../lib/watching.js";
import { moment } from "../lib/words.js";

export class Talk {
  #messages = [];
  #isOnScreen = false;
  #read = 0;

  constructor(id, current) {
    this.refresh = inTurn(() => this.#catchUp(current()));
    this.path = `/games/${id}/messages`;
    this.seatPath = `/games/${id}/seats/me`;
    $("#heard").addEventListener("click", () => {
      $("#talk-tab").click();
      $("#talk-tab").focus();
      $("#say").scrollIntoView({ block: "nearest" });
    });
    const onScreen = (entries) => {
      this.#isOnScreen = entries.at(-1).isIntersecting;
      this.look();
    };
    // The latest message lies just above the form.
    new IntersectionObserver(onScreen).observe($("#say"));
    document.addEventListener("visibilitychange", () => this.look());
    onSubmit($("#say"), async ({ text }) => {
      // Whatever is typed next is more talk, and no shortcut.
      text.focus();
      const said = text.value;
      await api.post(this.path, { text: said });
      text.value = text.value.replace(said, "");
      await this.refresh();
    });
  }

  async #catchUp(game) {
    if (!game.you) return;
    const isMine = ({ player, name }) => wasYours(game, { [player]: name });
    const messages = (await api.all(this.path)).map((message) => ({ ...message, mine: isMine(message) }));
    // Screen readers say whatever is added, so messages that are already there stay put.
    const continues = this.#messages.length && this.#messages.every((old, index) => old.id === messages[index]?.id);
    if (continues && messages.length === this.#messages.length) return;
    if (messages.length) this.#read = Math.max((await api.get(this.seatPath)).talk_read, this.#read);
    if (continues) $("#messages").append(...messages.slice(this.#messages.length).map(bubble));
    else fill($("#messages"), messages.length ? messages.map(bubble) : h("p.fine", {}, "Nothing has been said yet."));
    this.#messages = messages;
    this.look();
  }

  async #markRead(id) {
    if (id <= this.#read) return;
    this.#read = id;
    try {
      await api.patch(this.seatPath, { talk_read: id });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }

  /** Mark the talk as read if it is in view, and count what is not. */
  look() {
    if (this.#isOnScreen && !document.hidden && this.#messages.length) {
      this.#markRead(this.#messages.at(-1).id);
      $("#messages").scrollTop = $("#messages").scrollHeight;
    }
    const unread = this.#messages.filter((message) => message.id > this.#read && !message.mine);
    Object.assign($("#unread"), { hidden: !unread.length, textContent: unread.length });
    // On a phone the tab is far down the page.
    const last = unread.at(-1);
    $("#heard").hidden = !last;
    fill($("#heard"), last && [speaker(last), ": ", h("bdi", {}, last.text)]);
  }
}

const speaker = ({ player, name }) => who({ color: player, name });

function bubble({ player, name, text, created_at, mine }) {
  const byline = h("div", {}, speaker({ player, name }), moment(created_at));
  return h("div.message", { class: mine && "mine" }, byline, h("p", { dir: "auto" }, text));
}
