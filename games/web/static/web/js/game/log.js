// The game's log, and the stretch of it that is news to the viewer.
import { $, h } from "../lib/dom.js";
import { wasYours } from "../lib/seats.js";
import { moment } from "../lib/words.js";
import { isOfCombat, story } from "../play/recent.js";
import { History } from "./history.js";

const eventsOf = (entries) => entries.flatMap((entry) => entry.steps).flatMap((step) => step.events);

export class Log {
  #history;
  #player;
  #app;

  constructor(gameId) {
    this.#history = new History(gameId);
  }

  /** Gives whether there was anything new. */
  async catchUp() {
    const fresh = await this.#history.catchUp();
    for (const entry of fresh) {
      const stamped = !entry.steps || entry.player !== this.#player || entry.app !== this.#app;
      this.#player = entry.player;
      this.#app = entry.app;
      const via = stamped && entry.app && h("small", {}, " · sent with ", h("bdi", {}, entry.app));
      $("#entries").prepend(
        h("div", { "data-color": entry.player }, story(entry.story.toReversed()), stamped && moment(entry.created_at), via),
      );
    }
    return fresh.length > 0;
  }

  /** The version of a seat's latest submission, whoever made it. */
  lastMoveOf(color) {
    return this.#history.entries.findLast((entry) => entry.steps && entry.player === color)?.version ?? 0;
  }

  /** What others did since the viewer's last move; or, once they have moved, their own moves since then. */
  recent(game) {
    const { you, version, waiting } = game;
    const all = this.#history.entries.filter((entry) => entry.version <= version);
    const entries = all.filter((entry) => entry.steps);
    const isOwn = (entry) => entry.player === you && ["api", "mail"].includes(entry.source) && wasYours(game, entry.names);
    const side = you ? isOwn : (entry) => entry.player;
    const last = entries.at(-1);
    const start = entries.findLastIndex((entry) => side(entry) !== side(last)) + 1;
    const fresh = entries.slice(start);
    return {
      since: entries[start - 1]?.version ?? 0,
      heading: you && isOwn(last) ? "Your moves" : you && start ? "Since your last move" : "Latest",
      live: Boolean(waiting?.combat) || (isOwn(last) && eventsOf([last]).some(isOfCombat)),
      lines: all.slice(all.indexOf(entries[start - 1]) + 1).flatMap((entry) => entry.story),
      events: eventsOf(fresh),
      earlier: eventsOf(entries.slice(0, start)),
    };
  }
}
