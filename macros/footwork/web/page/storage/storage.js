// Storage that may fail: in a sandboxed frame, even reading `localStorage` throws.

import { root, site } from "../shell/site.js";
import { giveUpSpare } from "./spare.js";

// Sites that share an origin must not share settings, nor the GM's edition and the players'.
const PREFIX = `footwork${site.gm ? "-gm" : ""}:${root.pathname}:`;

/**
 * What could not be written, kept for this visit.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/**
 * The name that `storage` events give it.
 * @param {string} key
 */
function storageKey(key) {
  return PREFIX + key;
}

/**
 * What is stored, unparsed, so that damaged data can be told from none.
 * @param {string} key
 */
export function recallText(key) {
  if (unsaved.has(key)) return JSON.stringify(unsaved.get(key));
  try {
    return localStorage.getItem(storageKey(key));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {any} null if there is nothing readable
 */
export function recall(key) {
  try {
    return JSON.parse(recallText(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function remember(key, value) {
  try {
    localStorage.setItem(storageKey(key), JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    if (giveUpSpare()) return remember(key, value);
    unsaved.set(key, value);
    return false;
  }
}

/**
 * Hear when another tab may have written: as it does, or on coming back to a page that was frozen.
 * @param {string} key
 * @param {() => void} listener
 * @param {AddEventListenerOptions} [options]
 */
export function watch(key, listener, options) {
  const names = [null, storageKey(key)]; // null when all is cleared
  addEventListener("storage", (event) => names.includes(event.key) && listener(), options);
  addEventListener("pageshow", (event) => event.persisted && listener(), options);
}
