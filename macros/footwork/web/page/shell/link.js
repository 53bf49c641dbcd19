// A calculator's values in the page's address: `?calc=ID&field=value`.

import { pack, unpack } from "./packing.js";

/** Fired on the document when a link or the Back button gives this same page another query. */
export const QUERY_CHANGED = "footwork:query";

/** In a link: the fields that it does not name stay as the reader left them. */
export const KEEPING = { "other-fields": "kept" };

const PACKED = "packed1.";
const LONG_LIST = /^\[\{.{200}/;
const MOST_UNPACKED_BYTES = 4_000_000;
/**
 * The packed values of links, by their codes. Each is empty until it has been unpacked.
 * @type {Map<string, string>}
 */
const unpacked = new Map();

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
  if (link.get("calc") !== id) return null;
  return Object.fromEntries([...link].map(([name, text]) => [name, fromLink(text)]));
}

/**
 * A field's value as a link carries it. A list of records repeats itself, so it is packed.
 * @param {string} text
 */
export async function forLink(text) {
  return LONG_LIST.test(text) ? PACKED + (await pack(text)) : text;
}

/**
 * Unpacking takes a moment, and the link is then followed again.
 * @param {string} text
 */
function fromLink(text) {
  if (!text.startsWith(PACKED)) return text;
  if (!unpacked.has(text)) {
    unpacked.set(text, "");
    unpack(text.slice(PACKED.length), MOST_UNPACKED_BYTES)
      .then((bytes) => bytes?.text())
      .catch(() => undefined)
      .then((value) => {
        unpacked.set(text, value ?? "a link that is damaged or cut short");
        document.dispatchEvent(new Event(QUERY_CHANGED));
      });
  }
  return unpacked.get(text) ?? "";
}

/**
 * Take a link that has been edited out of the address, or a reload would undo the edits.
 * Its house rules stay.
 * @param {Iterable<string>} fields
 */
export function dropLink(fields) {
  rewriteQuery((parameters) => {
    for (const name of ["calc", ...Object.keys(KEEPING), ...fields]) parameters.delete(name);
  });
}
