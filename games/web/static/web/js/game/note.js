// A player's private note on one game. It is fetched when they open it, since a mail may have changed it.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { attempt, onSubmit, toast } from "../lib/forms.js";

export function setUpNote(id) {
  const form = $("#note");
  const field = form.elements.note;
  const path = `/games/${id}/seats/me`;

  async function load() {
    const { note } = await api.get(path);
    // What was typed and not yet saved stays.
    if (field.value === field.defaultValue) field.value = note;
    field.defaultValue = note;
    form.hidden = false;
  }

  $("#note-details").addEventListener("toggle", ({ target }) => target.open && attempt(load));
  onSubmit(form, async () => {
    const { note } = await api.patch(path, { note: field.value });
    Object.assign(field, { value: note, defaultValue: note });
    toast("Saved.");
  });
}
