// The organiser's dialogs about one entrant or one game. `act` calls the API on the competition, and refreshes the page.
import { $, h } from "../lib/dom.js";
import { confirm, options, secondsIn, toast } from "../lib/forms.js";
import { versus } from "./words.js";

const reasonField = () => h("label", {}, "Reason, for the public log", h("input", { name: "reason", maxlength: 200 }));

/** A choice of things to do, each with its own explanation and fields. */
function choose(title, yes, choices) {
  const parts = choices.map(({ text, fields }) => h("fieldset.stack", {}, h("p", {}, text), fields));
  const select = h("select", { name: "choice", onchange: show }, options(choices.map(({ label }) => label)));
  function show() {
    parts.forEach((part, index) => (part.hidden = part.disabled = index !== select.selectedIndex));
  }
  show();
  confirm({ title, fields: [h("label", {}, "What to do", select), parts], yes }, () => {
    const { elements } = parts[select.selectedIndex];
    return choices[select.selectedIndex].work(elements, elements.reason?.value ?? "");
  });
}

export function manage({ name, player_id: player, status, playing, beaten }, competition, act) {
  const isRunning = competition.status === "running";
  const whom = h("input", { name: "substitute", required: true, autocomplete: "off", autocapitalize: "none" });
  const choices = [
    playing > 0 && {
      label: "Give time",
      text: "It is added in each of their running games.",
      fields: [$("#length").content.cloneNode(true), reasonField()],
      work: (fields, reason) => act("post", "/time-gifts", { player, seconds: secondsIn(fields, "span"), reason }),
    },
    isRunning && !beaten && {
      label: "Invite a substitute",
      text: "Once they accept, they take over the place, with its results and its games. No rating changes.",
      fields: h("label", {}, "Name or email address", whom),
      work: async () => {
        await act("post", "/substitutes", { player, substitute: whom.value });
        toast("The substitute is invited.");
      },
    },
    status !== "removed" && {
      label: "Remove them",
      text: isRunning
        ? "Their results stand, and they lose their other games, with no change of rating. This cannot be undone."
        : "They can come back only if you invite them.",
      fields: reasonField(),
      work: (_, reason) => act("post", "/removals", { player, reason }),
    },
  ].filter(Boolean);
  if (choices.length) choose(name, "Do it", choices);
  else toast(`${name} can come back if you invite them.`);
}

/** The server says which rulings it would take, and what each would do. */
export function rule(match, act) {
  const choice = ({ label, effect, ranking, replay }) => ({
    label,
    text: effect,
    fields: reasonField(),
    work: (_, reason) =>
      act("post", ranking ? "/settlements" : "/voidings", { game: match.game, reason, ...(ranking ? { ranking } : { replay }) }),
  });
  choose(versus(match), "Decide", match.rulings.map(choice));
}
