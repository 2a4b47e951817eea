// The notepad and the modules' blanks, kept through a reload.

import { all, one } from "../dom.js";
import { remembered } from "./memory.js";

export function startNotes() {
  const fields = all("[data-note]", HTMLInputElement);
  const notepad = one(".notepad", HTMLDetailsElement);
  const notes = remembered("notes", /** @type {Record<string, string | boolean>} */ ({}));
  const isOpen = remembered("notepad", false);

  /** @param {Record<string, string | boolean>} values */
  function fill(values) {
    for (const field of fields) {
      if (field.type === "checkbox") field.checked = Boolean(values[field.id]);
      else field.value = String(values[field.id] ?? "");
    }
  }

  function save() {
    const values = fields.map(({ id, type, checked, value }) => [
      id,
      type === "checkbox" ? checked : value,
    ]);
    notes.save(Object.fromEntries(values));
  }

  fill(notes.load());
  notepad.open = isOpen.load();
  notepad.addEventListener("toggle", () => isOpen.save(notepad.open));
  for (const field of fields) field.addEventListener("input", save);
  one("#clear-notes", HTMLElement).addEventListener("click", () => {
    fill({});
    save();
  });
}
