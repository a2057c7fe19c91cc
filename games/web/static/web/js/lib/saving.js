// Forms that edit what is stored. It may have been changed elsewhere since the form was filled, by mail or in another
// tab, so a form sends only the fields that its user changed, and then shows all as it is stored.
import { api } from "./api.js";
import { onSubmit, toast } from "./forms.js";

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function differences(before, after) {
  return Object.fromEntries(Object.entries(after).filter(([name, value]) => !isSame(before[name], value)));
}

function changes(before, after) {
  const changed = differences(before, after);
  // The API takes standing orders one by one too.
  if (changed.standing_orders && before.standing_orders)
    changed.standing_orders = differences(before.standing_orders, after.standing_orders);
  return changed;
}

/**
 * `write` fills the form from the API's answer about `path`, and `read` gives its fields as the API takes them.
 * Gives a function that fills the form from a later answer, unless it has changes that are not saved.
 */
export function savesChanges(form, path, { read, write, afterwards = () => {} }) {
  let written;

  function show(stored) {
    write(stored, form.elements);
    written = structuredClone(read(form.elements));
  }

  onSubmit(form, async (fields) => {
    const changed = changes(written, read(fields));
    show(await api.patch(path, changed));
    await afterwards();
    toast(Object.keys(changed).length ? "Saved." : "You had changed nothing.");
  });

  return (stored) => {
    if (!written || isSame(written, read(form.elements))) show(stored);
  };
}
