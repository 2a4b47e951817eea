// The home page's Rule seed box.

import { startSeedBox } from "./seed-box.js";

startSeedBox(() => "");
