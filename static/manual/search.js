// Scores each section by how well a Defuser's sentence fits it. `vocabulary.js` has the words.

import { CLUES, COMMON, KINDS } from "./vocabulary.js";

/** How much a word counts that was mended or completed. */
const GUESS = 0.8;

const split = (/** @type {string} */ text) => text.trim().split(/\s+/);
const isPlural = (/** @type {string} */ word) => /..[^s]s$/.test(word);

/** What "flash", "flashes" and "flashing" have in common. */
function stem(/** @type {string} */ word) {
  // A strip is Big Button's, and stripes are a tangled wire's.
  if (word.startsWith("stripe")) return "stripe";
  const singular = isPlural(word) ? word.slice(0, -1).replace(/ie$/, "y") : word;
  return singular.replace(/^(.{3,}?)(ing|ed|e)$/, "$1").replace(/(..)([^eo])\2$/, "$1$2");
}

/** A word of a clue as the tag that it looks for. A plural finds only plurals. */
const tagOf = (/** @type {string} */ word) => stem(word) + (isPlural(word) ? "+" : "");

const common = new Set(split(COMMON));
const known = new Set(split(Object.values(KINDS).join(" ")));
const kinds = Object.entries(KINDS).map(([kind, words]) => ({ kind, stems: split(words).map(stem) }));
const clues = Object.entries(CLUES).flatMap(([id, byWeight]) =>
  Object.entries(byWeight).flatMap(([weight, list]) =>
    split(list).map((clue) => {
      const words = clue.split(/[-+]/);
      for (const word of words) if (word === word.toLowerCase()) known.add(word);
      return { id, weight: Number(weight), tags: words.map(tagOf), isOrdered: clue.includes("-") };
    }),
  ),
);
const stems = new Set([...known].map(stem));

/**
 * Whether one letter added, dropped, changed or swapped makes one word the other.
 * @param {string} a
 * @param {string} b
 */
function isTypo(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const restsAgree = (/** @type {number} */ inA, /** @type {number} */ inB) =>
    a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsAgree(2, 2);
  return isSwap || restsAgree(1, 1) || restsAgree(1, 0) || restsAgree(0, 1);
}

/**
 * The known words that an unknown one may stand for.
 * @param {string} word
 * @param {boolean} isUnfinished
 */
function guesses(word, isUnfinished) {
  const words = [...known];
  const longer = words.filter((it) => isUnfinished && word.length > 1 && it.startsWith(word));
  if (longer.length || word.length < 4) return longer;
  const mended = words.flatMap((it) => [it, `${it}s`, `${it}ed`, `${it}ing`]).filter((it) => isTypo(word, it));
  // A short word is one slip from many others, unless the first letter is held.
  return mended.filter((it) => word.length > 5 || it[0] === word[0]);
}

/** Each word's stem and kinds, and how sure its reading is. */
function read(/** @type {string} */ text) {
  const plain = text.toLowerCase().replace(/colour/g, "color").replace(/['’]\w*/g, "");
  const words = plain.replace(/\d\.\d/g, " decimal ").replace(/\b[a-f][1-6]\b/g, "cell");
  return (words.match(/[a-z]+|\b12\b|\d|\?/g) ?? []).map((word, at, { length }) => {
    const isKnown = common.has(word) || stems.has(stem(word));
    const meant = isKnown ? [word] : guesses(word, at === length - 1);
    const tags = meant.flatMap((it) => {
      const names = kinds.filter(({ stems }) => stems.includes(stem(it))).map(({ kind }) => kind);
      return [it, ...names].map(stem).flatMap((tag) => (isPlural(it) ? [tag, `${tag}+`] : tag));
    });
    return { tags, trust: isKnown ? 1 : GUESS };
  });
}

/**
 * The score of each section that has a clue in some text, by its id.
 * @param {string} text
 */
export function scoreSections(text) {
  const words = read(text.slice(0, 300));

  /**
   * How surely the words from one place up to another start a match of these tags; 0 for no match.
   * @type {(tags: string[], isOrdered: boolean, from: number, to: number) => number}
   */
  const match = ([tag, ...rest], isOrdered, from, to) => {
    if (!tag) return 1;
    const fits = words.slice(from, to).map(({ tags, trust }, offset) => {
      const next = from + offset + 1;
      if (!tags.includes(tag)) return 0;
      return trust * (isOrdered ? match(rest, true, next, next + 2) : match(rest, false, from, to));
    });
    return Math.max(0, ...fits);
  };

  /** @type {Map<string, number>} */
  const scores = new Map();
  for (const { id, weight, tags, isOrdered } of clues) {
    scores.set(id, (scores.get(id) ?? 0) + weight * match(tags, isOrdered, 0, words.length));
  }
  return scores;
}
