// A calculator's values in the page's address: `?calc=ID&field=value`.

/** Fired on the document when a link or the Back button gives this same page another query. */
export const QUERY_CHANGED = "footwork:query";

let query = location.search;
/**
 * The query, in a frame whose address cannot change.
 * @type {string | undefined}
 */
let unwritten;

export function currentQuery() {
  return new URLSearchParams(unwritten ?? location.search);
}

/** @returns {boolean} whether the query has changed since the page last acted on it */
export function noteQuery() {
  const changed = query !== location.search;
  query = location.search;
  return changed;
}

/**
 * Change the address to match what the page shows.
 * @param {(parameters: URLSearchParams) => void} change
 */
export function rewriteQuery(change) {
  const url = new URL(location.href);
  url.search = String(currentQuery());
  change(url.searchParams);
  try {
    history.replaceState(history.state, "", url);
  } catch {
    unwritten = url.search;
  }
  noteQuery();
}

/**
 * What the address asks of a calculator, or null if it is not for that one.
 * @param {string} id
 * @returns {Values | null}
 */
export function linkedValues(id) {
  const link = currentQuery();
  return link.get("calc") === id ? Object.fromEntries(link) : null;
}

/**
 * Take a link that has been edited out of the address, or a reload would undo the edits.
 * Its house rules stay.
 * @param {Iterable<string>} fields
 */
export function dropLink(fields) {
  rewriteQuery((parameters) => {
    for (const name of ["calc", ...fields]) parameters.delete(name);
  });
}
