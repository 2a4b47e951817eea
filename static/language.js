// The page's language: its words for scripts, its switch, and the offer of the browser's own.

import { all, one } from "./dom.js";

/**
 * A message as `crates/pages/src/language/scripts.rs` writes it.
 * @typedef {string | (string | {name: string, cases?: Record<string, Message>})[]} Message
 * @typedef {Record<string, string | number>} Values
 */

const OFFERED = "fusebook:language-offered";

/** @type {Record<string, Message>} */
const messages = JSON.parse(one("#words", HTMLElement).textContent);
const plurals = new Intl.PluralRules(document.documentElement.lang);
const switches = all(".languages", HTMLDetailsElement);

/** @type {(message: Message | undefined, values: Values) => string} */
function format(message = "", values) {
  if (typeof message === "string") return message;
  const words = message.map((part) => {
    if (typeof part === "string") return part;
    const { name, cases } = part;
    const value = values[name] ?? "";
    return cases ? format(cases[value] ?? cases[plurals.select(Number(value))] ?? cases["*"], values) : value;
  });
  return words.join("");
}

/**
 * A message of the `scripts-` catalogs, as text. With no values it is also safe as markup. A test
 * finds the messages that are in use by this name, so write the id in the call itself.
 * @param {string} id
 * @param {Values} [values]
 */
export const say = (id, values = {}) => format(messages[id], values);

/** @param {string[]} items */
export const list = (items) => (items.length ? items.reduce((items, next) => say("list", { items, next })) : "");

/** Says whether a language may still be offered, which after this it may not. */
function takeOffer() {
  try {
    const isFirst = !localStorage.getItem(OFFERED);
    localStorage.setItem(OFFERED, "yes");
    return isFirst;
  } catch {
    // Without storage, the offer would come back on every page.
    return false;
  }
}

/** Offers the first of the browser's languages that the site has, unless the page is in it. */
function offer() {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const links = all(".languages a", HTMLAnchorElement);
  const [link] = navigator.languages.flatMap((tag) => links.filter(({ lang }) => base(lang) === base(tag)));
  if (!link?.dataset.offer || !takeOffer()) return;
  const { href, lang, dataset } = link;
  const bar = Object.assign(document.createElement("aside"), { className: "offer", lang, ariaLabel: link.text });
  bar.append(
    Object.assign(document.createElement("a"), { href, hreflang: lang, text: dataset.offer }),
    Object.assign(document.createElement("button"), { textContent: dataset.decline, onclick: () => bar.remove() }),
  );
  // A manual's link that skips to its text stays first.
  document.body.insertBefore(bar, document.querySelector("body > :not(.skip)"));
}

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  for (const menu of switches) menu.open &&= menu.contains(target);
  const link = target.closest("a[hreflang]");
  if (!(link instanceof HTMLAnchorElement)) return;
  takeOffer();
  // A form keeps its settings in the address, and a manual marks the section that is being read.
  link.search = location.search || link.search;
  link.hash = all("#contents [aria-current]", HTMLAnchorElement).find(() => scrollY > 0)?.hash ?? location.hash;
});
addEventListener("keydown", ({ key }) => key === "Escape" && switches.forEach((menu) => (menu.open = false)));

// A frame follows its room, and a Defuser has no time for it.
if (self === top && !document.querySelector("main.stage")) offer();
