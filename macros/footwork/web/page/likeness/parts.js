// A likeness is a copy of a page's live parts as the reader left them. On the next visit it stands in
// for the built ones until the page's scripts have run, which takes a slow phone two seconds.

const LIVE = ":is(rules-calculator, rules-view, rules-switches, rules-screen)";

/** Marks a copy, which lies just before the hidden part that it stands in for. */
export const STAND_IN = "data-stand-in";

/**
 * `sources` are the stored texts that it follows from, and `parts` its HTML by place on the page.
 * @typedef {{ build: string, sources: [string, string | null][], parts: string[] }} Likeness
 */

export function liveParts() {
  const outermost = `${LIVE}:not(${LIVE} *, [${STAND_IN}])`;
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(outermost)]);
}

export function likenessKey() {
  return `page:${location.pathname}`;
}
