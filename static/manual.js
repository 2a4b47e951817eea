// The manual reads and navigates without scripts. These add speed.

import { startFind } from "./manual/find.js";
import { startKeys } from "./manual/keys.js";
import { startMarks } from "./manual/marks.js";
import { startNotes } from "./manual/notes.js";
import { startPlace } from "./manual/place.js";
import { startSidebar } from "./manual/sidebar.js";
import { startTracing } from "./manual/trace.js";

startPlace();
startSidebar();
startKeys();
startMarks();
startTracing();
startNotes();
// Last, because it goes back to a place in the page, which the others make longer.
startFind();
// A room loads its manual again unless it sees this.
document.documentElement.toggleAttribute("data-started");
