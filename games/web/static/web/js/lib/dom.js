// Building pages. Strings only ever become text nodes, so what players write can never become markup.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("a.button", { href: "/" }, "Home"). Attributes named on… are listeners; false and null ones are left out. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/** One of the server's own drawings. */
export function drawing(svg) {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

export function table(headings, rows) {
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
}

export const badge = (text, kind = "") => h("span.badge", { class: kind }, text);

/** Whether a key press belongs to a form, a dialog, the tabs or the browser, and so is no shortcut of ours. */
export const isSpokenFor = (event) =>
  event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, form, dialog, .desk:has([role=tab])");
