// Planning a whole turn on the game's page, to play it in one go.
import { $, h } from "../lib/dom.js";
import { button, toast } from "../lib/forms.js";
import { Planner } from "../play/planner.js";
import { isMyMove } from "./standing.js";

/** `current` gives the game as it is shown, `submit` plays orders against a version, and `redraw` shows it afresh. */
export function setUpPlanning(console, { current, submit, redraw }) {
  let version;
  let isSending = false;

  const planner = new Planner(console, (script) =>
    h(
      "p.row.fill",
      {},
      button("Stop planning", leave),
      script && button("Play these orders", () => play(script), { class: "primary" }),
    ),
  );
  const opener = button("Plan the whole turn first", begin, { class: "quiet", hidden: true });
  $("#plan").before(opener);

  async function begin() {
    version = current().version;
    console.rest(null, h("h2", {}, "Plan your move"));
    try {
      await planner.begin(current());
    } catch (error) {
      await leave();
      throw error;
    }
    opener.hidden = planner.isOn;
    console.root.focus({ preventScroll: true });
  }

  async function leave() {
    planner.end();
    // Its taps would now be played, so the plan's board must offer none.
    console.rest(null);
    await redraw();
    console.root.focus({ preventScroll: true });
  }

  async function play(script) {
    isSending = true;
    try {
      const { error, stopped } = await submit(script, version);
      if (error) toast(error.message);
      else if (stopped === "unplanned") toast("Your plan stops here, so it is still your move.");
      console.board.bringBack();
    } finally {
      isSending = false;
    }
  }

  return {
    planner,
    /** A plan holds only for the position that it was made from. */
    drop() {
      if (!planner.isOn) return;
      planner.end();
      console.rest(null);
      if (!isSending) toast("The game has moved on, so your plan was dropped.");
    },
    show(game) {
      opener.hidden = planner.isOn || !isMyMove(game) || game.waiting.decision !== "action";
      planner.showHoldings();
    },
  };
}
