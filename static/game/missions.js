// The ladder shows what this browser has won, and leads on from there.

import { all, one } from "../dom.js";
import { say } from "../language.js";
import { best, showProgress } from "./progress.js";

function show() {
  showProgress();
  const links = all(".ladder a", HTMLAnchorElement);
  const won = links.map((link) => best(link.dataset.mission ?? "") !== undefined);
  if (!won.includes(true)) return;
  one("#progress", HTMLElement).textContent = say("ladder-progress", { count: won.filter(Boolean).length, all: won.length });
  // A group that skipped ahead goes on from there, and comes back for the gaps at the end.
  const next = won.at(-1) ? won.indexOf(false) : won.lastIndexOf(true) + 1;
  const [button, link] = [one("#continue", HTMLAnchorElement), links[next]];
  button.hidden = !link;
  button.href = link?.href ?? "";
  button.textContent = say("ladder-go-on", { number: next + 1 });
}

show();
// Back can bring this page out of a cache, after a win.
addEventListener("pageshow", show);
