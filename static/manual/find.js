// "Find a module": narrows the list of sections by the words that a Defuser would say.

import { all, one } from "../dom.js";

const FILLER = new Set(["an", "and", "the", "with", "of", "or", "it", "is", "in", "on", "to"]);

/**
 * Lowercase words, without filler or plural endings.
 * @param {string} text
 */
function words(text) {
  const found = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = found.filter((word, at) => {
    const isLast = at === found.length - 1;
    return isLast || !(FILLER.has(word) || word === "a");
  });
  return telling.map((word) => word.replace(/(?<=..[^s])s$/, ""));
}

const entries = all("#contents a", HTMLAnchorElement).map((link) => ({
  link,
  title: ` ${words(link.text).join(" ")}`,
  text: ` ${words(`${link.text} ${link.dataset.heard}`).join(" ")}`,
}));

/**
 * The entries that know the most of a query's words, the likeliest first.
 * @param {string[]} query
 */
function search(query) {
  const phrase = ` ${query.join(" ")}`;
  const scored = entries.map(({ link, title, text }) => ({
    link,
    known: query.filter((word) => text.includes(` ${word}`)).length,
    rank: [title.startsWith(phrase), title.includes(phrase), text.includes(phrase)].filter(Boolean),
  }));
  const most = Math.max(1, ...scored.map(({ known }) => known));
  return scored
    .filter(({ known }) => known === most)
    .sort((a, b) => b.rank.length - a.rank.length)
    .map(({ link }) => link);
}

export function startFind() {
  const input = one("#find", HTMLInputElement);
  const status = one("#find-status", HTMLElement);

  function show() {
    const query = words(input.value);
    const found = search(query);
    const [best] = found;
    for (const { link } of entries) {
      link.parentElement?.classList.toggle("unmatched", Boolean(best) && !found.includes(link));
      link.classList.toggle("best", link === best);
    }
    if (best) status.textContent = `Enter opens ${best.text}.`;
    else status.textContent = query.length ? "No match. Try the introduction’s pictures." : "";
  }

  input.addEventListener("input", show);
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    search(words(input.value))[0]?.click();
  });
  one("#contents", HTMLElement).addEventListener("click", () => {
    input.value = "";
    input.blur();
    show();
  });
}
