// Forms, buttons and dialogs that call the API, and where their refusals are shown.
import { Problem } from "./api.js";
import { $, fill, h } from "./dom.js";
import { keepWhileSame } from "./notices.js";

let fading;

export function toast(text) {
  fill($("#toast"), h("p", {}, text));
  clearTimeout(fading);
  fading = setTimeout(() => fill($("#toast")), 3000 + 50 * text.length);
}

// A page whose first request is refused has nothing else to show.
addEventListener("error", ({ error }) => error instanceof Problem && toast(error.message));
addEventListener("alreadydone", () => toast("That had already gone through, so it was not done again."));

/** Run some work, and show a refusal. Any other error is a fault, and is thrown on. */
export async function attempt(work, show = toast) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    show(error.message);
  }
}

/** Do the work unless the element is already at it, so that a double click acts once. */
export async function busy(element, work, show) {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = "true";
  try {
    await attempt(work, show);
  } finally {
    element.ariaBusy = null;
  }
}

/** Go to another page. This settles only if Back returns here, so the control that led away stays busy meanwhile. */
export function leaveFor(address, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](address);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * `work` is given the form's fields, and the button that was pressed. Its refusal stays while the fields are corrected,
 * until the form is sent again or reset, or `about()` gives something else.
 */
export function onSubmit(form, work, about = () => null) {
  const error = h("p.error", { role: "alert" });
  form.addEventListener("reset", () => error.remove());
  // A browser cannot point to a wrong value that is out of sight, and then does nothing at all.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), { capture: true });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    error.remove();
    busy(
      form,
      () => work(form.elements, event.submitter),
      (message) => {
        error.textContent = message;
        form.append(keepWhileSame(about, error));
        error.scrollIntoView({ block: "nearest" });
      },
    );
  });
  return form;
}

export function button(label, work, attributes = {}) {
  return h("button", { type: "button", ...attributes, onclick: (event) => busy(event.currentTarget, work) }, label);
}

/** Ask before acting. The dialog stays open if `work` is refused. */
export function confirm({ title, text, fields, yes, danger = false, cancel = true }, work) {
  const form = h(
    "form.stack",
    {},
    h("h2", {}, title),
    text && h("p", {}, text),
    fields,
    h(
      "p.row",
      {},
      cancel && h("button", { type: "button", onclick: () => dialog.close() }, "Not now"),
      h("button.primary", { class: danger && "danger" }, yes),
    ),
  );
  const dialog = h("dialog.card", { "aria-label": title, onclose: () => dialog.remove() }, form);
  onSubmit(form, async (elements) => {
    await work(elements);
    dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const options = (labels) => Object.entries(labels).map(([value, label]) => h("option", { value }, label));

/** The seconds in the fields of length.html. */
export function secondsIn(fields, name) {
  const seconds = fields[name].valueAsNumber * Number(fields[`${name}_unit`].value);
  const { label, mostDays } = fields[name].closest("fieldset").dataset;
  if (seconds > mostDays * 86400) throw new Problem({ detail: `“${label}” can be ${mostDays} days at most.` });
  return seconds;
}

/** The clipboard is closed to pages that are not served securely, so there the text is shown instead. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    const fields = h("textarea", { readonly: true, rows: 3, "aria-label": "Text to copy" }, text);
    confirm({ title: "Copy this", fields, yes: "Done", cancel: false }, () => {});
    fields.select();
  }
}

/** Show a list's first page through `draw`, with a button for as long as there are more. */
export function paged(root, { results, more }, draw) {
  const showMore = async () => {
    const following = await more();
    paged(root, { results: [...results, ...following.results], more: following.more }, draw);
  };
  fill(root, draw(results), more && button("Show more", showMore, { class: "quiet" }));
}
