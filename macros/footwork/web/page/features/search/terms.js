// Text as the terms that are indexed, and a query as the terms that would satisfy it.

import { formsOf, plain } from "../../ui/words.js";

/** A sign between digits stays, for 4D+2 and 5.5. Scripts without spaces go letter by letter. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
export const PART = new RegExp(
  `[${UNSPACED}]|(?:(?![${UNSPACED}ʼ])[\\p{L}\\p{M}\\p{N}]|(?<=\\d)[./,](?=\\d)|(?<=\\d[dD]?)\\+(?=\\d))+`,
  "gu",
);

/** A catalog's filter would be the worse for these: "string" is no "str". */
const VERB_ENDINGS = /** @type {[RegExp, ...string[]][]} */ ([
  [/(?<=.{3})(?:ing|ed)$/, "", "e"],
  [/([^aeiou])\1(?:ing|ed)$/, "$1"],
  [/e$/, "ing"],
]);

/** They may be missing from what is found, unless the query has no others. */
const SMALL_WORDS = new Set(
  `a an and are at be by can do does for how i if in is it many me much my of on or s the to what
  when where which while who with you your`.split(/\s+/),
);

/** @type {Map<string, string[]>} */
const known = new Map();

/**
 * What lies between two spaces, whole and then in parts: AT-AT is "atat", "at" and "at".
 * @param {string} chunk
 */
export function termsOf(chunk) {
  let terms = known.get(chunk);
  if (!terms) {
    const parts = (chunk.match(PART) ?? []).map(plain).filter(Boolean);
    terms = parts.length > 1 ? [parts.join(""), ...parts] : parts;
    known.set(chunk, terms);
  }
  return terms;
}

/**
 * Alike for "All-Out", "all out" and "allout".
 * @param {string} text
 */
export function squashed(text) {
  return plain(text).replace(/\s+/g, "");
}

/**
 * Each word of a query that counts, as its `termsOf`.
 * @param {string} query
 */
export function wordsOf(query) {
  const words = (query.match(/\S+/g) ?? []).map(termsOf).filter((terms) => terms.length);
  const telling = words.filter(([whole]) => !SMALL_WORDS.has(whole));
  return telling.length ? telling : words;
}

/**
 * A term, and all that counts as the same word.
 * @param {string} term
 */
export function spellingsOf(term) {
  if (/\d/.test(term)) return [term];
  const longer = term.length > 2 ? [`${term}s`, `${term}es`] : [];
  return [...new Set([term, ...longer, ...formsOf(term), ...formsOf(term, VERB_ENDINGS)])];
}

/**
 * With each pair of neighbouring letters swapped, which the library would count as two slips.
 * @param {string} term
 */
export function swapsOf(term) {
  return [...term.slice(1)].map(
    (_, at) => term.slice(0, at) + term[at + 1] + term[at] + term.slice(at + 2),
  );
}

/**
 * "Action point (AP)" also goes by each half.
 * @param {Findable} entry
 */
export function namesOf({ title, names = [] }) {
  return [title, ...names].flatMap((name) => name.match(/^(.+) \((.+)\)$/) ?? name);
}
