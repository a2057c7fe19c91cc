// A form that is as it was left, after Back or a reload. Browsers restore only the fields that no script made.

const isChoice = (field) => ["radio", "checkbox"].includes(field.type);
const nameOf = (field) => (isChoice(field) ? `${field.name} ${field.value}` : field.name);
const propertyOf = (field) => (isChoice(field) ? "checked" : "value");
const fieldsOf = (form) => [...form.elements].filter((field) => field.name);

function restore(form, values) {
  for (const [name, value] of Object.entries(values)) {
    // One field may decide which others there are, so each is looked for only when those before it are set.
    const field = fieldsOf(form).find((each) => nameOf(each) === name);
    if (!field || field[propertyOf(field)] === value) continue;
    field[propertyOf(field)] = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

export function keepInHistory(form) {
  function save() {
    const values = Object.fromEntries(fieldsOf(form).map((field) => [nameOf(field), field[propertyOf(field)]]));
    history.replaceState({ values }, "");
  }

  restore(form, history.state?.values ?? {});
  save();
  // Safari refuses a page that changes its history at every key, so this waits until a field is left.
  for (const kind of ["change", "click"]) form.addEventListener(kind, save);
}
