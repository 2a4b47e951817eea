// The page of a freeplay round.

import { playRound } from "../bomb/round.js";
import { one } from "../dom.js";

const root = one("#bomb", HTMLElement);

playRound(root, root.dataset.socket ?? "", {
  onOver() {
    const again = one("#again", HTMLTemplateElement).content;
    one(".debrief .actions", HTMLElement).prepend(again.cloneNode(true));
  },
  // The server answers this address with the same settings for a new bomb.
  onGone: () => location.reload(),
});
