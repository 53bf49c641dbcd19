// Matching what a reader types, whatever its accents, apostrophes, hyphens or plurals.

/** Letters that have no accent to take off. */
const LETTERS = /** @type {Record<string, string>} */ ({
  æ: "ae",
  œ: "oe",
  ø: "o",
  ß: "ss",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
});

/** An ending, and the others that the same word may have. */
const ENDINGS = /** @type {[RegExp, ...string[]][]} */ ([
  [/ies$/, "y"],
  [/ves$/, "f", "fe"],
  [/es$/, ""],
  [/(?<!s)s$/, ""],
  [/men$/, "man"],
  [/man$/, "men"],
  [/y$/, "ies"],
  [/fe?$/, "ves"],
]);

/** A shorter word would be found by chance, where one word ends and the next begins. */
const MAY_BE_SPACED = 4;

/**
 * So that "twilek" finds Twi'lek, and "atat" the AT-AT. 1/4 and 1.4 stay apart from 14.
 * @param {string} text
 */
export function plain(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}\s./]|(?<!\d)[./]|[./](?!\d)|ʼ/gu, "")
    .replace(/[æœøßłđðþ]/g, (letter) => LETTERS[letter]);
}

/**
 * A `plain` word with its other endings, except those that only add letters to it.
 * @param {string} word
 */
export function formsOf(word, endings = ENDINGS) {
  return endings
    .flatMap(([ending, ...news]) =>
      ending.test(word) ? news.map((each) => word.replace(ending, each)) : [],
    )
    .filter((other) => other.length > 2);
}

/**
 * A pattern for each word, to try on a `plain` text.
 * @param {string} query
 */
export function patternsOf(query) {
  return (plain(query).match(/\S+/g) ?? []).map((word) => {
    const whole = formsOf(word).map((other) => `${other}(?![a-z])`);
    const spaced = word.length >= MAY_BE_SPACED && !/\d/.test(word);
    const itself = spaced ? `${word}|\\b${[...word].join(" ?")}` : word;
    return new RegExp([itself, ...whole].join("|").replaceAll(".", "\\."));
  });
}
