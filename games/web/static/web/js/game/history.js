// A game's history: its submissions and incidents, in the order in which they happened. Only submissions have steps.
import { api } from "../lib/api.js";

export class History {
  entries = [];
  #path;
  #version = 0;
  #incident = 0;

  constructor(gameId) {
    this.#path = `/games/${gameId}`;
  }

  /** Fetches what is new, and gives it. */
  async catchUp() {
    const incidents = await api.all(`${this.#path}/incidents?after=${this.#incident}`);
    const submissions = await api.all(`${this.#path}/submissions?after=${this.#version}`);
    this.#version = submissions.at(-1)?.version ?? this.#version;
    this.#incident = incidents.at(-1)?.id ?? this.#incident;
    // The sort is stable, so an incident follows the submission whose version it has.
    const fresh = [...submissions, ...incidents].sort((one, other) => one.version - other.version);
    this.entries = this.entries.concat(fresh);
    return fresh;
  }
}
