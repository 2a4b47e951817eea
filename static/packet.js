// The form that chooses a packet. It works without this, which adds printing and quicker choosing.

import { all, one } from "./dom.js";
import { say } from "./language.js";
import "./manual.js";

const form = one("#packet", HTMLFormElement);
const boxes = all("#packet [type=checkbox]", HTMLInputElement);
const message = one("#packet-message", HTMLElement);

/** The links to each Expert's packet are for the choice that was last shown. */
function showChange() {
  message.textContent = "";
  document.querySelector("#each-packet")?.remove();
}

/** Print sends the form first, so that the paper has what the fields say. */
function printIfAsked() {
  if (location.hash !== "#print") return;
  history.replaceState(null, "", location.pathname + location.search);
  print();
}

for (const checked of [true, false]) {
  one(checked ? "#tick-all" : "#tick-none", HTMLElement).addEventListener("click", () => {
    for (const box of boxes) box.checked = checked;
    showChange();
  });
}
form.addEventListener("change", showChange);
form.addEventListener("submit", (event) => {
  const experts = Number(one("#experts", HTMLSelectElement).value);
  if (boxes.filter(({ checked }) => checked).length >= experts) return;
  // The server would refuse too, but its page has lost the ticks.
  event.preventDefault();
  message.textContent = say("packet-too-few", { count: experts });
});
addEventListener("load", printIfAsked);
addEventListener("hashchange", printIfAsked);
