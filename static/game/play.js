// The freeplay page keeps its settings in the address, so that a link shares them.

import { ROOT } from "../dom.js";
import { SetupForm } from "./setup.js";

new SetupForm(({ query }) => history.replaceState(null, "", `${ROOT}/play?${query}`));
document.querySelector("#setup [aria-invalid=true]")?.scrollIntoView({ block: "center" });
