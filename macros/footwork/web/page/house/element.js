import { QUERY_CHANGED } from "../shell/link.js";
import { HOUSE_CHANGED } from "./house.js";

/** An element that follows the house rules for as long as it is on the page. */
export class HouseElement extends HTMLElement {
  #listening = new AbortController();

  /** Pass this to `addEventListener`, and the listener goes when the element does. */
  get untilRemoved() {
    return { signal: this.#listening.signal };
  }

  connectedCallback() {
    this.#listening = new AbortController();
    document.addEventListener(HOUSE_CHANGED, () => this.refresh(), this.untilRemoved);
    document.addEventListener(QUERY_CHANGED, () => this.follow(), this.untilRemoved);
    this.begin();
    this.refresh();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  begin() {}

  /** The page is the same, but its address has another query. */
  follow() {
    this.refresh();
  }

  refresh() {}
}
