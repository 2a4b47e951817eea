// The freeplay page keeps its settings in the address, so that a link shares them.

import { ROOT } from "../dom.js";
import { SetupForm } from "./setup.js";

const form = new SetupForm(({ query }) => history.replaceState(null, "", `${ROOT}/play?${query}`));
form.showError();

// Asking first keeps the player on the form when a field is wrong or the network is down.
form.element.addEventListener("submit", async (event) => {
  event.preventDefault();
  if ((await form.check()) && !form.showError()) form.element.submit();
});
