// A plan's branches, as an outline. Each is known by its `when`: the results that lead to it.
import { badge, h } from "../lib/dom.js";
import { percent } from "../lib/words.js";

const RESULTS = { won: "you win", lost: "you lose" };

export const resultName = (result) => RESULTS[result] ?? result.replace(" is ", " rolls ");
export const isWithin = (inner, outer) => outer.when.every((result, index) => inner.when[index] === result);
export const isSame = (one, other) => one.when.length === other.when.length && isWithin(one, other);
export const isUnplanned = ({ ending, orders }) => ending === "open" && !orders.length;

/** A branch that has not forked is a button, for which `choose` is called. */
export function outline(branches, shown, choose) {
  function item(branch) {
    const { when, orders, chance, ending } = branch;
    const forks = branches.filter((other) => other.when.length === when.length + 1 && isWithin(other, branch));
    const content = [
      when.length > 0 && h("b", {}, `If ${resultName(when.at(-1))}`, chance !== null && ` · ${percent(chance)}`),
      " ",
      ending === "open" && badge(orders.length ? "unfinished" : "not planned"),
      " ",
      orders.length > 0 && h("code", {}, orders.join("; ")),
    ];
    const states = { "data-key": `branch ${when}`, "aria-pressed": String(isSame(branch, shown)) };
    return h(
      "li",
      {},
      when.length && !forks.length
        ? h("button.branch", { ...states, onclick: () => choose(branch) }, content)
        : h("p.branch", {}, content),
      forks.length > 0 && h("ul.plain", {}, forks.map(item)),
    );
  }
  return h("ul.plain.outline", {}, item(branches[0]));
}
