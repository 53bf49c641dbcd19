// The index, and what matches a query in it.

import { ranked } from "./ranking.js";
import { namesOf, spellingsOf, squashed, swapsOf, termsOf, wordsOf } from "./terms.js";

const SHORTEST_SLIP = 3;
const MOST_WORDS = 12;
/** Indexing stops this often, so that typing never waits for it. */
const SLICE_MS = 30;

export class Finder {
  /** @type {Findable[]} */
  entries;
  /** Names are found at once. Until this is true, words in a text are not. */
  isComplete = false;
  #byName;
  #byText;

  /**
   * @param {NonNullable<Window["MiniSearch"]>} Library
   * @param {IndexedPage[]} pages
   */
  constructor(Library, pages) {
    this.entries = pages.flatMap((page) => page.entries.map((entry) => ({ ...entry, page })));
    const options = {
      tokenize: (/** @type {string} */ text) => text.split(/\s+/),
      processTerm: termsOf,
      searchOptions: {
        processTerm: (/** @type {string} */ term) => term,
        boost: { name: 4, place: 0.3 },
      },
    };
    this.#byName = new Library({ ...options, fields: ["name"] });
    this.#byText = new Library({ ...options, fields: ["name", "place", "text"] });
  }

  /** @param {() => void} progressed called once names can be found, and again at the end */
  async index(progressed) {
    await this.#fill(this.#byName);
    progressed();
    await this.#fill(this.#byText);
    this.isComplete = true;
    progressed();
  }

  /** @param {MiniSearch} index */
  async #fill(index) {
    let until = performance.now() + SLICE_MS;
    for (const [id, entry] of this.entries.entries()) {
      const names = namesOf(entry);
      const name = [...names, ...names.filter((each) => each.includes(" ")).map(squashed)];
      const place = `${entry.page.section} ${entry.page.title} ${entry.within ?? ""}`;
      index.add({ id, name: name.join(" "), place, text: entry.text });
      if (performance.now() < until) continue;
      await new Promise((resume) => setTimeout(resume));
      until = performance.now() + SLICE_MS;
    }
  }

  /**
   * With nothing that has every word, what has some of them.
   * @param {string} query
   * @param {string} near the section that the reader is in
   */
  find(query, near) {
    const index = this.isComplete ? this.#byText : this.#byName;
    const words = wordsOf(query)
      .slice(0, MOST_WORDS)
      .map((terms) => asked(index, terms));
    if (!words.length) return { found: [], isPartial: false };
    const joined = [squashed(query), words.map(({ term }) => term).join("")];
    const wholes = new Set(joined.flatMap(spellingsOf));
    const queries = words.map((word) => word.query);
    const unspaced = joined[0] === words[0].term ? [] : [...wholes];
    let matches = index.search({ queries: [{ combineWith: "AND", queries }, ...unspaced] });
    const isPartial = !matches.length && this.isComplete;
    if (isPartial) matches = index.search({ queries });
    const found = matches.map((match) => ({ ...match, entry: this.entries[match.id] }));
    const typed = query.split(/\s+/).flatMap(termsOf);
    return { found: ranked(found, { words, typed, wholes, near, isPartial }), isPartial };
  }
}

/**
 * A word is taken for a slip only if nothing has it as typed.
 * @param {MiniSearch} index
 * @param {string[]} terms
 * @returns {AskedWord}
 */
function asked(index, [term, ...parts]) {
  const same = spellingsOf(term);
  const inParts = parts.length ? [{ combineWith: "AND", queries: parts.map(anyForm) }] : [];
  const query = { combineWith: "OR", queries: [anyForm(term), ...inParts] };
  if (term.length < SHORTEST_SLIP || /\d/.test(term) || index.search(query).length) {
    return { term, same, query };
  }
  const slips = {
    combineWith: "OR",
    queries: [{ queries: same, fuzzy: 1 }, ...swapsOf(term).flatMap(spellingsOf)],
  };
  const meant = index.search(slips).flatMap((match) => match.terms);
  return { term, same: [...new Set(meant)], query: slips };
}

/**
 * A word may be unfinished, but 12 is not the start of 120.
 * @param {string} term
 */
function anyForm(term) {
  const begun = { queries: [term], prefix: term.length > 1 && !/^\d+$|^\d+d\d/.test(term) };
  return { combineWith: "OR", queries: [begun, ...spellingsOf(term).slice(1)] };
}
