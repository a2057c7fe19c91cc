// The game's log, and the stretch of it that is news to the viewer.
import { api } from "../lib/api.js";
import { $, h } from "../lib/dom.js";
import { moment } from "../lib/words.js";
import { isOfCombat, story } from "../play/recent.js";

const eventsOf = (entries) => entries.flatMap((entry) => entry.steps).flatMap((step) => step.events);

export class Log {
  #entries = [];

  async catchUp(game) {
    const known = this.#entries.at(-1)?.version ?? 0;
    for (const entry of await api.all(`/games/${game.id}/submissions?after=${known}`)) {
      const stamped = entry.player !== this.#entries.at(-1)?.player;
      this.#entries.push(entry);
      $("#entries").prepend(
        h("div", { "data-color": entry.player }, story(entry.story.toReversed()), stamped && moment(entry.created_at)),
      );
    }
  }

  /** What others did since the viewer's last move; or, once they have moved, their own moves since then. */
  recent({ you, version, waiting }) {
    const entries = this.#entries.filter((entry) => entry.version <= version);
    const isOwn = (entry) => entry.player === you && ["api", "mail"].includes(entry.source);
    const side = you ? isOwn : (entry) => entry.player;
    const last = entries.at(-1);
    const start = entries.findLastIndex((entry) => side(entry) !== side(last)) + 1;
    const fresh = entries.slice(start);
    return {
      since: entries[start - 1]?.version ?? 0,
      heading: you && isOwn(last) ? "Your moves" : you && start ? "Since your last move" : "Latest",
      live: Boolean(waiting?.combat) || (isOwn(last) && eventsOf([last]).some(isOfCombat)),
      lines: fresh.flatMap((entry) => entry.story),
      events: eventsOf(fresh),
      earlier: eventsOf(entries.slice(0, start)),
    };
  }
}
