// A calculator's inputs, kept on the device.

import { recall, remember } from "../storage/storage.js";

const VERSION = 1;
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
 * Only what the reader changed is stored, so the rest follows the site's defaults as they change.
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
   */
  setAside(values) {
    const aside = [...this.#otherThan(values), differences(values, this.#page)];
    this.#write({ aside: aside.slice(-MOST_SET_ASIDE) });
  }

  /** @param {Values} shown */
  hasAside(shown) {
    return this.#otherThan(shown).length > 0;
  }

  /**
   * The values last set aside, which are then no longer kept.
   * @param {Values} shown
   */
  takeBack(shown) {
    const aside = this.#otherThan(shown);
    const values = { ...this.#page, ...aside.pop() };
    this.#write({ aside });
    return values;
  }

  /**
   * The reader has these values again, so the copy is no longer needed.
   * @param {Values} values
   */
  release(values) {
    const aside = this.#otherThan(values);
    if (aside.length < this.#read().aside.length) this.#write({ aside });
  }

  discardAside() {
    this.#write({ aside: [] });
  }

  /** @param {Values} values */
  #otherThan(values) {
    const text = JSON.stringify(differences(values, this.#page));
    return this.#read().aside.filter((each) => JSON.stringify(each) !== text);
  }
}
