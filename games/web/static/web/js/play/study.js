// Showing a position that comes from the analysis endpoint, and not from a game.
import { api } from "../lib/api.js";
import { wasYours } from "../lib/seats.js";
import { showHoldings } from "./holdings.js";
import { showRecent } from "./recent.js";

export class Study {
  constructor(game, board) {
    Object.assign(this, { game, board });
    this.names = Object.fromEntries(game.seats.map((seat) => [seat.color, seat.name ?? seat.color]));
  }

  /** Gives the position's description, with its question and odds. `recent` is for `showRecent`. */
  async show({ position, waiting }, { names = this.names, asides = [], ...recent }) {
    const described = await api.post("/analysis/descriptions", { position, events: recent.events, names });
    this.board.draw(described.svg);
    // A former player or the autopilot has no profile to link to.
    const seats = this.game.seats.map((seat) =>
      names[seat.color] === seat.name ? seat : { ...seat, name: names[seat.color], status: "former" },
    );
    const you = wasYours(this.game, names) ? this.game.you : null;
    showHoldings({ ...this.game, seats, you }, position, waiting);
    showRecent({ lines: [...described.story, ...asides], ...recent });
    return described;
  }
}
