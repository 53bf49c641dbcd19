// The order of results: how nearly the query names a thing, then what kind it is. The manual is last.

import { namesOf, squashed, termsOf, wordsOf } from "./terms.js";

/** Any other kind is prose. */
const WEIGHTS = /** @type {Record<string, number>} */ ({
  calculator: 5,
  rule: 4,
  "house rule": 4,
  row: 3,
  table: 3,
  ruling: 2,
  term: 2,
});
const [MENTIONED, BEGUN_IN_NAME, IN_NAME, NAMED] = [0, 1, 2, 3];

/**
 * @typedef {object} Asked
 * @property {AskedWord[]} words those that count
 * @property {string[]} typed every term, small words too
 * @property {Set<string>} wholes the spellings of the query with no spaces
 * @property {string} near the section that the reader is in
 * @property {boolean} isPartial whether nothing has every word
 */
/** @typedef {{ whole: string, words: string[][], terms: string[] }} Name */

/** @type {WeakMap<Findable, Name[]>} */
const knownNames = new WeakMap();

/**
 * @param {Found[]} found
 * @param {Asked} asked
 */
export function ranked(found, asked) {
  const ranks = found.map((each) => ({ each, rank: rankOf(each, asked) }));
  ranks.sort(({ rank: one }, { rank: other }) => {
    const at = one.findIndex((value, place) => value !== other[place]);
    return at < 0 ? 0 : other[at] - one[at];
  });
  return ranks.map(({ each }) => each);
}

/**
 * @param {Found} found
 * @param {Asked} asked
 */
function rankOf({ entry, score }, asked) {
  const { manual, boost, section } = entry.page;
  const weight = (WEIGHTS[entry.kind] ?? 1) * boost;
  const names = namesIn(entry);
  // A heading only introduces the rule that has the word in its name.
  const most = entry.kind === "section" ? IN_NAME : NAMED;
  const naming = Math.min(most, Math.max(...names.map((name) => howNamed(name, asked))));
  const asTyped = Math.max(
    ...names.map(({ terms }) => asked.typed.filter((term) => terms.includes(term)).length),
  );
  const [isNear, isAboveProse] = [+(section === asked.near), +(weight > 1)];
  // The length of its text says nothing of which of two things with one name is meant.
  if (naming === NAMED) return [+!manual, NAMED, isAboveProse, asTyped, isNear, weight, score];
  const merit = score * weight * (1 + isNear / 2);
  if (naming === MENTIONED) return [+!manual, naming, asked.isPartial ? 0 : isAboveProse, merit];
  return [+!manual, naming, isAboveProse, asTyped, merit];
}

/**
 * @param {Name} name
 * @param {Asked} asked
 */
function howNamed(name, { words, wholes }) {
  if (wholes.has(name.whole)) return NAMED;
  const least = Math.min(
    ...words.map(({ term, same }) => {
      if (name.terms.some((each) => same.includes(each))) return IN_NAME;
      return name.terms.some((each) => each.startsWith(term)) ? BEGUN_IN_NAME : MENTIONED;
    }),
  );
  if (least < IN_NAME || name.words.length !== words.length) return least;
  const same = words.flatMap((word) => word.same);
  return name.words.every((terms) => terms.some((term) => same.includes(term))) ? NAMED : IN_NAME;
}

/** @param {Findable} entry */
function namesIn(entry) {
  let known = knownNames.get(entry);
  if (!known) {
    known = namesOf(entry).map((name) => {
      const terms = name.split(" ").flatMap(termsOf);
      const whole = squashed(name.replace(/^(the|an?) /i, ""));
      return { whole, words: wordsOf(name), terms };
    });
    knownNames.set(entry, known);
  }
  return known;
}
