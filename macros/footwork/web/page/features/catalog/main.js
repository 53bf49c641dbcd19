// Filtering and sorting a long table. With scripts off it is simply the table.

import { all, make, makeButton, one } from "../../ui/dom.js";

/**
 * So that "twilek" finds Twi'lek, and "atat" the AT-AT.
 * @param {string} text
 */
function plain(text) {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}\s]/gu, "")
    .toLowerCase();
}

/**
 * The first use of a locale loads it, which takes longer than setting a whole catalog up.
 * @param {number} count
 */
function grouped(count) {
  return count < 1000 ? String(count) : count.toLocaleString("en");
}

/** Rows on the page at a time. Laying out thousands would stall a phone at every keystroke. */
const BATCH = 25;
/** A table this short keeps all its rows on the page, where the browser's own search finds them. */
const SHORT = 150;

/** @typedef {{ row: HTMLTableRowElement, text: string }} Entry `text` has a line for each cell */

class RulesCatalog extends HTMLElement {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Entry[]} */
  #matches = [];
  /**
   * Each column's entries in rising order, once it has been sorted by.
   * @type {Entry[][]}
   */
  #orders = [];
  #shown = 0;
  #count = make("small", { role: "status" });
  #more = makeButton("Show more", () => this.#show(BATCH));
  #query = make("input", {
    type: "search",
    placeholder: "Filter by name or kind",
    oninput: () => this.#filter(),
  });
  #printAll = () => this.#show(Number.POSITIVE_INFINITY);
  #afterPrint = () => this.#filter();

  connectedCallback() {
    addEventListener("beforeprint", this.#printAll);
    addEventListener("afterprint", this.#afterPrint);
    if (this.#entries.length) return;
    const rows = /** @type {HTMLTableRowElement[]} */ (all(this, "tbody tr"));
    this.#entries = rows.map((row) => {
      const cells = [];
      for (let cell = row.firstElementChild; cell; cell = cell.nextElementSibling) {
        cells.push(cell.textContent?.replaceAll("\n", " "));
      }
      return { row, text: plain(cells.join("\n")) };
    });
    const frame = one(this, ".fw-scroll");
    this.#query.ariaLabel = `Filter: ${frame.ariaLabel}`;
    this.prepend(make("div", { className: "fw-filter" }, this.#query, this.#count));
    frame.append(this.#more);
    frame.addEventListener("scroll", () => {
      if (frame.scrollHeight - frame.scrollTop < 2 * frame.clientHeight) this.#show(BATCH);
    });
    for (const [column, heading] of all(this, "thead th").entries()) {
      const onclick = () => this.#sort(column, heading);
      heading.replaceChildren(
        make("button", { type: "button", onclick }, heading.textContent ?? ""),
      );
    }
    // The site's search adds what was looked for, and that row may be thousands down.
    if (rows.length > SHORT)
      this.#query.value = new URLSearchParams(location.search).get("h") ?? "";
    if (!this.#matching().length) this.#query.value = "";
    this.#filter();
    this.dataset.ready = "";
  }

  disconnectedCallback() {
    removeEventListener("beforeprint", this.#printAll);
    removeEventListener("afterprint", this.#afterPrint);
  }

  #matching() {
    const words = plain(this.#query.value).split(/\s+/);
    return this.#entries.filter(({ text }) => words.every((word) => text.includes(word)));
  }

  #filter() {
    this.#matches = this.#matching();
    const [found, total] = [this.#matches, this.#entries].map((each) => each.length);
    this.#count.textContent = found ? `${grouped(found)} of ${grouped(total)}` : "No match";
    // Rows that are put back have to be laid out again, and a short table starts with all in place.
    const inPlace = total <= SHORT && this.dataset.ready === undefined;
    if (!inPlace) one(this, "tbody").replaceChildren();
    this.#shown = inPlace ? total : 0;
    this.#show(total > SHORT ? BATCH : total);
    if (this.dataset.ready === "") one(this, ".fw-scroll").scrollTop = 0;
  }

  /** @param {number} count */
  #show(count) {
    const body = one(this, "tbody");
    for (const { row } of this.#matches.slice(this.#shown, this.#shown + count)) body.append(row);
    this.#shown += count;
    this.#more.hidden = this.#shown >= this.#matches.length;
  }

  /**
   * @param {number} column
   * @param {HTMLElement} heading
   */
  #sort(column, heading) {
    const rising = heading.ariaSort !== "ascending";
    for (const other of all(this, "thead th")) other.ariaSort = null;
    heading.ariaSort = rising ? "ascending" : "descending";
    this.#orders[column] ??= sorted(this.#entries, column);
    this.#entries = rising ? this.#orders[column] : [...this.#orders[column]].reverse();
    this.#filter();
  }
}

/**
 * By number where cells give one, and those first; otherwise by their words. A collator would be
 * several times slower, so digits are padded to put "R2" before "R10".
 * @param {Entry[]} entries
 * @param {number} column
 */
function sorted(entries, column) {
  const words = entries
    .map(({ text }) => text.split("\n", column + 1)[column].trim())
    .join("\n")
    .replace(/\d+/g, (digits) => digits.padStart(9, "0"))
    .split("\n");
  const keyed = entries.map((entry, index) => {
    let cell = entry.row.firstElementChild;
    for (let passed = 0; passed < column; passed++) cell = cell?.nextElementSibling ?? null;
    const order = Number(cell?.getAttribute("data-order") ?? Number.MAX_VALUE);
    return { entry, order, words: words[index] };
  });
  keyed.sort((a, b) => a.order - b.order || (a.words < b.words ? -1 : +(a.words > b.words)));
  return keyed.map(({ entry }) => entry);
}

customElements.define("rules-catalog", RulesCatalog);
