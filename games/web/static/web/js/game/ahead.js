// Answering set-up ahead: the fleet, homes in order of choice, and places for each home.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { button, onSubmit, toast } from "../lib/forms.js";
import { die } from "../play/pieces.js";
import { isMyMove } from "./standing.js";

const RANKS = ["First", "Second", "Third"];
const ASK = ["", "Ask me"];

function select(name, choices, chosen, label) {
  const options = [ASK, ...choices].map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", { name, "aria-label": label }, options);
}

function sideOf(square, home) {
  if (square[0] !== home[0]) return square < home ? "←" : "→";
  return Number(square.slice(1)) < Number(home.slice(1)) ? "↑" : "↓";
}

function answersIn(form) {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  return {
    fleet: form.elements.fleet?.value || null,
    homes: [...new Set(chosen.filter(([name]) => name === "home").map(([, home]) => home))],
    places: chosen.filter(([name]) => name.length === 1).map(([ship, at]) => ({ ship, at })),
  };
}

function homeFields({ homes: free }, answers) {
  const homes = answers.homes.filter((home) => free.includes(home));
  const choices = free.map((home) => [home, home]);
  // The last planet needs no choosing.
  const ranks = RANKS.slice(0, Math.max(0, free.length - 1));
  const fields = ranks.map((rank, place) => h("label", {}, rank, select("home", choices, homes[place], `${rank} home`)));
  return ranks.length > 0 && h("fieldset", {}, h("legend", {}, "Home, in order of choice"), h("div.even", {}, fields));
}

function placeFields({ ships, orbits }, { places }) {
  return orbits.map(({ home, squares }) => {
    const choices = squares.map((square) => [square, `${square} ${sideOf(square, home)}`]);
    const fields = ships.map((ship) => {
      const chosen = places.find((each) => each.ship === ship && squares.includes(each.at))?.at;
      return h("label", {}, ship, select(ship, choices, chosen, `${ship} at ${home}`));
    });
    const legend = orbits.length > 1 ? `Places, if your home is ${home}` : `Places, next to ${home}`;
    return h("fieldset", {}, h("legend", {}, legend), h("div.even", {}, fields));
  });
}

/** Every free planet lists its squares in the same order. */
function copySides(places) {
  const homes = [...places.querySelectorAll(".even")].map((row) => [...row.querySelectorAll("select")]);
  const model = homes.find((fields) => fields.some((field) => field.value));
  if (!model) return toast("Choose the places at one home first.");
  const sides = model.map((field) => field.selectedIndex);
  for (const fields of homes) fields.forEach((field, ship) => (field.selectedIndex = sides[ship]));
}

/** Gives the function that shows it for a game. `refresh` reloads the game, which answers may have moved on. */
export function setUpAhead(id, refresh) {
  const path = `/games/${id}/seats/me/early-answers`;
  const [card, details, form] = ["#ahead", "#ahead details", "#ahead form"].map((selector) => $(selector));
  let game, kept, fleetShown;
  let isEdited = false;

  async function save(answers, done) {
    // The places are hidden, since they would be for a fleet that is not rolled yet.
    if (answers.fleet === "reroll") answers.places = [];
    const saved = await api.put(path, { ...answers, version: game.version });
    isEdited = false;
    draw(saved);
    toast(done);
    await refresh();
  }

  function hidePlaces() {
    $(".places", form).hidden = form.elements.fleet?.value === "reroll";
  }

  function draw(latest) {
    kept = latest;
    const { questions, warnings, summary } = kept;
    const { ships } = game.position.players.find((player) => player.color === game.you);
    const fleet = ships.map((ship) => ship.number).join();
    // What was chosen and not yet saved outlasts the others' moves.
    const answers = isEdited && fleet === fleetShown ? answersIn(form) : kept;
    fleetShown = fleet;
    const hasAny = Boolean(kept.fleet || kept.homes.length || kept.places.length);
    const isPlacing = isMyMove(game) && game.waiting.decision === "place";
    const hasCompany = game.seats.some((seat) => seat.color !== game.you && !seat.bot);
    details.hidden = !questions.ships.length || isPlacing || !(hasCompany || hasAny);
    card.hidden = details.hidden && !warnings.length;
    fill(
      $(".warnings", card),
      warnings.map((warning) => h("p.notice", {}, warning)),
    );
    const places = h("div.places.stack", {}, placeFields(questions, answers));
    if (questions.orbits.length > 1) places.append(button("Same sides at every home", () => copySides(places)));
    const choices = Object.entries({ keep: "Keep these ships", reroll: "Re-roll all three" });
    fill(
      form,
      h("p.fine", {}, "So that nobody waits for you. Your answers are private until they are played."),
      h(
        "p.row",
        {},
        ships.map((ship) => die(game.you, ship.number, ship.id)),
      ),
      questions.fleet && h("label", {}, "Fleet", select("fleet", choices, answers.fleet, "Fleet")),
      homeFields(questions, answers),
      places,
      h(
        "p.row",
        {},
        h("button.primary", {}, "Save answers"),
        hasAny && button("Withdraw answers", () => save({}, "Withdrawn.")),
      ),
      hasAny && h("p.fine", { role: "status" }, h("b", {}, "Saved. "), summary.join(" ")),
    );
    hidePlaces();
  }

  form.addEventListener("change", () => {
    isEdited = true;
    hidePlaces();
  });
  onSubmit(form, () => save(answersIn(form), "Saved."));

  return async (latest) => {
    const isNews = latest.version !== game?.version || latest.you !== game.you;
    if (isNews) details.open = isEdited || !isMyMove(latest);
    game = latest;
    if (!(game.you && !game.you_left && game.waiting && game.turn === 0)) {
      card.hidden = true;
      return;
    }
    const answers = await api.get(path);
    if (isNews || JSON.stringify(answers) !== JSON.stringify(kept)) draw(answers);
  };
}
