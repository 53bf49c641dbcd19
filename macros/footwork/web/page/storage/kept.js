// A list that the reader built and must not lose. What cannot be read is never written over.

import { make, makeButton } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { Unreadable } from "./formats.js";
import { recallText, remember, watch } from "./storage.js";

/** Fired at a `Kept` when its list changes, in this tab or another. */
export const CHANGED = "changed";

/** @template Item */
export class Kept extends EventTarget {
  /**
   * The list for this visit, while the stored one is unreadable.
   * @type {Item[]}
   */
  #standIn = [];
  #unsaved = false;

  /**
   * @param {string} key
   * @param {{ noun: string, read: (text: string) => Item[], wrap: (items: Item[]) => object }} format
   */
  constructor(key, format) {
    super();
    this.key = key;
    this.format = format;
    watch(key, () => this.#announce());
  }

  /**
   * Read afresh every time, since another tab may have written.
   * @returns {{ items: Item[], fault?: Unreadable }}
   */
  #read() {
    const text = recallText(this.key);
    try {
      return { items: text === null ? [] : this.format.read(text) };
    } catch (fault) {
      if (!(fault instanceof Unreadable)) throw fault;
      return { items: this.#standIn, fault };
    }
  }

  get items() {
    return this.#read().items;
  }

  set items(items) {
    const { fault } = this.#read();
    if (fault) this.#standIn = items;
    this.#unsaved = Boolean(fault) || !remember(this.key, this.format.wrap(items));
    this.#announce();
  }

  /** Whether there are changes that will go when the page does. */
  get unsaved() {
    return this.#unsaved;
  }

  /** What is wrong, in one sentence, or nothing. */
  get trouble() {
    const { fault } = this.#read();
    const { noun } = this.format;
    if (fault) return `The ${noun} stored on this device ${fault.message}.`;
    return this.#unsaved
      ? `This device’s storage is blocked or full: the ${noun} is not saved.`
      : "";
  }

  /** What is wrong and the ways out, for a `.fw-notice`. */
  explain() {
    const { fault } = this.#read();
    if (!this.trouble) return [];
    const meanwhile = fault
      ? "It is left untouched, and changes made here last only for this visit."
      : "Whatever was saved before is still there. Your changes last only for this visit.";
    const message = make("span", {}, `${this.trouble} ${meanwhile}`);
    if (!fault) {
      const again = () => {
        this.items = [...this.items];
      };
      return [message, makeButton("Try again", again)];
    }
    const copy = () => download(`stored-${this.key}.json`, recallText(this.key) ?? "");
    const wayOut = fault.later
      ? makeButton("Reload", () => location.reload())
      : makeButton("Set it aside", () => this.#setAside(message));
    return [message, makeButton("Download it", copy), wayOut];
  }

  /** @param {HTMLElement} message */
  #setAside(message) {
    if (!this.#read().fault) return;
    if (remember(`${this.key}.damaged.${Date.now()}`, recallText(this.key))) {
      this.#unsaved = !remember(this.key, this.format.wrap(this.#standIn));
      this.#standIn = [];
      this.#announce();
    } else {
      message.textContent = `${this.trouble} There is no room for a copy, so it stays as it is.`;
    }
  }

  #announce() {
    this.dispatchEvent(new Event(CHANGED));
  }
}
