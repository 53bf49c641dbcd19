// A catalog's rows by their columns: in order, and by the values that they share.

import { plain } from "../../ui/words.js";

/** @typedef {{ row: HTMLTableRowElement, text: string }} Entry `text` has a line for each cell */

const MOST_VALUES = 60;
const FEW_VALUES = 12;
const LONGEST_VALUE = 40;

/** @param {HTMLTableRowElement} row */
export function entryOf(row) {
  const cells = [];
  for (let cell = row.firstElementChild; cell; cell = cell.nextElementSibling) {
    cells.push(cell.textContent?.replaceAll("\n", " "));
  }
  const text = cells.join("\n");
  // The word on a row's own button is not the row's.
  return { row, text: plain(text.replace(row.querySelector(".fw-use") ? / Use$/m : "", "")) };
}

/**
 * Several times quicker than `row.cells`.
 * @param {Entry} entry
 * @param {number} column
 */
function cellOf(entry, column) {
  let cell = entry.row.firstElementChild;
  for (let passed = 0; passed < column; passed++) cell = cell?.nextElementSibling ?? null;
  return cell;
}

/**
 * Rising and falling. Cells with a size come first either way, and empty ones last. A collator
 * would be several times slower, so digits are padded to put "R2" before "R10".
 * @param {Entry[]} entries
 * @param {number} column
 * @returns {[Entry[], Entry[]]}
 */
export function sorted(entries, column) {
  /** @type {Map<number | string, Entry[]>} */
  const alike = new Map();
  for (const entry of entries) {
    const order = cellOf(entry, column)?.getAttribute("data-order");
    const key = order ? Number(order) : entry.text.split("\n", column + 1)[column].trim();
    alike.get(key)?.push(entry) ?? alike.set(key, [entry]);
  }
  const keys = [...alike.keys()];
  const sizes = keys.filter((key) => typeof key === "number").sort((a, b) => a - b);
  const texts = keys.filter((key) => key && typeof key === "string");
  const padded = texts
    .join("\n")
    .replace(/\d+/g, (digits) => digits.padStart(9, "0"))
    .split("\n");
  const words = texts
    .map((_, index) => index)
    .sort((a, b) => (padded[a] < padded[b] ? -1 : 1))
    .map((index) => texts[index]);
  /** @param {(number | string)[]} order */
  const inOrder = (order) => [...order, ""].flatMap((key) => alike.get(key) ?? []);
  return [inOrder([...sizes, ...words]), inOrder([...sizes.reverse(), ...words.reverse()])];
}

/**
 * The rows that have each value, in the column's order. Null if a menu of them would not help.
 * @param {Entry[]} entries
 * @param {number} column
 */
export function valuesOf(entries, column) {
  const most = Math.min(MOST_VALUES, Math.max(entries.length / 3, FEW_VALUES));
  /** @type {Map<string, { order: number, entries: Set<Entry> }>} */
  const values = new Map();
  /** @type {Map<string, string[]>} */
  const lists = new Map();
  for (const entry of entries) {
    const cell = cellOf(entry, column);
    // A generated cell may have a note under its value.
    const text =
      (cell?.lastElementChild?.localName === "small" ? cell.firstChild : cell)?.textContent ?? "";
    const order = Number(cell?.getAttribute("data-order") ?? Number.MAX_VALUE);
    if (!lists.has(text)) lists.set(text, itemsOf(text));
    for (const value of lists.get(text) ?? []) {
      if (!values.has(value)) values.set(value, { order, entries: new Set() });
      values.get(value)?.entries.add(entry);
      if (values.size > most || value.length > LONGEST_VALUE) return null;
    }
  }
  const shared = [...values.values()].filter((value) => value.entries.size > 1);
  const [only] = values.size === 1 ? shared : [];
  if (!shared.length || shared.length * 3 < values.size) return null;
  if (only?.entries.size === entries.length) return null;
  /** @param {string} value */
  const key = (value) => plain(value).replace(/\d+/g, (digits) => digits.padStart(9, "0"));
  const inOrder = [...values].sort(
    (a, b) => a[1].order - b[1].order || (key(a[0]) < key(b[0]) ? -1 : 1),
  );
  return new Map(inOrder.map(([value, { entries }]) => [value, entries]));
}

/**
 * "Light, thrown (20/60)†" is Light and Thrown.
 * @param {string} text
 */
function itemsOf(text) {
  return text
    .replace(/\s*\([^()]*\)|[†‡*]/g, "")
    .split(/[,;]\s+/)
    .map((item) => item.trim().replace(/^\p{Ll}(?=\p{L})/u, (first) => first.toUpperCase()))
    .filter((item) => /[\p{L}\p{N}\p{So}]/u.test(item));
}
