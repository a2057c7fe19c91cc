// A player's private note on one game. It is fetched when they open it, since a mail may have changed it.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { savesChanges } from "../lib/saving.js";

export function setUpNote(id) {
  const form = $("#note");
  const path = `/games/${id}/seats/me`;
  const show = savesChanges(form, path, {
    read: ({ note }) => ({ note: note.value }),
    write: (stored, { note }) => (note.value = stored.note),
  });

  async function load() {
    show(await api.get(path));
    form.hidden = false;
  }

  $("#note-details").addEventListener("toggle", ({ target }) => target.open && attempt(load));
}
