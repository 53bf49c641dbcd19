// A calculator's inputs, kept on the device.

import { recall, remember, watch } from "../storage/storage.js";

const VERSION = 1;
/** Of those with records, and as many again without: a run of Resets must not push out a fight. */
const MOST_SET_ASIDE = 5;

/**
 * @param {Values} values
 * @param {Values} from
 * @returns {Values} only those that differ
 */
export function differences(values, from) {
  return Object.fromEntries(Object.entries(values).filter(([name, text]) => from[name] !== text));
}

/**
 * @param {Values} values
 * @param {Values} others
 */
export function alike(values, others) {
  return Object.entries(values).every(([name, text]) => others[name] === text);
}

/**
 * Whether any is a list of records, such as a tracker's, which could not be typed again.
 * @param {Values} values
 */
export function hasRecords(values) {
  return Object.values(values).some((text) => /^\[\s*\{/.test(text));
}

/**
 * Only what the reader changed is stored, so the rest follows the site's defaults as they change.
 * Everything is read afresh each time, since another tab may have written.
 */
export class SavedInputs {
  #key;
  #page;

  /**
   * @param {string} name
   * @param {Values} page the values that the page was built with
   */
  constructor(name, page) {
    this.#key = `inputs:${name}`;
    this.#page = page;
  }

  /**
   * @param {() => void} listener
   * @param {AddEventListenerOptions} options
   */
  watch(listener, options) {
    watch(this.#key, listener, options);
  }

  /** @returns {{ values: Values, aside: Values[] }} */
  #read() {
    const stored = recall(this.#key);
    if (stored?.version !== VERSION) return { values: {}, aside: [] };
    const aside = Array.isArray(stored.aside) ? stored.aside : [];
    return { values: this.#sound(stored.values), aside: aside.map(this.#sound) };
  }

  /**
   * @param {unknown} values
   * @returns {Values} less anything that is not the text of a field
   */
  #sound = (values) =>
    Object.fromEntries(
      Object.entries(values ?? {}).filter(
        ([name, text]) => Object.hasOwn(this.#page, name) && typeof text === "string",
      ),
    );

  /** @param {{ values?: Values, aside?: Values[] }} change */
  #write(change) {
    return remember(this.#key, { version: VERSION, ...this.#read(), ...change });
  }

  /** The stored values as they stand, with any that are no entry of this form. */
  get stored() {
    const stored = recall(this.#key);
    return stored?.version === VERSION ? Object(stored.values) : {};
  }

  get values() {
    return { ...this.#page, ...this.#read().values };
  }

  /**
   * @param {Values} values
   * @returns {boolean} whether they will outlast the page
   */
  save(values) {
    return this.#write({ values: differences(values, this.#page) });
  }

  /**
   * Keep values that are about to be replaced, so that the reader can have them back.
   * @param {Values} values
   * @returns {boolean} whether any of them was the reader's own
   */
  setAside(values) {
    if (alike(values, this.#page)) return false;
    const sets = [...this.#otherThan(values), differences(values, this.#page)];
    const lastOfItsKind = (/** @type {Values} */ set) =>
      sets.filter((each) => hasRecords(each) === hasRecords(set)).slice(-MOST_SET_ASIDE);
    this.#write({ aside: sets.filter((set) => lastOfItsKind(set).includes(set)) });
    return true;
  }

  /**
   * What is set aside, oldest first, as its differences from the page.
   * @param {Values} shown these are left out
   */
  aside(shown) {
    return this.#otherThan(shown).filter((set) => Object.keys(set).length);
  }

  /**
   * The reader has these values again, or is done with them, so the copy is no longer needed.
   * @param {Values} values
   */
  release(values) {
    const aside = this.#otherThan(values);
    if (aside.length < this.#read().aside.length) this.#write({ aside });
  }

  /** @param {Values} values */
  #otherThan(values) {
    return this.#read().aside.filter((set) => !alike({ ...this.#page, ...set }, values));
  }
}
